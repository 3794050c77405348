import type { World } from './world.ts';

/** Every ID handed out in one space of IDs, with who got it. */
export class Ledger {
  /** Whether a repeat of this ID is outside the promise. */
  excuses: (id: bigint) => boolean = () => false;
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
      if (earlier && !this.excuses(id))
        this.#world.fail('duplicate', `${owner} got the ID ${id}, and so did ${earlier}`);
      this.#owners.set(Number(id), owner);
    }
  }
}
