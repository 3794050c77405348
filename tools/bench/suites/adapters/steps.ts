// A profile sees only the time spent in our functions, and not what they make slower elsewhere. So the adapter's
// work on one row is also added step by step, each step in a process of its own.
import type { Server } from '@snowlease/test-servers';
import { interleave, ratioOf, summarize } from '../../measure.ts';
import { number, signed } from '../../section.ts';
import type { Orm } from './app.ts';
import { SINGLES_PER_ROUND } from './compare.ts';
import { inSets, seed, type Database } from './database.ts';
import { startSide, type Side } from './sides.ts';

const STEPS = [
  { name: 'Alone, µs', side: 'plain', leases: false, mints: false },
  { name: 'Control', side: 'control', leases: false, mints: false },
  { name: 'Hooks and checks', side: 'ours', leases: false, mints: false },
  { name: 'And an open lease', side: 'ours', leases: true, mints: false },
  { name: 'And making the ID', side: 'ours', leases: true, mints: true },
] as const;

export const STEPS_HEADER = STEPS.map(({ name }) => name);

/** The time of the ORM alone, and how much longer each step takes than that. */
export async function stepCells(orm: Orm, server: Server, quick: boolean): Promise<string[]> {
  const sets = await inSets(server, quick, (database) => timeSteps(orm, database, quick ? 1 : 100));
  const [alone, ...others] = STEPS.map(({ name }) => sets.flatMap((set) => set[name]!));
  return [
    number(summarize(alone!).median * 1000),
    ...others.map((times) => `${signed((ratioOf(times, alone!).median - 1) * 100)}%`),
  ];
}

/** By step, the milliseconds of one insert in each round. */
async function timeSteps(orm: Orm, database: Database, rounds: number) {
  const customer = await seed(database, 100);
  const insert = async (side: Side, mints: boolean) => {
    const calls = SINGLES_PER_ROUND;
    const ready = BigInt64Array.from(await database.ids.take(calls));
    const inserts = { calls, rowsPerCall: 1, customer, atOnce: false, ids: mints ? undefined : ready };
    return (await side.ask('insert', inserts)).wallMs / calls;
  };
  const steps = STEPS.map((step) => ({ ...step, side: startSide(orm, database.url, step.side) }));
  try {
    await Promise.all(steps.map(({ side }) => side.ready));
    // An adapter takes its lease at the first row that needs an ID.
    for (const { side, leases } of steps) await insert(side, leases);
    const contenders = steps.map(({ name, side, mints }) => [name, () => insert(side, mints)] as const);
    return await interleave(Object.fromEntries(contenders), { rounds, warmUp: 2 * rounds });
  } finally {
    await Promise.all(steps.map(({ side }) => side.stop()));
  }
}
