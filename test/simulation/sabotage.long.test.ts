// The simulation's checks can fail: each finds a copy of core in which one rule is broken.
import { expect, test } from 'vitest';
import { loadCore } from '../../tools/simulation/core.ts';
import { loadSabotaged, SABOTAGES } from '../../tools/simulation/sabotage.ts';
import { simulate } from '../../tools/simulation/simulate.ts';

const core = await loadCore();

/** Seeds that find the rarer faults. The search starts there, and goes on if the simulation has changed since. */
const FIRST_SEEDS = {
  'rule-3': 44,
  'rule-5': 1444,
  'rule-5-renewal': 195,
  'rule-8-keep': 72,
  'rule-10-wait': 48,
  'rule-10-suspect': 13,
  'rule-11': 350,
  'rule-11-keep': 85,
  'rule-12': 608,
  'rule-13': 76,
  'rule-13-reply': 226,
  'segments-age': 222,
  'backfill-refuse': 286,
  'backfill-suspect': 286,
  'file-release': 251,
};

test.each(Object.entries(SABOTAGES).map(([name, sabotage]) => ({ name, ...sabotage })))(
  '$name: when $what, the check $check fails, and its seed replays that',
  async (sabotage) => {
    const broken = await loadSabotaged(sabotage);
    const first = FIRST_SEEDS[sabotage.name];
    const { failure } = await simulate(broken, { first, seeds: 10_000, only: sabotage.check });
    expect(failure?.check).toBe(sabotage.check);

    const seed = { first: failure!.seed, seeds: 1 };
    expect((await simulate(broken, { ...seed, only: sabotage.check })).failure).toEqual(failure);
    expect((await simulate(core, seed)).failure).toBeUndefined();
  },
);

test('a patch that no longer applies is an error', async () => {
  const patches = [['lease/node-claim.js', 'no such code', '']] as const;
  await expect(loadSabotaged({ what: 'nothing', check: 'duplicate', patches })).rejects.toThrow(
    'no longer applies',
  );
});
