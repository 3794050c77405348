import { SnowleaseError } from '../error.js';
import { MAX_ID } from '../id/parse.js';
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

/** Takes segments from the counter row, each sized to the demand. */
export class Allocator {
  step: number;
  readonly #store: LeaseStore;
  readonly #settings: SegmentSettings;
  readonly #runtime: Runtime;
  /** Above every number taken so far, so that even a dropped table cannot send this process back. */
  #floor: bigint;
  #lastTakenAt: number | undefined;

  constructor(store: LeaseStore, settings: SegmentSettings, runtime: Runtime) {
    this.step = settings.step;
    this.#store = store;
    this.#settings = settings;
    this.#runtime = runtime;
    this.#floor = settings.start;
  }

  /** If the write gets no reply this throws, and its range is never used. */
  async take(atLeast: number): Promise<Segment> {
    const { name } = this.#settings;
    const step = this.#nextStep();
    for (;;) {
      const row = await this.#store.readSegment(name);
      const first = row && row.nextId > this.#floor ? row.nextId : this.#floor;
      const size = Math.min(Math.max(step, atLeast), Number(MAX_ID - first));
      if (size === 0)
        throw new SnowleaseError('LAYOUT_EXHAUSTED', `The counter "${name}" has reached the largest BIGINT.`);

      const nextId = first + BigInt(size);
      if (await this.#store.writeSegment(name, row?.token, { token: this.#runtime.token(), nextId })) {
        this.step = step;
        this.#floor = nextId;
        this.#lastTakenAt = this.#runtime.monotonic();
        return { first, size };
      }
    }
  }

  #nextStep(): number {
    const { step: minStep, maxStep, targetDurationMs } = this.#settings;
    if (this.#lastTakenAt === undefined) return this.step;
    const lastedMs = this.#runtime.monotonic() - this.#lastTakenAt;
    if (lastedMs < targetDurationMs) return Math.min(this.step * 2, maxStep);
    return lastedMs < 2 * targetDurationMs ? this.step : Math.max(Math.floor(this.step / 2), minStep);
  }
}
