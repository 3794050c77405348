const EXAMPLES = 5;

/** Counts rows that are at fault, and remembers the first few. */
export class Tally {
  count = 0;
  readonly #examples: string[] = [];

  add(example: string): void {
    if (this.count++ < EXAMPLES) this.#examples.push(example);
  }

  get examples(): string {
    const more = this.count - this.#examples.length;
    return this.#examples.join('; ') + (more > 0 ? `; and ${more} more` : '');
  }
}
