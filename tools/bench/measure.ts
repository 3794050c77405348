import { seededRandom } from '../support/random.ts';

/** A median, with the quartiles around it. */
export interface Summary {
  median: number;
  low: number;
  high: number;
}

export function summarize(samples: number[]): Summary {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share: number) => {
    const position = share * (sorted.length - 1);
    const below = sorted[Math.floor(position)]!;
    return below + (sorted[Math.ceil(position)]! - below) * (position % 1);
  };
  return { median: at(0.5), low: at(0.25), high: at(0.75) };
}

/** The ratio is taken round by round, so that a slow moment of the machine affects both sides. */
export function ratioOf(samples: number[], baseline: number[]): Summary {
  return summarize(samples.map((sample, round) => sample / baseline[round]!));
}

/** Runs every contender once per round, in a new order each time. Returns each one's results, by round. */
export async function interleave<Result>(
  contenders: Record<string, () => Result | Promise<Result>>,
  { rounds, warmUp = 1 }: { rounds: number; warmUp?: number },
): Promise<Record<string, Result[]>> {
  const random = seededRandom(1);
  const results = Object.fromEntries(Object.keys(contenders).map((name) => [name, [] as Result[]]));
  for (let round = -warmUp; round < rounds; round++) {
    const order = Object.keys(contenders).map((name) => ({ name, place: random() }));
    for (const { name } of order.sort((a, b) => a.place - b.place)) {
      const result = await contenders[name]!();
      if (round >= 0) results[name]!.push(result);
    }
  }
  return results;
}

/**
 * The order of three sides in each round. Each side is as often first as last, follows each other side equally
 * often, and never follows itself.
 */
export const TURNS = [
  [0, 1, 2],
  [1, 2, 0],
  [2, 0, 1],
  [0, 2, 1],
  [2, 1, 0],
  [1, 0, 2],
];

/** Milliseconds of wall time, and of this process's CPU time on all its threads. */
export async function timed(work: () => unknown): Promise<{ wallMs: number; cpuMs: number }> {
  const cpu = process.cpuUsage();
  const start = performance.now();
  await work();
  const wallMs = performance.now() - start;
  const { user, system } = process.cpuUsage(cpu);
  return { wallMs, cpuMs: (user + system) / 1000 };
}

/** Repeats `work` until `ms` have passed, and at least once. */
export async function repeatFor(ms: number, work: (round: number) => PromiseLike<unknown>) {
  const end = performance.now() + ms;
  for (let round = 0; round === 0 || performance.now() < end; round++) await work(round);
}
