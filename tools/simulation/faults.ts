import type { Fleet } from './fleet.ts';
import type { Holder } from './holder.ts';
import { YEAR } from './world.ts';

/** From a millisecond to ten years, either way. Half are near a reservation's length, where ranges can overlap. */
function clockStep({ world, plan }: Fleet, clockError: number): number {
  if (clockError !== 0 && world.chance(0.3)) return -clockError;
  const { reservationMs } = plan.options;
  const size = world.chance(0.5) ? world.between(1, 2 * reservationMs) : world.magnitude(1, 10 * YEAR);
  const step = world.chance(0.5) ? size : -size;
  // Every clock stays within the life of the layout.
  return Math.abs(clockError + step) > 20 * YEAR ? -step : step;
}

const span = ({ world, plan }: Fleet) => world.between(1, 3 * plan.options.reservationMs);

function pause(fleet: Fleet, { process }: Holder): number {
  const ms = span(fleet);
  process.pausedUntil = fleet.world.elapsed + ms;
  return ms;
}

/**
 * Each fault happens to a running holder, or to what it depends on, and returns its size in milliseconds if it
 * has one.
 */
export const FAULTS = {
  'host clock step'(fleet, { role: { host } }) {
    const ms = clockStep(fleet, host.clockError);
    if (fleet.world.chance(0.7)) host.clockError += ms;
    else host.pendingStep = { readings: fleet.world.between(0, 12), ms };
    return ms;
  },
  'database clock step'(fleet) {
    const ms = clockStep(fleet, fleet.database.clockError);
    fleet.database.clockError += ms;
    return ms;
  },
  'step of all clocks'(fleet) {
    const ms = clockStep(fleet, fleet.database.clockError);
    for (const machine of [fleet.database, ...fleet.hosts]) machine.clockError += ms;
    return ms;
  },
  pause,
  'pause that stops the monotonic clock'(fleet, holder) {
    const ms = pause(fleet, holder);
    holder.process.monotonicOrigin -= ms;
    return ms;
  },
  crash(fleet, holder) {
    holder.process.dead = true;
    fleet.replace(holder);
  },
  'power cut'(fleet, { role: { host } }) {
    for (const { role, process } of fleet.everyone) process.dead ||= role.host === host;
    host.folder.cutPower();
    for (const holder of fleet.holders) if (holder.process.dead) fleet.replace(holder);
  },
  'close and reopen'(fleet, holder) {
    if (holder.state !== 'open') return;
    holder.close();
    // Requests that were on their way still reach the closed source.
    for (let calls = 0; calls < 2; calls++) {
      const ms = fleet.world.magnitude(1, fleet.plan.options.reservationMs);
      fleet.world.after(ms, () => holder.work(), holder.process);
    }
    fleet.replace(holder);
  },
  'restart, with all clocks set to when an ID was minted'(fleet, holder) {
    const { world, mintedAt } = fleet;
    if (mintedAt.length === 0) return;
    if (holder.state === 'open' && world.chance(0.5)) holder.close();
    else holder.process.dead = true;
    const clockError = world.pick(mintedAt.slice(-8)) - world.now - world.between(0, 10);
    for (const machine of [fleet.database, ...fleet.hosts]) machine.clockError = clockError;
    fleet.replace(holder);
  },
  'database outage'(fleet) {
    const ms = span(fleet) / 2;
    fleet.database.downUntil = fleet.world.elapsed + ms;
    return ms;
  },
  'clean restart of the database'({ database }) {
    database.promote(database.inNewLife(database.tables, 'start'));
  },
  partition(fleet, { process }) {
    const ms = span(fleet);
    fleet.database.cutOffUntil.set(process, fleet.world.elapsed + ms);
    return ms;
  },
  'reads that lag'(fleet) {
    return (fleet.database.readLagMs = fleet.world.chance(0.3) ? 0 : span(fleet) / 3);
  },
  'lease folder wiped'(_, { role: { host } }) {
    host.folder.wipe();
  },
} satisfies Record<string, (fleet: Fleet, holder: Holder) => number | void>;

export type Fault = keyof typeof FAULTS;

/** Sets every clock right, and ends the faults of the network and the disks. Pauses run their course. */
export function stopFaults(fleet: Fleet): void {
  const { database } = fleet;
  fleet.calm = true;
  database.clockError =
    database.mishapRate =
    database.downUntil =
    database.readLagMs =
    database.stallRate =
      0;
  database.cutOffUntil.clear();
  for (const host of fleet.hosts) {
    host.clockError = host.folder.failureRate = 0;
    host.pendingStep = undefined;
  }
}
