import { repeatFor, TURNS } from '../../measure.ts';
import type { Adapter } from './app.ts';
import { countOrders, seed, type Database } from './database.ts';
import { SIDES, startSide, type Side, type SideName } from './sides.ts';

export interface Timing {
  wallMs: number;
  cpuMs: number;
}

/** Each side's time for one call, by round. */
export type Timings = Record<SideName, Timing[]>;

export interface InsertResult {
  timings: Timings;
  statements: Record<'plain' | 'ours', number>;
  duplicates: number;
}

export interface Comparison {
  read: Timings;
  single: InsertResult;
  bulk: InsertResult;
}

/** A time limit, not a count of rounds, so that a slow disk widens the intervals and does not lengthen the run. */
interface Budget {
  warmUpMs: number;
  measureMs: number;
}

export interface Plan extends Record<keyof Comparison, Budget> {
  rowsToRead: number;
}

export const BULK_ROWS = 1000;
const SINGLES_PER_ROUND = 25;

/** Times the ORM with and without the adapter. Each side is a process, and all take turns on the same tables. */
export async function compare(adapter: Adapter, database: Database, plan: Plan): Promise<Comparison> {
  const customer = await seed(database, plan.rowsToRead);
  const sides = SIDES.map((name) => startSide(adapter, database.url, name));
  try {
    await Promise.all(sides.map(({ ready }) => ready));
    await checkSameJson(sides);
    const read = await inTurns(sides, plan.read, (side) => side.ask('read'));
    const inserts = { sides, database, customer };
    const single = await compareInserts(inserts, SINGLES_PER_ROUND, 1, plan.single);
    return { read, single, bulk: await compareInserts(inserts, 1, BULK_ROWS, plan.bulk) };
  } finally {
    await Promise.all(sides.map((side) => side.stop()));
  }
}

/**
 * Joins the rounds of several sets of processes, since identical processes can differ by 10% for as long as they
 * live.
 */
export function pool(comparisons: Comparison[]): Comparison {
  const joined = (all: Timings[]) =>
    Object.fromEntries(SIDES.map((side) => [side, all.flatMap((timings) => timings[side])])) as Timings;
  const inserts = (all: InsertResult[]): InsertResult => ({
    timings: joined(all.map(({ timings }) => timings)),
    statements: {
      plain: Math.min(...all.map(({ statements }) => statements.plain)),
      ours: Math.max(...all.map(({ statements }) => statements.ours)),
    },
    duplicates: all.reduce((sum, { duplicates }) => sum + duplicates, 0),
  });
  return {
    read: joined(comparisons.map(({ read }) => read)),
    single: inserts(comparisons.map(({ single }) => single)),
    bulk: inserts(comparisons.map(({ bulk }) => bulk)),
  };
}

async function checkSameJson(sides: Side[]) {
  const [first, ...others] = await Promise.all(sides.map((side) => side.ask('json')));
  for (const json of others) if (json !== first) throw new Error('The sides do not give the same JSON.');
}

async function compareInserts(
  { sides, database, customer }: { sides: Side[]; database: Database; customer: bigint },
  calls: number,
  rowsPerCall: number,
  budget: Budget,
): Promise<InsertResult> {
  let expectedRows = await countOrders(database);
  const insertsFor = async ({ name }: Side, atOnce = false) => {
    expectedRows += calls * rowsPerCall;
    // Made just before the round, so that every side's keys go to the end of the index.
    const ids = BigInt64Array.from(await database.ids.take(calls * rowsPerCall));
    return { calls, rowsPerCall, customer, atOnce, ids: name === 'ours' ? undefined : ids };
  };
  const timings = await inTurns(sides, budget, async (side, warmingUp) => {
    const { wallMs, cpuMs } = await side.ask('insert', await insertsFor(side, warmingUp));
    return { wallMs: wallMs / calls, cpuMs: cpuMs / calls };
  });

  const statements = { plain: Infinity, ours: Infinity };
  for (const side of sides) {
    if (side.name === 'control') continue;
    // The least of three rounds, since the lease's renewal, which a timer starts, may fall into one.
    for (let round = 0; round < 3; round++) {
      const count = await side.ask('countStatements', await insertsFor(side));
      statements[side.name] = Math.min(statements[side.name], count / calls);
    }
  }
  return { timings, statements, duplicates: expectedRows - (await countOrders(database)) };
}

async function inTurns(
  sides: Side[],
  budget: Budget,
  work: (side: Side, warmingUp: boolean) => Promise<Timing>,
) {
  // The sides warm up concurrently, which fits more rounds into the time. Each still does the same number.
  await repeatFor(budget.warmUpMs, () => Promise.all(sides.map((side) => work(side, true))));
  const timings: Timings = { plain: [], ours: [], control: [] };
  await repeatFor(budget.measureMs, async (round) => {
    for (const place of TURNS[round % TURNS.length]!) {
      timings[sides[place]!.name].push(await work(sides[place]!, false));
    }
  });
  return timings;
}
