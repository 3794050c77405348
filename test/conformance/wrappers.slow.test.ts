import { realServers } from '../support/databases.ts';
import { wrappers } from './cases/requests.ts';
import { runCases } from './suite.ts';

// What a wrapper keeps does not depend on the server, so one is enough. `npm test` tries fewer on each.
runCases(
  { requests: (stage) => wrappers(stage, { count: 100_000, burst: 400 }) },
  ['typeorm', 'prisma', 'knex', 'drizzle', 'kysely'],
  realServers.slice(0, 1),
);
