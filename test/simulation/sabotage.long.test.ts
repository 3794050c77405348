// The simulation's checks can fail: each finds a copy of core in which one rule is broken.
import { expect, test } from 'vitest';
import { loadCore } from '../../tools/simulation/core.ts';
import { loadSabotaged, SABOTAGES } from '../../tools/simulation/sabotage.ts';
import { simulate } from '../../tools/simulation/simulate.ts';

const core = await loadCore();

test.each(Object.entries(SABOTAGES).map(([name, sabotage]) => ({ name, ...sabotage })))(
  '$name: when $what, the check $check fails, and its seed replays that',
  async (sabotage) => {
    const broken = await loadSabotaged(sabotage);
    const { failure } = await simulate(broken, { seeds: 10_000, only: sabotage.check });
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
