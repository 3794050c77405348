import type { Blocked, Generator, IdProducer } from '../generate/generator.js';
import type { Geometry } from '../id/geometry.js';
import { RingReadBuffer } from './read-buffer.js';
import type { Ring } from './ring.js';

export interface RefillSettings {
  readonly geometry: Geometry;
  /** The ring is refilled when it holds fewer IDs than this. */
  readonly lowWater: number;
  /** A refill drops the IDs that are older than this. */
  readonly staleMs: number;
}

/** The ring as its own thread sees it: drained, and refilled from a generator. */
export class Refiller implements IdProducer {
  readonly #ring: Ring;
  readonly #buffer: RingReadBuffer;
  readonly #generator: Generator;
  readonly #settings: RefillSettings;
  #rewinds = 0;
  /** How many more IDs this thread takes before it looks at the ring's length again. */
  #untilRefill = 0;

  constructor(ring: Ring, generator: Generator, settings: RefillSettings) {
    this.#ring = ring;
    this.#buffer = new RingReadBuffer(ring);
    this.#generator = generator;
    this.#settings = settings;
  }

  /** An ID counts as used once it enters the ring. */
  get minted(): number {
    return this.#generator.minted;
  }

  get waitMs(): number {
    return this.#generator.waitMs;
  }

  next(): bigint | Blocked {
    if (--this.#untilRefill < 0 || this.#generator.rewinds !== this.#rewinds) this.refill();
    const id = this.#buffer.pop();
    if (id !== undefined) return id;
    // The generator spins for a tick that is near, and otherwise says what is in the way.
    this.#untilRefill = 0;
    const minted = this.#generator.next();
    // A listener to an alert may have refilled the ring meanwhile, with lower IDs.
    if (typeof minted === 'bigint') this.#buffer.discard(minted);
    return minted;
  }

  fill(ids: bigint[], count: number): Blocked | undefined {
    this.#untilRefill -= count - ids.length;
    // A failover cannot come in the middle of this loop, so the IDs that one call appends are in order.
    let blocked =
      this.#untilRefill < 0 || this.#generator.rewinds !== this.#rewinds ? this.refill() : undefined;
    for (;;) {
      this.#buffer.popInto(ids, count);
      if (ids.length === count) return undefined;
      if (blocked) return blocked;
      blocked = this.refill();
    }
  }

  close(): void {
    this.#buffer.discard();
    this.#ring.close();
  }

  refill(): Blocked | undefined {
    const { geometry, lowWater, staleMs } = this.#settings;
    const ring = this.#ring;
    const buffer = this.#buffer;
    // After a failover the IDs in the ring sort above the new ones.
    if (this.#generator.rewinds !== this.#rewinds) buffer.discard();
    this.#rewinds = this.#generator.rewinds;
    buffer.discard(geometry.place('time', Math.max(0, geometry.tickAt(this.#generator.now - staleMs))));
    const blocked = this.#generator.mintRuns(ring.size - buffer.length, (first, length, step) => {
      // The generator may have raised an alert meanwhile, and a listener that took an ID has refilled the ring.
      const room = ring.size - buffer.length;
      if (room > 0) ring.publish(first, Math.min(length, room), step);
    });
    // While the generator is held back the ring stays low, and asking again for every ID would be a waste.
    this.#untilRefill = Math.max(buffer.length - lowWater, buffer.length >> 1);
    return blocked;
  }
}
