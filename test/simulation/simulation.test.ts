import { expect, test } from 'vitest';
import { loadCore } from '../../tools/simulation/core.ts';
import { FAULTS } from '../../tools/simulation/faults.ts';
import { PROMOTIONS } from '../../tools/simulation/promotions.ts';
import { REWINDS } from '../../tools/simulation/rewinds.ts';
import { describeFailure, simulate } from '../../tools/simulation/simulate.ts';

const core = await loadCore();

test('under 800 schedules of faults no ID repeats, order and tiers hold, and holders mint again', async () => {
  const { counts, failure } = await simulate(core, { seeds: 800 });
  expect(failure && describeFailure(failure)).toBeUndefined();

  // A schedule that no longer reaches these would pass without meaning much.
  const faults = [
    'late write',
    'lost reply',
    'file change failed',
    'file change unanswered',
    'abandoned request',
    'write sent twice',
    'write taken for lost',
  ];
  const sources = [
    'plain',
    'on demand',
    'ring',
    'plain with a lease file',
    'ring with a lease file',
    'segments',
    'backfill',
  ];
  const tiers = ['wait', 'borrow', 'refuse', 'follow the trusted time', 'move to a backup'];
  const reached = [
    ...[...Object.keys(FAULTS), ...Object.keys(PROMOTIONS), ...Object.keys(REWINDS), ...faults].map(
      (fault) => `fault: ${fault}`,
    ),
    ...sources.map((source) => `opened: ${source}`),
    ...[...tiers, 'no backup, keep borrowing'].map((tier) => `tier: ${tier}`),
    'event: lost',
    'event: tableRewound, kept',
    'event: failover',
    'recovery: minted again',
  ];
  expect(Object.keys(counts)).toEqual(expect.arrayContaining(reached));
});

test('a claim in doubt whose release gets no reply is not taken up again', async () => {
  expect((await simulate(core, { first: 15_681, seeds: 1 })).failure).toBeUndefined();
});

test.each([
  ['a search that a drop interrupts begins again with the spares', 24_567],
  ['a write that arrives after a failover does not make old rows look new', 36_566],
])('%s', async (_, first) => {
  expect((await simulate(core, { first, seeds: 1, script: 'rewinds' })).failure).toBeUndefined();
});

test('a seed gives the same trace every time, and another seed another', async () => {
  const traceOf = async (first: number) => {
    const lines: string[] = [];
    await simulate(core, { first, seeds: 20, trace: (line) => lines.push(line) });
    return lines;
  };
  const trace = await traceOf(1);
  expect(await traceOf(21)).not.toEqual(trace);
  expect(await traceOf(1)).toEqual(trace);
});
