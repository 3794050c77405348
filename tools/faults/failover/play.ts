import type { Replicated, ServerKind } from '@snowlease/test-servers';
import { alertsOf } from './checks.ts';
import type { Scenario } from './faults.ts';
import { Stage, type StageSettings } from './stage.ts';

/** Plays a scenario in a new database. Reset the pair before the next. `problems` is empty if it passed. */
export async function play(scenario: Scenario, kind: ServerKind, pair: Replicated, settings: StageSettings) {
  const stage = await Stage.set(kind, pair, settings);
  try {
    await scenario(stage);
  } catch (error) {
    stage.problems.push(`It stopped: ${String(error)}`);
  }
  const { ids, numbers, holders, problems } = stage;
  const alerts: Record<string, number> = {};
  for (const alert of holders.flatMap(alertsOf)) alerts[alert] = (alerts[alert] ?? 0) + 1;
  await stage.clear();

  return {
    problems,
    minted: ids.count + numbers.count,
    repeats: ids.repeats + numbers.repeats,
    alerts,
  };
}

/** Gives each item to the next pair that is free, and stops the pairs. The results are in the items' order. */
export async function playOn<Item, Result>(
  pairs: Replicated[],
  items: Item[],
  playItem: (item: Item, pair: Replicated) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = items.entries();
  const work = async (pair: Replicated) => {
    let isUsed = false;
    for (const [index, item] of queue) {
      if (isUsed) await pair.reset();
      isUsed = true;
      results[index] = await playItem(item, pair);
    }
    await pair.stop();
  };
  await Promise.all(pairs.map(work));
  return results;
}
