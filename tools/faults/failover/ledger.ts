/** Every ID that was handed out, and when any was handed out again. */
export class Ledger {
  count = 0;
  repeats = 0;
  highest = 0n;
  /** By `performance.now()`. */
  firstRepeatAt: number | undefined;
  lastRepeatAt: number | undefined;
  readonly #seen = new Set<bigint>();

  record(id: bigint): void {
    this.count++;
    if (id > this.highest) this.highest = id;
    if (!this.#seen.has(id)) return void this.#seen.add(id);
    this.repeats++;
    this.lastRepeatAt = performance.now();
    this.firstRepeatAt ??= this.lastRepeatAt;
  }
}
