import type { MemoryTables } from '@snowlease/core/internal';
import { FAULTS, stopFaults } from './faults.ts';
import { Fleet } from './fleet.ts';
import { OpenCases } from './open-cases.ts';
import { drawLayout, type Kind, type Plan } from './plan.ts';
import { Recovery } from './recovery.ts';
import type { World } from './world.ts';

const STEPS = 20;
/** Of 32 nodes, these are spares. Few others are allowed, so that a newcomer who is careless meets a holder. */
const SPARES = [3, 11, 19, 27];
const BACKFILL_NODES = [29, 31] as const;
/** Nothing here touches a clock: across a rewind, the promise needs them within the tolerance. */
const OTHER_FAULTS = ['pause', 'pause', 'crash', 'close and reopen', 'partition', 'database outage'] as const;

/** The second comes from a holder that was just moving off its spare. By rule 13 it stays there, and mints on. */
const HARMLESS_ALERTS = ['tableRewound, kept', 'renewalFailed, a claim met a new life'];

/** Each gives the tables that the address leads to afterwards, from those of some moment in the past. */
export const REWINDS = {
  promotion: (past, change) => change(past, 'table', 'start', 'recovery'),
  restore: (past, change) => change(past, 'table'),
  'crash that loses commits': (past, change) => change(past, 'start', 'recovery'),
  drop(past, change) {
    const empty = { workers: new Map(), lifeRow: undefined, pinned: undefined, segment: undefined };
    return Object.assign(change(past, 'table'), empty);
  },
} satisfies Record<string, (past: MemoryTables, change: Fleet['database']['inNewLife']) => MemoryTables>;

/**
 * A fleet whose table goes back, once or twice, to any moment since it was made. No ID may repeat, except in the cases
 * that docs/guarantees.md leaves open. With no other fault, holders must also keep their nodes.
 */
export async function rewinds(world: World): Promise<void> {
  const fleet = new Fleet(world, drawPlan(world));
  const { database, plan } = fleet;
  const { reservationMs, clockToleranceMs = 0 } = plan.options;
  const open = new OpenCases(fleet, SPARES);
  const isRough = world.chance(0.7);
  for (const host of fleet.hosts)
    host.clockError = Math.round((world.random() * 1.8 - 0.9) * clockToleranceMs);

  // Most tables are past their first caution, and their holders have left the spares.
  if (world.chance(0.8)) {
    await world.sleep(2.25 * reservationMs);
    // A caution lasts 1.7 reservations, two clocks differ by up to 0.18, and the next renewal can be 0.42 away.
    if (staysOnSpare(fleet)) await world.sleep(0.1 * reservationMs);
    if (staysOnSpare(fleet)) world.fail('progress', 'a holder stayed on its spare, with other nodes free');
  }
  if (isRough) database.mishapRate = world.pick([0, 0.05]);
  const rewindsAt = Array.from({ length: world.pick([1, 1, 2]) }, () => world.between(3, STEPS - 7));
  const keepers = new Set<Fleet['holders'][number]>();

  for (let step = 0; step < STEPS; step++) {
    await world.sleep((world.random() * 7 * reservationMs) / STEPS);
    if (rewindsAt.includes(step)) {
      await goBack(fleet, open, isRough);
      if (!isRough && rewindsAt.length === 1) for (const each of keepersOf(fleet)) keepers.add(each);
    }
    const holder = world.pick(fleet.holders);
    if (holder.running && world.chance(isRough ? 0.35 : 0.15)) {
      const fault = isRough ? world.pick(OTHER_FAULTS) : 'close and reopen';
      world.fault(`fault: ${fault}`, `${holder.process.holder} ${FAULTS[fault](fleet, holder) ?? ''}`);
    }
    // All at one moment, so that two who share a node do repeat an ID.
    for (const each of fleet.holders.filter(({ running }) => running)) {
      if (each.state === 'closed' || each.lastRefusal === 'TABLE_REWOUND') fleet.replace(each);
      else if (each.state === 'open') each.work();
    }
  }

  for (const { alerts, process, nodes } of keepers) {
    const alert = [...alerts].find((name) => !HARMLESS_ALERTS.includes(name));
    if (alert && !nodes.some((node) => open.covers(node)))
      world.fail('alerts', `${process.holder} raised ${alert}, though its reservation was running`);
  }
  open.count();
  // Backfills do not recover by themselves. The check is slow, so only some runs have it.
  if (plan.holders.includes('backfill') || world.chance(0.9)) return;
  stopFaults(fleet);
  await new Recovery(fleet).check();
}

function staysOnSpare({ database, plan }: Fleet): boolean {
  const held = [...database.tables.workers.values()].filter(({ holder }) => holder !== null);
  const ordinary = plan.nodes.filter((node) => !SPARES.includes(node)).length;
  // A lease file never releases its row, and a holder on demand moves only when it is used.
  const allMove = plan.leaseFileShare === 0 && !plan.holders.includes('on demand');
  return allMove && held.length <= ordinary && held.some(({ node }) => SPARES.includes(node));
}

async function goBack(fleet: Fleet, open: OpenCases, isRough: boolean): Promise<void> {
  const { world, database, plan } = fleet;
  const { reservationMs } = plan.options;
  let lagMs = world.magnitude(reservationMs / 10, 5 * reservationMs);
  let quietMs = 0;
  if (isRough && world.chance(0.5)) {
    // Two race for a node or a segment, and the write of one may arrive only in the next life.
    [database.stallMs, database.stallRate] = [reservationMs / 5, 0.5];
    const { role } = world.pick(fleet.holders);
    for (let count = 0; count < 2; count++) fleet.add(role);
    const raceMs = (world.random() * reservationMs) / 10 + 20;
    await world.sleep(raceMs);
    database.stallRate = world.pick([0, 0.1]);
    // If only the race is lost, and nobody else comes for a while, the late write finds the row that it expects.
    if (world.chance(0.5)) [lagMs, quietMs] = [raceMs, database.stallMs];
  }

  const [kind, rewind] = world.pick(Object.entries(REWINDS));
  const past = database.history.findLast(({ at }) => at <= world.elapsed - lagMs)!.tables;
  const tables = rewind(past, database.inNewLife);
  world.fault(`fault: ${kind}`, `by ${lagMs} ms`);
  open.noteRewind(tables, kind);
  database.promote(tables);

  // Some holders wait on silent sockets, and mint all the while.
  for (const { process } of fleet.holders.filter(() => isRough && world.chance(0.4)))
    database.cutOffUntil.set(process, world.elapsed + world.random() * 1.5 * reservationMs);
  if (quietMs > 0) await world.sleep(quietMs);
  fleet.add(world.pick(fleet.holders).role);
}

/** The holders that have to keep their nodes: all but those so new that they have reserved only a little. */
function keepersOf({ holders, database, world, plan }: Fleet) {
  return holders.filter(({ role, state, nodes, grantedUntil }) => {
    const row = database.tables.workers.get(nodes.at(-1) ?? NaN);
    const isSettled = grantedUntil - world.now > plan.options.reservationMs / 2;
    const renews = !role.hasLeaseFile && role.kind !== 'on demand';
    return state === 'open' && renews && isSettled && (row?.reservedUntil ?? 0) < grantedUntil;
  });
}

function drawPlan(world: World): Plan {
  const { layout, idsPerTick } = drawLayout(world, 5, [10, 100]);
  const ordinary = world.between(2, 3);
  const nodes = [...Array(ordinary).keys(), ...SPARES.slice(0, world.pick([1, 2, 4, 4]))];
  const reservationMs = world.pick([1000, 3000, 3000, 30_000]);
  const kinds = world.pick<Kind[]>([
    ['plain'],
    ['plain'],
    ['plain'],
    ['plain', 'ring'],
    ['plain', 'on demand'],
    ['on demand'],
    ['segments', 'backfill'],
  ]);
  const unused = nodes.map((node, index) => [node + 1, (nodes[index + 1] ?? BACKFILL_NODES[0]) - 1] as const);
  return {
    options: {
      layout,
      reservationMs,
      renewEveryMs: Math.floor(reservationMs / world.pick([3, 3, 4, 10])),
      acquireTimeoutMs: world.pick([0, 0, reservationMs]),
      clockToleranceMs: reservationMs / 10,
      excludedNodes: unused.filter(([first, last]) => first <= last),
      backfillNodes: [BACKFILL_NODES],
    },
    nodes,
    idsPerTick,
    holders: Array.from({ length: world.between(1, ordinary + 1) }, () => world.pick(kinds)),
    leaseFileShare: world.pick([0, 0, 0, 0.5]),
    pinnedShare: 0,
  };
}
