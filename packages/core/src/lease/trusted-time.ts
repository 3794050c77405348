import { SnowleaseError } from '../error.js';
import { isoTime } from '../id/time.js';
import type { ClockFaultReason } from './events.js';
import type { Monitor } from './monitor.js';
import type { Runtime } from './runtime.js';
import type { LeaseSettings } from './settings.js';
import type { Snapshot, WorkerRow } from './store.js';

/** What the three clocks said at the moment that a reply arrived. */
interface Readings {
  readonly local: number;
  readonly database: number;
  /** The last trusted time, run on by the monotonic clock. At start, the time that live peers trust. */
  readonly third: number;
}

/**
 * The time that two of three clocks agree on: the local one, the database's, and the last such time run on.
 *
 * An example. The last vote settled on 12:00:00, and the monotonic clock has run 3 s since, so the third clock says
 * 12:00:03. The database says 12:00:03 too, but the local clock has jumped to 13:00:03. The local clock is outvoted:
 * `skew` becomes +1 h and `offset` -1 h, and the generator mints at local time plus that offset.
 */
export class TrustedTime {
  /** The trusted time minus the local clock; zero while the local clock is in the majority. */
  offset = 0;
  /** The local clock minus the database's. */
  skew = 0;

  readonly #settings: LeaseSettings;
  readonly #runtime: Runtime;
  readonly #monitor: Monitor;
  /** The trusted time minus the monotonic clock. */
  #anchor = NaN;
  #fault: ClockFaultReason | undefined;

  constructor(settings: LeaseSettings, runtime: Runtime, monitor: Monitor) {
    this.#settings = settings;
    this.#runtime = runtime;
    this.#monitor = monitor;
  }

  get known(): boolean {
    return !Number.isNaN(this.#anchor);
  }

  now(): number {
    return Math.floor(this.#anchor + this.#runtime.monotonic());
  }

  /** The latest that it may be by now, since a suspended machine stops the monotonic clock. */
  latest(): number {
    return Math.max(this.now(), this.#runtime.now() + this.offset);
  }

  /** Runs a read, and holds a vote with the database's time from it. The first read must be of live peers. */
  async vote(read: () => Promise<Snapshot>): Promise<Snapshot> {
    const sentAt = this.#runtime.monotonic();
    return this.voteOn(await read(), sentAt);
  }

  /** The first vote is trusted from then on, and its read is often slow, since it has to connect. */
  isTooSlowForFirstVote(sentAt: number): boolean {
    return !this.#agree(sentAt, this.#runtime.monotonic());
  }

  /** Holds a vote with a read that was sent at that time of the monotonic clock. */
  voteOn(snapshot: Snapshot, sentAt: number): Snapshot {
    const { databaseTime, rows } = snapshot;
    const local = this.#runtime.now();
    const receivedAt = this.#runtime.monotonic();

    const runOn = Math.round(this.#anchor + receivedAt);
    const database = this.#databaseTimeOnArrival(databaseTime, Math.ceil(receivedAt - sentAt), local, runOn);
    const readings = {
      local,
      database,
      third: this.known ? runOn : database + this.#peerSkew(rows, database),
    };
    const fault = this.#findOutvoted(readings);

    this.skew = local - database;
    this.#report(fault);
    if (fault === 'no-agreement') throw this.#noAgreement(readings);
    this.offset = fault === 'local-outvoted' ? database - local : 0;
    this.#anchor = local + this.offset - receivedAt;
    return snapshot;
  }

  /**
   * The database read its clock at some moment of the round trip, so by now that clock is up to one round trip later.
   * Of those times, this picks the nearest to the local clock, so that a slow reply does not look like skew. But if
   * the local clock has left the last trusted time and the database may not have, it picks the nearest to the
   * latter, so that a slow reply does not make a wrong local clock look right.
   */
  #databaseTimeOnArrival(reported: number, roundTripMs: number, local: number, runOn: number): number {
    const nearestTo = (time: number) => Math.min(Math.max(time, reported), reported + roundTripMs);
    const localIsSuspect = this.known && !this.#agree(local, runOn) && this.#agree(nearestTo(runOn), runOn);
    return nearestTo(localIsSuspect ? runOn : local);
  }

  #findOutvoted({ local, database, third }: Readings): ClockFaultReason | undefined {
    if (this.#agree(local, database)) return undefined;
    if (this.#agree(local, third)) return 'database-outvoted';
    return this.#agree(database, third) ? 'local-outvoted' : 'no-agreement';
  }

  #agree(one: number, other: number): boolean {
    return Math.abs(one - other) <= this.#settings.clockToleranceMs;
  }

  #noAgreement({ local, database, third }: Readings): SnowleaseError {
    return new SnowleaseError(
      'CLOCK_FAULT',
      `Nothing was reserved, because no two clocks agree: this host says ${isoTime(local)}, the database ` +
        `${isoTime(database)}, and ${this.known ? 'the last trusted time' : 'the peers'} ${isoTime(third)}. ` +
        'Correct the clocks.',
    );
  }

  /** The median skew of live peers. With none it is zero, and so the database decides. */
  #peerSkew(rows: readonly WorkerRow[], database: number): number {
    const horizon = 2 * this.#settings.reservationMs;
    const isLive = (row: WorkerRow, now: number) =>
      row.reservedUntil > now && row.reservedUntil <= now + horizon;
    // A peer reserves by the clock that it trusts. One whose own clock was outvoted sides with the database: or else
    // a host with a wrong clock would be seconded by its own row, from before a restart.
    const skews = rows.flatMap((row) => {
      if (isLive(row, database + row.clockSkew)) return row.clockSkew;
      return isLive(row, database) ? 0 : [];
    });
    skews.sort((a, b) => a - b);
    const lower = skews[Math.floor((skews.length - 1) / 2)] ?? 0;
    const upper = skews[Math.floor(skews.length / 2)] ?? 0;
    // A mean of the middle two would be a time that no clock shows. A tie goes to the database's side.
    return Math.abs(lower) <= Math.abs(upper) ? lower : upper;
  }

  #report(fault: ClockFaultReason | undefined): void {
    if (fault === this.#fault) return;
    this.#fault = fault;
    if (fault) this.#monitor.emit({ type: 'clockFault', reason: fault, byMs: Math.abs(this.skew) });
  }
}
