import { startServer } from '@snowlease/test-servers';
import type { Suite } from '../section.ts';
import { adaptersOf, SERVERS } from './adapters/app.ts';
import { compare, pool, type Plan } from './adapters/compare.ts';
import { inSets, isDurable } from './adapters/database.ts';
import { insertsSection, readsSection, summarySection, type Result } from './adapters/report.ts';

/** About 14 s, for each of 39 sets of processes. */
const FULL: Plan = {
  rowsToRead: 10_000,
  read: { warmUpMs: 700, measureMs: 3000 },
  // V8 is still compiling an ORM's insert after thousands of calls.
  single: { warmUpMs: 5000, measureMs: 2000 },
  bulk: { warmUpMs: 700, measureMs: 2300 },
};
const ONE_ROUND = { warmUpMs: 0, measureMs: 0 };
const QUICK: Plan = { rowsToRead: 100, read: ONE_ROUND, single: ONE_ROUND, bulk: ONE_ROUND };

export const run: Suite = async ({ quick, orms }) => {
  const results: Result[] = [];
  for (const [kind, serverName] of SERVERS) {
    const server = await startServer(kind);
    if (!server)
      throw new Error(`The adapters suite needs ${serverName}. Start Docker, or install its server.`);
    try {
      const durable = await isDurable(server);
      for (const adapter of adaptersOf(orms, kind)) {
        const sets = await inSets(server, quick, (database) =>
          compare(adapter, database, quick ? QUICK : FULL),
        );
        results.push({ ...pool(sets), adapter, server: serverName, durable });
      }
    } finally {
      await server.stop();
    }
  }
  return [insertsSection(results), readsSection(results), summarySection(results)];
};
