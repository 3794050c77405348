import { defaultLayout } from '@snowlease/core';

/**
 * The usual Snowflake: a configured worker ID, the wall clock, and a sequence that waits for the next millisecond
 * when it runs out. With `guarded` it also throws while the clock is behind, as Twitter's did.
 */
export class NaiveGenerator {
  readonly #node: number;
  readonly #clock: { now(): number };
  readonly #guarded: boolean;
  #lastTime = -1;
  #sequence = 0;

  constructor(node: number, clock: { now(): number }, guarded: boolean) {
    this.#node = node;
    this.#clock = clock;
    this.#guarded = guarded;
  }

  async take(count: number): Promise<bigint[]> {
    return Array.from({ length: count }, () => this.#next());
  }

  #next(): bigint {
    let time = this.#clock.now();
    if (this.#guarded && time < this.#lastTime) throw new Error('The clock moved backwards.');
    this.#sequence = time === this.#lastTime ? (this.#sequence + 1) & 4095 : 0;
    if (time === this.#lastTime && this.#sequence === 0) {
      while (time <= this.#lastTime) time = this.#clock.now();
    }
    this.#lastTime = time;
    return (BigInt(time - defaultLayout.epoch) << 22n) | BigInt((this.#node << 12) | this.#sequence);
  }
}
