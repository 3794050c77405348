/** Every ID that was handed out, and how many were handed out again. */
export class Ledger {
  count = 0;
  repeats = 0;
  readonly #seen = new Set<bigint>();

  record(id: bigint): void {
    this.count++;
    if (this.#seen.has(id)) this.repeats++;
    else this.#seen.add(id);
  }
}
