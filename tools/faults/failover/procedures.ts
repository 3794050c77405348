// The operator's steps in docs/operations.md. Times are in seconds at the default reservation.
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { withDatabase } from '@snowlease/test-servers';
import { importReleasedCore, RELEASES } from '../../support/release.ts';
import { expectNoRepeat, expectOfEach } from './checks.ts';
import type { Scenario } from './faults.ts';
import { statementsUnder } from './manual.ts';
import type { Holder, Stage } from './stage.ts';

const CLI = fileURLToPath(new URL('../../../packages/cli/dist/main.js', import.meta.url));

const WRITABLE_AGAIN = {
  postgres: ['ALTER SYSTEM RESET default_transaction_read_only', 'SELECT pg_reload_conf()'],
  mysql: ['SET GLOBAL read_only = OFF'],
  mariadb: ['SET GLOBAL read_only = OFF'],
};

/** Holders take turns at being of the working tree and of each release. The first release does not follow the primary. */
async function mixedReleases() {
  const released = await Promise.all(RELEASES.map(importReleasedCore));
  const versions = [{}, ...released.map((core) => ({ core }))];
  return (index: number) => versions[index % versions.length]!;
}

/** The last step: `snowlease workers` lists the node of every process. */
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
} satisfies Record<string, Scenario>;
