// HEAD counts the IDs ever taken and TAIL the IDs ever published, so neither wraps. Each has a cache line of its own.
const HEAD = 0;
const TAIL = 8;
const CURSOR_BYTES = 128;
const SIGNAL_BYTES = 64;
const HEADER_BYTES = CURSOR_BYTES + SIGNAL_BYTES;
const [CLOSED, WANTED, PUBLISHED] = [0, 1, 2];

/**
 * IDs in shared memory, with one writer and any number of readers. A reader reads slots and then advances the head by
 * compare-and-swap. A slot is overwritten only after the head has passed it, so a reader that saw an overwritten slot
 * fails its swap, and reads again.
 */
export class Ring {
  readonly buffer: SharedArrayBuffer;
  readonly size: number;
  readonly #cursors: BigInt64Array;
  readonly #signals: Int32Array;
  readonly #slots: BigInt64Array;

  /** `size` is a power of two. */
  static allocate(size: number): Ring {
    return new Ring(new SharedArrayBuffer(HEADER_BYTES + 8 * size));
  }

  constructor(buffer: SharedArrayBuffer) {
    this.buffer = buffer;
    this.#cursors = new BigInt64Array(buffer, 0, CURSOR_BYTES / 8);
    this.#signals = new Int32Array(buffer, CURSOR_BYTES, SIGNAL_BYTES / 4);
    this.#slots = new BigInt64Array(buffer, HEADER_BYTES);
    this.size = this.#slots.length;
  }

  get length(): number {
    const head = Atomics.load(this.#cursors, HEAD);
    return Number(Atomics.load(this.#cursors, TAIL) - head);
  }

  get closed(): boolean {
    return Atomics.load(this.#signals, CLOSED) === 1;
  }

  /** Undefined if the ring is empty. */
  pop(): bigint | undefined {
    for (;;) {
      const head = Atomics.load(this.#cursors, HEAD);
      if (head === Atomics.load(this.#cursors, TAIL)) return undefined;
      const id = this.#slots[this.#indexOf(head)];
      if (Atomics.compareExchange(this.#cursors, HEAD, head, head + 1n) === head) return id;
    }
  }

  /** Appends as many IDs as the ring has, until there are `count`. */
  popInto(ids: bigint[], count: number): void {
    const held = ids.length;
    for (;;) {
      const head = Atomics.load(this.#cursors, HEAD);
      const length = Math.min(count - held, Number(Atomics.load(this.#cursors, TAIL) - head));
      const start = this.#indexOf(head);
      for (let index = 0; index < length; index++) ids.push(this.#slots[(start + index) & (this.size - 1)]!);
      if (Atomics.compareExchange(this.#cursors, HEAD, head, head + BigInt(length)) === head) return;
      ids.length = held;
    }
  }

  /** For the writer, which must have checked for room: appends `length` IDs, from `first` and `step` apart. */
  publish(first: bigint, length: number, step: bigint): void {
    const slots = this.#slots;
    const mask = this.size - 1;
    const tail = Atomics.load(this.#cursors, TAIL);
    const start = this.#indexOf(tail);
    slots[start] = first;
    // Each ID is computed from the slot before it, so that V8 keeps the sum in a register and allocates no bigint.
    for (let index = start + 1; index < start + length; index++) {
      slots[index & mask] = BigInt.asIntN(64, slots[(index - 1) & mask]! + step);
    }
    Atomics.store(this.#cursors, TAIL, tail + BigInt(length));
    this.#signal(PUBLISHED);
  }

  /** For the writer: discards the IDs below `id`, or all of them. */
  discard(id?: bigint): void {
    const tail = Atomics.load(this.#cursors, TAIL);
    for (;;) {
      const head = Atomics.load(this.#cursors, HEAD);
      let [low, high] = [id === undefined ? tail : head, tail];
      while (low < high) {
        const middle = (low + high) / 2n;
        if (this.#slots[this.#indexOf(middle)]! < id!) low = middle + 1n;
        else high = middle;
      }
      if (Atomics.compareExchange(this.#cursors, HEAD, head, low) === head) return;
    }
  }

  close(): void {
    Atomics.store(this.#signals, CLOSED, 1);
    this.discard();
    this.#signal(WANTED);
    this.#signal(PUBLISHED);
  }

  /** For a reader in another thread: wakes the writer. */
  askForMore(): void {
    this.#signal(WANTED);
  }

  /** For a reader in another thread: blocks until the writer publishes, for at most `ms`. */
  awaitMore(ms: number): void {
    const seen = Atomics.load(this.#signals, PUBLISHED);
    this.askForMore();
    if (this.length === 0) Atomics.wait(this.#signals, PUBLISHED, seen, ms);
  }

  /** For the writer: resolves when a reader asks for more, or the ring closes. It does not keep the process alive. */
  async untilAsked(): Promise<void> {
    await Atomics.waitAsync(this.#signals, WANTED, Atomics.load(this.#signals, WANTED)).value;
  }

  #signal(index: number): void {
    Atomics.add(this.#signals, index, 1);
    Atomics.notify(this.#signals, index);
  }

  #indexOf(cursor: bigint): number {
    return Number(cursor) & (this.size - 1);
  }
}
