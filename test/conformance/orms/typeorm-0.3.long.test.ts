import { servers, sqlite } from '../../support/databases.ts';
import { conformance } from '../suite.ts';

conformance(['typeorm-0.3'], [...servers, ...sqlite]);
