// The operator's steps in docs/operations.md. Times are in seconds at the default reservation.
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { withDatabase } from '@snowlease/test-servers';
import { importReleasedCore, RELEASES } from '../../support/release.ts';
import { expectNoRepeat, expectOfEach } from './checks.ts';
import type { Scenario } from './faults.ts';
import { secondsToSleepUnder, statementsUnder } from './manual.ts';
import type { Holder, Stage } from './stage.ts';

const CLI = fileURLToPath(new URL('../../../packages/cli/dist/main.js', import.meta.url));
/** What the page adds to the highest number while processes are still running. */
const MARGIN = 1_000_000_000_000n;

const WRITABLE_AGAIN = {
  postgres: ['ALTER SYSTEM RESET default_transaction_read_only', 'SELECT pg_reload_conf()'],
  mysql: ['SET GLOBAL read_only = OFF'],
  mariadb: ['SET GLOBAL read_only = OFF'],
};

async function raiseCounter(stage: Stage, next: bigint): Promise<void> {
  const statements = statementsUnder('Raising a counter', stage.kind);
  await stage.sql(
    stage.pair.replica,
    ...statements.map((sql) => sql.replaceAll('5000001', String(next)).replace('invoices', stage.name)),
  );
}

/** Holders take turns at being of the working tree and of each release. The first release does not follow the primary. */
async function mixedReleases() {
  const released = await Promise.all(RELEASES.map(importReleasedCore));
  const versions = [{}, ...released.map((core) => ({ core }))];
  return (index: number) => versions[index % versions.length]!;
}

/** A clock that is fast, but within the tolerance, so its IDs lead the others' clocks. */
function fastClock(stage: Stage) {
  return { now: () => Date.now() + stage.ms(1.5), monotonic: () => performance.now() };
}

/** The last step of each procedure: `snowlease workers` lists the node of every process. */
async function expectListed(stage: Stage, holders: Holder[]): Promise<void> {
  const args = [CLI, 'workers', '--json', '--url', withDatabase(stage.address.url, stage.name)];
  const { leases } = JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
  const isListed = ({ source }: Holder) => leases.some(({ node }) => node === source.node);
  expectOfEach(stage, holders, isListed, 'were not listed');
}

export const PROCEDURES = {
  async 'steps for a planned cut-over'(stage) {
    const { pair, kind } = stage;
    const releaseOf = await mixedReleases();
    const holders = await stage.fillNodes(releaseOf);
    for (const index of [0, 1, 2]) stage.keepDrawing(await stage.openCounter(releaseOf(index)));

    try {
      await stage.sql(pair.primary, ...statementsUnder('A planned cut-over', kind));
      await stage.wait(1);
      await pair.catchUp();
      await pair.promote();
      stage.moveAddress();

      stage.startNewcomers();
      stage.keepDrawing(await stage.openCounter());
      await stage.untilRenewed(holders);
      await stage.untilNumbersFlow();
      await expectListed(stage, holders);
    } finally {
      await stage.sql(pair.primary, ...WRITABLE_AGAIN[kind]);
    }
    expectNoRepeat(stage);
    const keptNode = ({ source }: Holder) => source.node !== undefined && source.counters.losses === 0;
    expectOfEach(stage, holders, keptNode, 'did not keep their nodes');
  },

  async 'steps for a lossy failover'(stage) {
    const { pair } = stage;
    const releaseOf = await mixedReleases();
    // The replica has this counter's latest token, so only a new token keeps it from undoing the raise.
    const idle = await stage.openCounter();
    await pair.catchUp();
    // The worst case: the replica never hears of any holder, and every node looks free.
    pair.lagBy(Infinity);
    const holders: Holder[] = [];
    for (let index = 0; index < stage.settings.nodes / 2; index++) {
      holders.push(await stage.startHolder({ ...releaseOf(index), clock: fastClock(stage) }));
    }
    for (const index of [0, 1, 2]) stage.keepDrawing(await stage.openCounter(releaseOf(index)));
    await stage.untilRenewed(holders);

    await stage.losePrimary('vanishes');
    const waited = stage.wait(secondsToSleepUnder('A lossy failover'));
    await pair.promote();
    await raiseCounter(stage, stage.numbers.highest + MARGIN);
    await waited;
    stage.moveAddress();

    const newcomers = stage.startNewcomers(stage.address, holders.length);
    await stage.draw(idle, 1000);
    stage.keepDrawing(await stage.openCounter());
    await stage.untilRenewed(holders);
    await stage.until(() => newcomers.length === holders.length, 'The new processes did not all start.');
    await stage.untilNumbersFlow();
    await expectListed(stage, stage.holders);
    expectNoRepeat(stage);
  },

  async 'steps for a restore'(stage) {
    // A replica that is held back is a backup, and promoting it restores that backup. It has no row of the counter.
    stage.pair.lagBy(Infinity);
    const holders: Holder[] = [];
    for (let index = 0; index < stage.settings.nodes; index++) {
      holders.push(await stage.startHolder({ clock: fastClock(stage) }));
    }
    await stage.draw(await stage.openCounter(), 1050);
    await stage.untilRenewed(holders);

    await Promise.all([stage.closeHolders(), stage.closeCounters()]);
    const waited = stage.wait(secondsToSleepUnder('A restore'));
    await stage.pair.promote();
    stage.moveAddress();
    await raiseCounter(stage, stage.numbers.highest + 1n);
    await waited;

    const newcomers = stage.startNewcomers();
    await stage.draw(await stage.openCounter(), 1050);
    await stage.until(() => newcomers.length === holders.length, 'The processes did not all start again.');
    await expectListed(stage, newcomers);
    expectNoRepeat(stage);
    stage.expect(
      stage.numbers.highest === 2100n,
      `The counter left a gap: it reached ${stage.numbers.highest}.`,
    );
  },
} satisfies Record<string, Scenario>;
