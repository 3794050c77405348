import { startReplicated } from '@snowlease/test-servers';
import { expect, onTestFinished, test } from 'vitest';
import { canStart } from '../support/databases.ts';
import { expectNoRepeat } from '../../tools/faults/failover/checks.ts';
import type { Scenario } from '../../tools/faults/failover/faults.ts';
import { play } from '../../tools/faults/failover/play.ts';

const canRun = canStart('postgres');

// PostgreSQL reports a commit as a success when its wait for the standby is cancelled, though the standby lacks it.
const CANCEL_WAITS = "SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'";

const stalledThenPromoted: Scenario = async (stage) => {
  const { pair } = stage;
  const holders = await stage.fillNodes();
  stage.keepDrawing(await stage.openCounter());
  pair.lagBy(Infinity);
  let cancelled = 0;
  for (const end = performance.now() + stage.ms(32); performance.now() < end; await stage.wait(1)) {
    cancelled += (await stage.sql(pair.primary, CANCEL_WAITS)).length;
  }
  stage.expect(cancelled > 0, 'No commit waited for the standby.');

  await stage.losePrimary('vanishes');
  await pair.promote();
  const newcomers = stage.startNewcomers(pair.replica);
  await stage.draw(await stage.openCounter({ store: stage.store(pair.replica) }), 1000);
  await stage.until(() => newcomers.length === holders.length, 'The nodes did not come free.');
  await stage.wait(3);
  expectNoRepeat(stage);
};

test.runIf(canRun)('nothing repeats when a synchronous standby stalls, and is then promoted', async () => {
  const pair = (await startReplicated('postgres', { synchronous: true }))!;
  onTestFinished(() => pair.stop());
  const { problems } = await play(stalledThenPromoted, 'postgres', pair, {
    reservationMs: 6000,
    nodes: 4,
  });
  expect(problems).toEqual([]);
});
