import { SnowleaseError } from '../error.js';
import { MAX_ID } from '../id/parse.js';
import { FRESH_LOGIN_MS, PrimaryFollower } from '../lease/primary-follower.js';
import type { Runtime } from '../lease/runtime.js';
import type { LeaseStore } from '../lease/store.js';

export interface SegmentSettings {
  readonly name: string;
  readonly start: bigint;
  readonly step: number;
  readonly maxStep: number;
  readonly targetDurationMs: number;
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
    const { name } = this.#settings;
    const step = this.#nextStep();
    await this.#follower.reconnect(FRESH_LOGIN_MS);
    let lostOn: { token: string | undefined; times: number } | undefined;
    for (;;) {
      const row = await this.#store.readSegment(name);
      // A row below our own last write comes from a replica that lags, or else the table has lost that write.
      const isBehind = this.#lastToken !== undefined && (row?.nextId ?? 0n) < this.#floor;
      const first = row && row.nextId > this.#floor ? row.nextId : this.#floor;
      const size = Math.min(Math.max(step, atLeast), Number(MAX_ID - first));
      if (size === 0)
        throw new SnowleaseError('LAYOUT_EXHAUSTED', `The counter "${name}" has reached the largest BIGINT.`);

      const segment = { first, size };
      if (isBehind && (await this.#claim(segment, step, this.#lastToken))) return segment;
      if (await this.#claim(segment, step, row?.token)) {
        if (isBehind) this.#alert(rewound(name), 'tableRewound');
        return segment;
      }
      // After a lost race the row reads differently. If it does not, the read lags, and spinning would not help.
      lostOn = { token: row?.token, times: lostOn && lostOn.token === row?.token ? lostOn.times + 1 : 0 };
      if (lostOn.times > MAX_STALE_READS) throw staleReads(name);
      if (lostOn.times > 0) await this.#runtime.sleep(STALE_READ_WAIT_MS);
    }
  }

  async #claim({ first, size }: Segment, step: number, expectedToken: string | undefined): Promise<boolean> {
    const row = { token: this.#runtime.token(), nextId: first + BigInt(size) };
    if (!(await this.#store.writeSegment(this.#settings.name, expectedToken, row))) return false;
    this.step = step;
    this.#floor = row.nextId;
    this.#lastToken = row.token;
    this.#lastTakenAt = this.#runtime.monotonic();
    return true;
  }

  #nextStep(): number {
    const { step: minStep, maxStep, targetDurationMs } = this.#settings;
    if (this.#lastTakenAt === undefined) return this.step;
    const lastedMs = this.#runtime.monotonic() - this.#lastTakenAt;
    if (lastedMs < targetDurationMs) return Math.min(this.step * 2, maxStep);
    return lastedMs < 2 * targetDurationMs ? this.step : Math.max(Math.floor(this.step / 2), minStep);
  }
}

function rewound(name: string): SnowleaseError {
  return new SnowleaseError(
    'TABLE_REWOUND',
    `The counter "${name}" has gone back, as after a failover or a restore, so other processes may be given ` +
      'numbers that were handed out before. Raise its next_id above every number in use, with a new token.',
  );
}

function staleReads(name: string): SnowleaseError {
  return new SnowleaseError(
    'STORE_UNAVAILABLE',
    `The counter "${name}" reads the same after every lost write. Check that its reads go to the primary, and not ` +
      'to a replica.',
  );
}
