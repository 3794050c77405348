/**
 * Deals the numbers below `size` in random order, each once, and then reshuffles. Unlike independent draws the
 * totals stay level, and unlike a counter the order cannot fall in step with a regular workload.
 */
export class Deck {
  readonly #cards: Uint16Array;
  readonly #random: () => number;
  #left = 0;

  constructor(size: number, random: () => number) {
    this.#cards = Uint16Array.from({ length: size }, (_, index) => index);
    this.#random = random;
  }

  draw(): number {
    const cards = this.#cards;
    this.#left ||= cards.length;
    const index = Math.floor(this.#random() * this.#left--);
    const card = cards[index]!;
    cards[index] = cards[this.#left]!;
    cards[this.#left] = card;
    return card;
  }
}
