import type { MemoryTables } from '@snowlease/core/internal';
import { Fleet } from './fleet.ts';
import { Recovery } from './recovery.ts';
import type { World } from './world.ts';

const STEPS = 40;
/** The longest that the statements of one attempt take here. */
const ATTEMPT_MS = 30;
/** The age up to which a connection counts as new. A grant made on one across a promotion is outside the promise. */
const FRESH_LOGIN_MS = 100;

/**
 * A working fleet whose database changes under it, within what docs/guarantees.md promises. Nothing else goes wrong,
 * so no ID may repeat, and no holder may give up its node.
 */
export async function promotions(world: World): Promise<void> {
  const fleet = new Fleet(world);
  const { reservationMs } = fleet.plan.options;
  const [fault, befall] = world.pick(Object.entries(PROMOTIONS));
  const faultAt = world.between(2, STEPS / 2);

  for (let step = 0; step < STEPS; step++) {
    await world.sleep((world.random() * 8 * reservationMs) / STEPS);
    if (step === faultAt && befall(fleet)) world.fault(`fault: ${fault}`);
    for (const holder of fleet.holders) {
      if (holder.state === 'closed') fleet.replace(holder);
      else if (holder.state === 'open' && world.chance(0.02)) holder.close();
      else if (holder.state === 'open' && world.chance(0.3)) holder.work();
    }
  }

  fleet.calm = true;
  fleet.database.readLagMs = 0;
  await new Recovery(fleet).check();
  // Holders that share a host take each other's lease files, so they lose nodes with no fault at all.
  for (const { alerts, process, role } of fleet.everyone.filter(({ role }) => !role.hasLeaseFile)) {
    // A holder on demand lets its node go between uses, and may then find every node held.
    const expected =
      role.kind === 'on demand' ? ['tableRewound, kept', 'renewalFailed'] : ['tableRewound, kept'];
    const alert = [...alerts].find((name) => !expected.includes(name));
    if (alert) world.fail('alerts', `${process.holder} raised ${alert} after: ${fault}`);
  }
}

/** Each returns whether it could happen at this moment. */
export const PROMOTIONS: Record<string, (fleet: Fleet) => boolean> = {
  'promotion with the old primary writable'({ database, world, plan }) {
    const hasSegments = plan.holders.includes('segments') || plan.holders.includes('backfill');
    const freshMs = hasSegments ? FRESH_LOGIN_MS : Math.min(FRESH_LOGIN_MS, plan.options.reservationMs / 10);
    database.promote(database.tables, world.elapsed - freshMs - ATTEMPT_MS);
    return true;
  },
  'failover that loses renewals'(fleet) {
    const { history } = fleet.database;
    const oldest = history.findLastIndex(({ tables }) => !lacksOnlyRenewals(tables, fleet)) + 1;
    if (oldest >= history.length - 1) return false;
    fleet.database.promote(history[fleet.world.between(oldest, history.length - 2)]!.tables);
    return true;
  },
  'proxy that reads from a replica'({ database, world, plan }) {
    database.readLagMs = world.between(1, 2 * plan.options.reservationMs);
    return true;
  },
};

/** Whether a replica has every claim and release, and its rows last until their holders' next renewals. */
function lacksOnlyRenewals(replica: MemoryTables, { database, world, plan }: Fleet): boolean {
  const { renewEveryMs = 0, reservationMs } = plan.options;
  // A ring's IDs lead the clock by up to half a reservation, and the row must cover them if it closes first.
  const lead = plan.holders.includes('ring') ? reservationMs / 2 : 0;
  const neededUntil = world.now + 1.25 * renewEveryMs + ATTEMPT_MS + lead;
  const rowsLast = [...database.tables.workers.values()].every(({ node, token, holder }) => {
    const row = replica.workers.get(node);
    return (
      row?.token === token || (holder !== null && row?.holder === holder && row.reservedUntil > neededUntil)
    );
  });
  return rowsLast && replica.segment === database.tables.segment;
}
