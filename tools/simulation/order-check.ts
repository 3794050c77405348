import type { World } from './world.ts';

/**
 * The order of one thread's IDs: a batch increases, and lies above all that was returned before it was asked for.
 * Only a `failover` event starts the order afresh.
 */
export class OrderCheck {
  #highest = 0n;
  #failovers = 0;
  readonly #world: World;
  readonly #owner: string;

  constructor(world: World, owner: string) {
    this.#world = world;
    this.#owner = owner;
  }

  failover(): void {
    this.#failovers++;
    this.#highest = 0n;
  }

  /** Call when a request is made. Returns a function that checks the IDs with which it is answered. */
  begin(): (ids: readonly bigint[]) => void {
    const [failovers, highest] = [this.#failovers, this.#highest];
    return (ids) => {
      const spansFailover = failovers !== this.#failovers;
      let previous = spansFailover ? 0n : highest;
      for (const id of ids) {
        if (id <= previous) this.#world.fail('order', `${this.#owner} got ${id} after ${previous}`);
        previous = id;
      }
      if (!spansFailover && previous > this.#highest) this.#highest = previous;
    };
  }
}
