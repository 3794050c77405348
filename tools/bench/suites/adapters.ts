import { startServer } from '@snowlease/test-servers';
import { number, type Suite } from '../section.ts';
import { ORMS, SERVERS } from './adapters/app.ts';
import { BULK_ROWS, compare, pool, type Plan } from './adapters/compare.ts';
import { inNewDatabase, inSets, isDurable } from './adapters/database.ts';
import {
  insertsSection,
  readsSection,
  scalingSection,
  type Compared,
  type ComparedInserts,
} from './adapters/report.ts';
import { measureScaling, type Scaling } from './adapters/scaling.ts';

const FULL: Plan = {
  rowsToRead: 10_000,
  read: { warmUpMs: 700, measureMs: 3500 },
  // V8 is still compiling an ORM's insert after thousands of calls.
  single: { warmUpMs: 10_000, measureMs: 2000 },
  bulk: { warmUpMs: 700, measureMs: 2500 },
};
const ONE_ROUND = { warmUpMs: 0, measureMs: 0 };
const QUICK: Plan = { rowsToRead: 100, read: ONE_ROUND, single: ONE_ROUND, bulk: ONE_ROUND };

export const run: Suite = async ({ quick, orms }) => {
  const singles: ComparedInserts[] = [];
  const bulks: ComparedInserts[] = [];
  const reads: Compared[] = [];
  let scaling: Scaling[] | undefined;

  for (const [kind, serverName] of SERVERS.slice(0, quick ? 1 : undefined)) {
    const server = await startServer(kind);
    if (!server)
      throw new Error(`The adapters suite needs ${serverName}. Start Docker, or install its server.`);
    try {
      const durable = await isDurable(server);
      for (const orm of orms) {
        const work = `${ORMS[orm]}, ${serverName}`;
        const sets = await inSets(server, quick, (database) => compare(orm, database, quick ? QUICK : FULL));
        const { read, single, bulk } = pool(sets);
        reads.push({ work, timings: read });
        singles.push({ ...single, durable, work: `${work}, 1 row` });
        bulks.push({ ...bulk, durable, work: `${work}, ${number(BULK_ROWS)} rows` });
      }
      // No row is written, so one server is enough.
      scaling ??= await inNewDatabase(server, (database) => measureScaling(database, quick ? 1 : 200));
    } finally {
      await server.stop();
    }
  }
  return [insertsSection([...singles, ...bulks]), readsSection(reads), scalingSection(scaling!)];
};
