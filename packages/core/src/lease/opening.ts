import { windowsOf, type NodeRange } from './nodes.js';
import type { Runtime } from './runtime.js';
import type { LeaseSettings } from './settings.js';
import type { LeaseStore, Survey } from './store.js';

/** A newcomer's first read, which as a rule is all that it needs before it claims a node. */
export interface Opening {
  readonly survey: Survey;
  readonly window: NodeRange;
  /** On the monotonic clock. */
  readonly sentAt: number;
}

/** Windows tried in random order. Later ones wait their turn, so that a wide layout's table stays small. */
export const SCATTERED_WINDOWS = 8;
export const PEER_SAMPLE = 15;

export async function readOpening(
  store: LeaseStore,
  { namespace, nodes }: LeaseSettings,
  runtime: Runtime,
): Promise<Opening> {
  const windows: NodeRange[] = [];
  for (const each of windowsOf(nodes)) if (windows.push(each) === SCATTERED_WINDOWS) break;
  const window = windows.reduce((chosen, each, index) =>
    randomBelow(index + 1, runtime) === 0 ? each : chosen,
  );
  const sentAt = runtime.monotonic();
  return { survey: await store.survey(namespace, window, PEER_SAMPLE), window, sentAt };
}

export function randomBelow(count: number, runtime: Runtime): number {
  return Math.floor((runtime.freshRandom?.() ?? runtime.random()) * count);
}
