import { SnowleaseError } from '../error.js';
import { isoTime } from '../id/time.js';
import type { ClockFaultReason } from './events.js';
import type { Monitor } from './monitor.js';
import type { Runtime } from './runtime.js';
import type { LeaseSettings } from './settings.js';
import type { Snapshot, WorkerRow } from './store.js';

/** The time that two of three clocks agree on: the local one, the database's, and the last such time run on. */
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

  /** Runs a read, and holds a vote with the database's time from it. The first read must be of live peers. */
  async vote(read: () => Promise<Snapshot>, mayRepeat = true): Promise<readonly WorkerRow[]> {
    const sentAt = this.#runtime.monotonic();
    const { databaseTime, rows } = await read();
    const local = this.#runtime.now();
    const receivedAt = this.#runtime.monotonic();
    const agree = (a: number, b: number) => Math.abs(a - b) <= this.#settings.clockToleranceMs;
    // The first vote is trusted from then on, and its read is often slow, since it has to connect.
    if (!this.known && mayRepeat && !agree(sentAt, receivedAt)) return this.vote(read, false);

    // The database read its clock at some moment of the round trip. A slow reply must not look like skew, nor make a
    // wrong local clock look right: where the other two clocks differ, the doubt goes to the last trusted time.
    const nearest = (time: number) =>
      Math.min(Math.max(time, databaseTime), databaseTime + Math.ceil(receivedAt - sentAt));
    const runOn = Math.round(this.#anchor + receivedAt);
    const database = nearest(
      this.known && !agree(local, runOn) && agree(nearest(runOn), runOn) ? runOn : local,
    );
    const third = this.known ? runOn : database + this.#peerSkew(rows, database);

    this.skew = local - database;
    if (agree(local, database)) this.#report(undefined);
    else if (agree(local, third)) this.#report('database-outvoted');
    else if (agree(database, third)) this.#report('local-outvoted');
    else {
      this.#report('no-agreement');
      throw new SnowleaseError(
        'CLOCK_FAULT',
        `Nothing was reserved, because no two clocks agree: this host says ${isoTime(local)}, the database ` +
          `${isoTime(database)}, and ${this.known ? 'the last trusted time' : 'the peers'} ${isoTime(third)}. ` +
          'Correct the clocks.',
      );
    }
    this.offset = this.#fault === 'local-outvoted' ? database - local : 0;
    this.#anchor = local + this.offset - receivedAt;
    return rows;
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
