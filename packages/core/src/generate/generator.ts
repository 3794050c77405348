import type { Geometry } from '../id/geometry.js';
import type { Clock, ClockPolicy } from './clock.js';
import type { Minter, Reservation } from './reservation.js';
import { ClockStepPolicy, type ClockStepObserver } from './clock-step-policy.js';
import { appendRun } from './run.js';
import { sequenceStarts } from './sequence-start.js';

/** Why no ID can be minted at this moment. */
export type Blocked =
  | 'sequence-exhausted'
  | 'clock-refused'
  | 'clock-stopped'
  | 'unreserved'
  | 'layout-exhausted';

/** Where a source draws its IDs: a generator, or a ring that a generator fills. */
export interface IdProducer {
  readonly minted: number;
  /** After `sequence-exhausted`: how long until there are more. */
  readonly waitMs: number;
  next(): bigint | Blocked;
  /** Appends IDs until there are `count`, or says why it stopped short. */
  fill(ids: bigint[], count: number): Blocked | undefined;
  close?(): void;
}

export interface GeneratorPolicy extends ClockPolicy {
  /** How far ahead of the clock a tick may be used. Default 0. */
  readonly maxLeadMs?: number;
}

export interface GeneratorObserver extends ClockStepObserver {
  count(counter: 'clockWaits' | 'clockBorrows' | 'exhaustedTicks'): void;
}

export interface GeneratorEnvironment extends Clock {
  /** Uniform in [0, 1). */
  random(): number;
  /** Whether the clocks stand still until the next I/O, so that no wait can be spun out. */
  readonly freezesClocks?: boolean;
}

const MAX_SPIN_MS = 10;
/** No running monotonic clock reads the same this many times. One under a test's fake timers does. */
const SPINS_OF_A_STOPPED_CLOCK = 200_000;

/** Mints increasing IDs inside a reservation. It does no I/O and sets no timer. */
export class Generator implements Minter, IdProducer {
  minted = 0;
  waitMs = 0;
  latest = -Infinity;
  rewinds = 0;

  readonly #geometry: Geometry;
  readonly #policy: GeneratorPolicy;
  readonly #environment: GeneratorEnvironment;
  readonly #observer: GeneratorObserver;
  readonly #clockSteps: ClockStepPolicy;
  readonly #sequenceStart: (lowestId: bigint) => number;
  readonly #perTick: number;
  readonly #step: bigint;
  readonly #tickStep: bigint;

  #reservation: Reservation | undefined;
  #nodeBits = 0n;
  #offset = 0;
  #tick = -1;
  #tickEnteredAt = -Infinity;
  #tickExhausted = false;
  /** In a typed array, where the engine adds in place and needs no write barrier. */
  readonly #lastId = new BigInt64Array(1);
  #remaining = 0;
  /** The local clock reading at which every check last passed. While it stands, they need no repeat. */
  #checkedAt = NaN;

  constructor(
    geometry: Geometry,
    policy: GeneratorPolicy,
    environment: GeneratorEnvironment,
    observer: GeneratorObserver,
  ) {
    this.#geometry = geometry;
    this.#policy = policy;
    this.#environment = environment;
    this.#observer = observer;
    this.#clockSteps = new ClockStepPolicy(policy, environment, observer);
    this.#sequenceStart = sequenceStarts(geometry, () => environment.random());
    this.#perTick = geometry.sizeOf('sequence');
    this.#step = geometry.place('sequence', 1);
    this.#tickStep = geometry.place('time', 1);
  }

  next(spinMs = MAX_SPIN_MS): bigint | Blocked {
    const local = this.#environment.now();
    if (local !== this.#checkedAt || this.#remaining === 0) {
      const blocked = this.#prepare(local, spinMs);
      if (blocked) return blocked;
    }
    this.#remaining--;
    this.minted++;
    this.#lastId[0]! += this.#step;
    return this.#lastId[0]!;
  }

  fill(ids: bigint[], count: number): Blocked | undefined {
    if (count - ids.length === 1) {
      // The insert of one row, for which a run's arithmetic would cost more than all the rest.
      const id = this.next(0);
      if (typeof id === 'string') return id;
      ids.push(id);
      return undefined;
    }
    return this.mintRuns(count - ids.length, (first, length, step) => appendRun(ids, first, length, step));
  }

  /** Mints `count` IDs as evenly spaced runs, one run and one reading of the clock per tick. */
  mintRuns(
    count: number,
    accept: (first: bigint, length: number, step: bigint) => void,
  ): Blocked | undefined {
    while (count > 0) {
      const blocked = this.#prepare(this.#environment.now(), 0);
      if (blocked) return blocked;
      const length = Math.min(count, this.#remaining);
      const first = this.#lastId[0]! + this.#step;
      this.#lastId[0]! += BigInt(length) * this.#step;
      this.#remaining -= length;
      this.minted += length;
      count -= length;
      accept(first, length, this.#step);
    }
    return undefined;
  }

  /** What stands in the way of minting, short of a wait. It uses up no tick. */
  probe(): 'clock-refused' | 'unreserved' | undefined {
    if (!this.#reservation) return 'unreserved';
    if (this.#outvotedAndRefusing) return 'clock-refused';
    const present = this.#geometry.tickAt(this.now);
    const tick = Math.max(present, this.#remaining > 0 ? this.#tick : this.#tick + 1);
    return this.#reservation.covers(this.#geometry.endOf(tick)) ? undefined : 'unreserved';
  }

  /** Whether an ID could be had now, or after a short wait for the clock. */
  get canMint(): boolean {
    const behindMs = this.latest - (this.#environment.now() + this.#offset);
    if (this.#clockSteps.refuses(behindMs)) return false;
    return this.probe() === undefined && this.#geometry.tickAt(this.now) <= this.#geometry.lastTick;
  }

  /** The logical time: the corrected clock, unless that has stepped back. */
  get now(): number {
    return Math.max(this.#environment.now() + this.#offset, this.latest);
  }

  get #outvotedAndRefusing(): boolean {
    return this.#offset !== 0 && this.#policy.onClockFault === 'refuse';
  }

  /** Makes at least one ID ready, spinning for a tick that is at most `spinMs` away. */
  #prepare(local: number, spinMs: number): Blocked | undefined {
    let lastReading = NaN;
    for (let spins = 1; ; spins++, local = this.#environment.now()) {
      if (spins % SPINS_OF_A_STOPPED_CLOCK === 0) {
        const reading = this.#environment.monotonic();
        if (reading === lastReading) return 'clock-stopped';
        lastReading = reading;
      }
      if (this.#outvotedAndRefusing) return 'clock-refused';
      const verdict = this.#clockSteps.judge(this.latest - (local + this.#offset));
      if (verdict === 'refuse') return 'clock-refused';
      const maySpin = !this.#environment.freezesClocks;
      if (verdict === 'wait' && maySpin) continue;

      const blocked = this.#advance(local + this.#offset);
      if (!blocked) this.#checkedAt = local;
      if (blocked !== 'sequence-exhausted' || this.waitMs > spinMs || !maySpin) return blocked;
    }
  }

  #advance(now: number): Blocked | undefined {
    const reservation = this.#reservation;
    if (!reservation) return 'unreserved';
    const logicalTime = Math.max(now, this.latest);
    let tick = this.#geometry.tickAt(logicalTime);

    if (tick <= this.#tick && this.#remaining === 0) {
      if (!this.#tickExhausted) this.#observer.count('exhaustedTicks');
      this.#tickExhausted = true;
      // A clock that is behind or stuck is not waited for: the next tick is borrowed once this one has lasted
      // its length on the monotonic clock. At that pace the lead over the clock cannot grow.
      tick = this.#tick + 1;
      const untilBorrow = this.#tickEnteredAt + this.#geometry.layout.tickMs - this.#environment.monotonic();
      this.waitMs = Math.min(this.#geometry.startOf(tick) - (this.#policy.maxLeadMs ?? 0) - now, untilBorrow);
      if (this.waitMs > 0) return 'sequence-exhausted';
    }
    if (tick > this.#tick) {
      if (!reservation.covers(this.#geometry.endOf(tick))) return 'unreserved';
      if (tick > this.#geometry.lastTick) return 'layout-exhausted';
      this.#enter(tick, reservation);
    }
    this.latest = logicalTime;
    return undefined;
  }

  #enter(tick: number, reservation: Reservation): void {
    const lowestId = BigInt(tick) * this.#tickStep + this.#nodeBits;
    const stillBusy =
      this.#tickExhausted && this.#geometry.startOf(tick) - this.#geometry.endOf(this.#tick) <= MAX_SPIN_MS;
    const sequence = stillBusy ? 0 : this.#sequenceStart(lowestId);
    reservation.usedUntil = this.#geometry.endOf(tick);
    this.#tick = tick;
    this.#tickEnteredAt = this.#environment.monotonic();
    this.#tickExhausted = false;
    this.#remaining = this.#perTick - sequence;
    this.#lastId[0] = lowestId + BigInt(sequence - 1) * this.#step;
  }

  hold(reservation: Reservation, trustedNow: number): void {
    // What is left of the present tick stays in use, so that a move to another node makes no caller wait.
    this.#reservation = reservation;
    this.#nodeBits = this.#geometry.placeNode(reservation.node);
    this.latest = Math.max(this.latest, trustedNow);
    // The tick that holds the floor counts as used. So does tick 0, where an ID could be 0.
    this.#tick = Math.max(this.#tick, this.#geometry.tickAt(reservation.floor), 0);
  }

  drop(): void {
    this.#reservation = undefined;
    this.#remaining = 0;
  }

  rewind(trustedNow: number): void {
    this.drop();
    this.latest = trustedNow;
    this.#tick = -1;
    this.rewinds++;
  }

  follow(offsetMs: number): void {
    this.#offset = offsetMs;
    this.#checkedAt = NaN;
  }
}
