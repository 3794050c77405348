import { servers } from '../../support/databases.ts';
import { FIXTURES } from '../app.ts';
import { conformance } from '../suite.ts';

conformance(
  FIXTURES.filter((fixture) => fixture !== 'typeorm-0.3'),
  servers.filter(({ name }) => name === 'pglite'),
);
