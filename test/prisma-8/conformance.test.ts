import { conformance } from '../conformance/suite.ts';
import { servers } from '../support/databases.ts';

conformance(
  ['prisma-8'],
  servers.filter(({ dialect }) => dialect === 'postgres'),
);
