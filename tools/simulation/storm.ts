import { FAULTS, stopFaults, type Fault } from './faults.ts';
import { Fleet } from './fleet.ts';
import { Recovery } from './recovery.ts';
import type { World } from './world.ts';

const STEPS = 60;
/**
 * A node that is reserved this far ahead counts as out of use. Tolerated steps and slow replies cannot add up to
 * it.
 */
const OUT_OF_USE_MS = 3_600_000;

/** A fleet works through a few reservations' worth of faults, and then has to recover. */
export async function storm(world: World): Promise<void> {
  const fleet = new Fleet(world);
  const { database, plan } = fleet;
  const recovery = new Recovery(fleet);

  // Each seed has only some kinds of fault, so that the harsh ones do not always hide the subtle.
  const share = world.pick([0.25, 0.5]);
  const faults = (Object.keys(FAULTS) as Fault[]).filter(() => world.chance(share));
  const faultRate = world.pick([0.1, 0.2, 0.4]);
  database.mishapRate = world.pick([0, 0.05, 0.2, 0.4]);
  for (const { folder } of fleet.hosts) folder.failureRate = world.pick([0, 0.05, 0.2, 0.4]);

  const databaseClockIsSound = !faults.some((fault) => /database clock|all clocks/.test(fault));
  database.onWrite = (row, writer) => {
    recovery.noteWrite(row, writer);
    if (databaseClockIsSound && row.reservedUntil > world.now + OUT_OF_USE_MS) {
      world.fail('clocks', `the clock of ${writer.holder} alone put node ${row.node} out of use`);
    }
  };

  const meanGapMs = (plan.options.reservationMs * world.pick([1, 3, 5])) / STEPS;
  for (let step = 0; step < STEPS; step++) {
    await world.sleep(world.chance(0.3) ? world.random() : 3 * meanGapMs * world.random());
    const holder = world.pick(fleet.holders);
    if (!holder.running) continue;
    if (holder.state === 'closed') fleet.replace(holder);
    else if (faults.length > 0 && world.chance(faultRate)) {
      const fault = world.pick(faults);
      // The IDs from just before a fault are the likeliest to be repeated.
      if (holder.state === 'open' && world.chance(0.5)) holder.work();
      world.fault(`fault: ${fault}`, `${holder.process.holder} ${FAULTS[fault](fleet, holder) ?? ''}`);
    } else {
      const open = fleet.holders.filter(({ state, running }) => state === 'open' && running);
      if (open.length > 0) world.pick(open).work();
    }
  }

  world.trace?.('faults stop');
  stopFaults(fleet);
  await recovery.check();

  const has = (kind: string) => faults.some((fault) => fault.includes(kind));
  for (const { alerts, process } of fleet.everyone) {
    if (alerts.has('clockFault') && !has('clock')) {
      world.fail('clocks', `${process.holder} raised a clock alert, and every clock was sound`);
    }
    // To a holder whose compare-and-swap has failed, a clock that was ahead or a stale row can look like lost commits.
    const mayBeMisled = has('clock') || has('lag');
    if (alerts.has('tableRewound, kept') || (alerts.has('tableRewound, not kept') && !mayBeMisled)) {
      world.fail('alerts', `${process.holder} said that the table went back, and it lost no commit`);
    }
  }
}
