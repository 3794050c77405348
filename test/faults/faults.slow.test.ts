import { describe, expect, onTestFinished, test } from 'vitest';
import { databaseForTest, realServers } from '../support/databases.ts';
import { checkJournals } from '../../tools/faults/check.ts';
import { Crew } from '../../tools/faults/crew.ts';
import { findFaketime } from '../../tools/faults/faketime.ts';
import { runFaults } from '../../tools/faults/run.ts';
import { missingFor, startTarget } from '../../tools/faults/targets.ts';

const PLAN = { seed: 1, rounds: 1, ids: 100_000, batch: 64, reservationMs: 1500, limitMs: 80_000 };
/** Longer than the run's own limit and a cluster's start together, so that a failure comes with its report. */
const HANG_LIMIT = { timeout: 240_000 };
const isRequired = process.env.SNOWLEASE_TEST_REQUIRE === 'all';

// One run for each driver. Each starts servers of its own, so it needs their programs installed.
describe.each([
  { name: 'postgres', kind: 'postgres' },
  { name: 'galera', kind: 'mariadb' },
] as const)('on $name', ({ name, kind }) => {
  test(
    'a round of every fault repeats no ID, and every holder mints afterwards',
    HANG_LIMIT,
    async ({ skip }) => {
      skip(!realServers.some((server) => server.name === kind), `${kind} is left out`);
      const missing = missingFor(name);
      skip(missing.length > 0 && !isRequired, `needs ${missing.join(' and ')}`);
      expect(missing).toEqual([]);

      const target = await startTarget(name);
      onTestFinished(() => target.stop());
      expect(await runFaults(target, PLAN)).toMatchObject({ problems: [], repeats: 0 });
    },
  );
});

describe.each(realServers.slice(0, 1))('on $name', (server) => {
  test('two lease tables that grant one node repeat IDs, and the journals show it after SIGKILL', async ({
    skip,
  }) => {
    const faketime = findFaketime();
    skip(!faketime && !isRequired, 'needs faketime');
    const settings = {
      faketime: faketime!,
      options: { datacenterId: 0, workerId: 0 },
      statementTimeoutMs: 5000,
      batch: 8192,
    };
    const crews: Crew[] = [];
    for (const { url } of [await databaseForTest(server), await databaseForTest(server)]) {
      const crew = new Crew([url], settings, 60_000);
      onTestFinished(() => crew.remove());
      await crew.hire();
      crews.push(crew);
    }
    const verdict = () => checkJournals(crews.flatMap((crew) => crew.journals));
    await expect.poll(() => verdict().repeats).toBeGreaterThan(0);

    for (const crew of crews) await crew.dismiss(crew.everyone[0]!, 'kill');
    // A holder's counter includes the batch that it is still filling.
    const minted = crews.reduce((sum, crew) => sum + crew.total('minted') - settings.batch, 0);
    expect(verdict().ids).toBeGreaterThanOrEqual(minted);
  });
});
