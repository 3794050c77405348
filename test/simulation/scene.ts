import type { SnowflakeEvent } from '@snowlease/core';
import type { LeaseOptions } from '@snowlease/core/internal';
import { loadCore } from '../../tools/simulation/core.ts';
import { Database } from '../../tools/simulation/database.ts';
import { Host, Process } from '../../tools/simulation/host.ts';
import { World } from '../../tools/simulation/world.ts';

const core = await loadCore();

function equip(world: World) {
  const host = new Host(world);
  const database = new Database(world, 5000);
  const runtime = new Process(world, host, 'holder');
  const events: SnowflakeEvent[] = [];
  const partsFor = (options: LeaseOptions = {}) => ({
    store: database.storeFor(runtime),
    settings: core.resolveSettings(options),
    runtime,
  });
  return { world, core, host, database, events, partsFor, onEvent: (event) => void events.push(event) };
}

/** Plays one fixed scene in simulated time, with one process on one host, and returns its result. */
export async function play<Result>(scene: (props: ReturnType<typeof equip>) => Promise<Result>) {
  const world = new World(core, 1, {});
  let result: Result | undefined;
  await world.run(async () => void (result = await scene(equip(world))));
  if (world.violations.size > 0) throw new Error([...world.violations.values()].join('\n'));
  return result as Result;
}
