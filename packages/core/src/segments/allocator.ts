import { SnowleaseError } from '../error.js';
import { MAX_ID } from '../id/parse.js';
import { historyId } from '../lease/life.js';
import { FRESH_LOGIN_MS, PrimaryFollower } from '../lease/primary-follower.js';
import type { Runtime } from '../lease/runtime.js';
import type { LeaseStore, SegmentSnapshot } from '../lease/store.js';
import { counterToken, firstAfterLoss } from './skip.js';

export interface SegmentSettings {
  readonly name: string;
  readonly start: bigint;
  readonly step: number;
  readonly maxStep: number;
  readonly targetDurationMs: number;
  readonly margin: number;
}

export interface Segment {
  readonly first: bigint;
  readonly size: number;
}

/** Tells an operator of trouble that fails no call. `kind` is the code of the warning, if it becomes one. */
export type Alert = (error: SnowleaseError, kind: string) => void;

const STALE_READ_WAIT_MS = 100;
const MAX_STALE_READS = 50;

/** Takes segments from the counter row, each sized to the demand. */
export class Allocator {
  step: number;
  readonly #store: LeaseStore;
  readonly #settings: SegmentSettings;
  readonly #runtime: Runtime;
  readonly #alert: Alert;
  readonly #follower: PrimaryFollower;
  /** Above every number taken so far, so that even a dropped table cannot send this process back. */
  #floor: bigint;
  #lastToken: string | undefined;
  /** The table's, as last read from a primary. */
  #history: string | undefined;
  #lastTakenAt: number | undefined;

  constructor(store: LeaseStore, settings: SegmentSettings, runtime: Runtime, alert: Alert) {
    this.step = settings.step;
    this.#store = store;
    this.#settings = settings;
    this.#runtime = runtime;
    this.#floor = settings.start;
    this.#alert = alert;
    this.#follower = new PrimaryFollower(store, (error) => alert(error, 'reconnectFailed'));
  }

  /** If the write gets no reply this throws, and its range is never used. */
  async take(atLeast: number): Promise<Segment> {
    const { name, margin } = this.#settings;
    const step = this.#nextStep();
    await this.#follower.reconnect(FRESH_LOGIN_MS);
    let lostOn: { token: string | undefined; times: number } | undefined;
    for (;;) {
      const { row, databaseTime } = await this.#read();
      const claim = (first: bigint, expectedToken: string | undefined) =>
        this.#claim({ first, size: Math.max(step, atLeast) }, step, expectedToken, databaseTime);
      const afterLoss = firstAfterLoss(row, this.#history, databaseTime, margin);
      // A row below our own last write comes from a replica that lags, or else the table has lost that write.
      const isBehind = this.#lastToken !== undefined && (row?.nextId ?? 0n) < this.#floor;
      const onOwnToken = isBehind && afterLoss === undefined && (await claim(this.#floor, this.#lastToken));
      if (onOwnToken) return onOwnToken;

      // If the row cannot tell how much was lost, as after a drop, others may still have had numbers above ours.
      const skipsTo = afterLoss ?? (isBehind ? this.#floor + BigInt(margin) : undefined);
      const first = max(skipsTo ?? row?.nextId ?? 0n, this.#floor);
      const segment = await claim(first, row?.token);
      if (segment) {
        if (skipsTo !== undefined) this.#alert(rewound(name, first), 'tableRewound');
        return segment;
      }
      // After a lost race the row reads differently. If it does not, the read lags, and spinning would not help.
      lostOn = { token: row?.token, times: lostOn && lostOn.token === row?.token ? lostOn.times + 1 : 0 };
      if (lostOn.times > MAX_STALE_READS) throw staleReads(name);
      if (lostOn.times > 0) await this.#runtime.sleep(STALE_READ_WAIT_MS);
    }
  }

  async #read(): Promise<SegmentSnapshot> {
    const snapshot = await this.#store.readSegment(this.#settings.name);
    if (snapshot.life) this.#history = historyId(snapshot.life);
    return snapshot;
  }

  /** Undefined if the write lost, or reached a table that had gone back since the read. */
  async #claim(
    wanted: Segment,
    step: number,
    expectedToken: string | undefined,
    databaseTime: number,
  ): Promise<Segment | undefined> {
    const { name } = this.#settings;
    const { first } = wanted;
    const size = Math.min(wanted.size, Number(MAX_ID - first));
    if (size <= 0)
      throw new SnowleaseError('LAYOUT_EXHAUSTED', `The counter "${name}" has reached the largest BIGINT.`);

    const history = this.#history;
    const token = counterToken(history, databaseTime, this.#runtime.token());
    const row = { token, nextId: first + BigInt(size) };
    if (!(await this.#store.writeSegment(name, expectedToken, row))) return undefined;
    await this.#read();
    if (this.#history !== history) return undefined;
    this.step = step;
    this.#floor = row.nextId;
    this.#lastToken = row.token;
    this.#lastTakenAt = this.#runtime.monotonic();
    return { first, size };
  }

  #nextStep(): number {
    const { step: minStep, maxStep, targetDurationMs } = this.#settings;
    if (this.#lastTakenAt === undefined) return this.step;
    const lastedMs = this.#runtime.monotonic() - this.#lastTakenAt;
    if (lastedMs < targetDurationMs) return Math.min(this.step * 2, maxStep);
    return lastedMs < 2 * targetDurationMs ? this.step : Math.max(Math.floor(this.step / 2), minStep);
  }
}

const max = (one: bigint, other: bigint) => (one > other ? one : other);

function rewound(name: string, first: bigint): SnowleaseError {
  return new SnowleaseError(
    'TABLE_REWOUND',
    `The counter "${name}" may have lost commits, as in a failover, a restore, a crash or a drop. It goes on from ` +
      `${first}, past the numbers that may have been handed out.`,
  );
}

function staleReads(name: string): SnowleaseError {
  return new SnowleaseError(
    'STORE_UNAVAILABLE',
    `The counter "${name}" reads the same after every lost write. Check that its reads go to the primary, and not ` +
      'to a replica.',
  );
}
