/**
 * Gives the numbers below `size` in random order, each once, and then starts a new order. Unlike independent draws the
 * totals stay level, and unlike a counter the order cannot fall in step with a regular workload.
 */
export class ShuffledCycle {
  readonly #numbers: Uint16Array;
  readonly #random: () => number;
  #left = 0;

  constructor(size: number, random: () => number) {
    this.#numbers = Uint16Array.from({ length: size }, (_, index) => index);
    this.#random = random;
  }

  draw(): number {
    const numbers = this.#numbers;
    this.#left ||= numbers.length;
    const index = Math.floor(this.#random() * this.#left--);
    const drawn = numbers[index]!;
    numbers[index] = numbers[this.#left]!;
    numbers[this.#left] = drawn;
    return drawn;
  }
}
