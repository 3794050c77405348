import type { Core } from './core.ts';
import { promotions } from './promotions.ts';
import { rewinds } from './rewinds.ts';
import { storm } from './storm.ts';
import { tiers } from './tiers.ts';
import { World, type Check } from './world.ts';

export const SCRIPTS = { storm, tiers, rewinds, promotions };
export type Script = keyof typeof SCRIPTS;

export interface Failure {
  readonly seed: number;
  readonly check: Check;
  readonly message: string;
}

export interface Run {
  readonly first?: number;
  readonly seeds: number;
  /** Fails on this check alone, and ignores the others. */
  readonly only?: Check;
  /** Plays this script alone. */
  readonly script?: Script;
  readonly onProgress?: (seeds: number) => void;
  readonly trace?: (line: string) => void;
}

/** Runs seeds in turn, up to the first that fails. */
export async function simulate(core: Core, { first = 1, seeds, only, script, onProgress, trace }: Run) {
  const counts: Record<string, number> = {};
  const { stackTraceLimit } = Error;
  // Refusals are routine here, and their stacks would take much of the time.
  Error.stackTraceLimit = 0;
  try {
    for (let seed = first; seed < first + seeds; seed++) {
      // A run of promotions takes three times as long as a storm and the tiers together.
      const all = seed % 4 === 0 ? [storm, tiers, rewinds, promotions] : [storm, tiers, rewinds];
      for (const play of script ? [SCRIPTS[script]] : all) {
        const world = new World(core, seed, counts, trace);
        await world.run(() => play(world));
        const [check, message = ''] =
          [...world.violations].find(([check]) => check === (only ?? check)) ?? [];
        if (check) return { counts, failure: { seed, check, message } satisfies Failure };
      }
      counts.seeds = seed - first + 1;
      onProgress?.(counts.seeds);
      // A run never leaves the microtask queue, so signals and timers get their turn here.
      if (seed % 100 === 0) await new Promise(setImmediate);
    }
    return { counts, failure: undefined };
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

export function describeFailure({ seed, check, message }: Failure, sabotage?: string): string {
  const replay = `npm run simulate -- --seed ${seed}${sabotage ? ` --break ${sabotage}` : ''}`;
  return `Seed ${seed} failed the check "${check}": ${message}.\nReplay it, with a trace: ${replay}`;
}
