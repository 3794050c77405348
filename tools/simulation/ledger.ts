import type { World } from './world.ts';

/** Every ID handed out in one space of IDs, with who got it. */
export class Ledger {
  // The simulation's layouts have under 53 bits, and numbers make faster keys.
  readonly #owners = new Map<number, string>();
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  record(ids: readonly bigint[], owner: string): void {
    this.#world.trace?.(`${owner} got ${ids.join(' ')}`);
    this.#world.count('IDs checked', ids.length);
    for (const id of ids) {
      const earlier = this.#owners.get(Number(id));
      if (earlier) this.#world.fail('duplicate', `${owner} got the ID ${id}, and so did ${earlier}`);
      this.#owners.set(Number(id), owner);
    }
  }
}

/**
 * The order of one thread's IDs: a batch increases, and lies above all that was returned before it was asked for.
 * Only a `failover` event starts the order afresh.
 */
export class Order {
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

  /** Call as a request is made. Give the result its IDs. */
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
