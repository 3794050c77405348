import type { Runtime } from '../internals.js';
import { FAULT_TIME, type World } from './world.js';

/** A simulated machine, whose clock can be stepped and whose process can be frozen. */
export class Host implements Runtime {
  readonly holder: string;
  clockErrorMs = 0;
  frozenUntil = -Infinity;
  readonly #world: World;
  #tokens = 0;

  constructor(name: string, world: World) {
    this.holder = name;
    this.#world = world;
  }

  get frozen(): boolean {
    return this.#world.time < this.frozenUntil;
  }

  now(): number {
    return FAULT_TIME + Math.floor(this.#world.readClock()) + this.clockErrorMs;
  }

  monotonic(): number {
    return this.#world.readClock();
  }

  random(): number {
    return this.#world.random();
  }

  token(): string {
    return `${this.holder}${++this.#tokens}`;
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.schedule(ms, resolve));
  }

  schedule(ms: number, task: () => void): () => void {
    let cancelled = false;
    const fire = () => {
      if (this.frozen) this.#world.at(this.frozenUntil, fire);
      else if (!cancelled) task();
    };
    this.#world.at(this.#world.time + ms, fire);
    return () => void (cancelled = true);
  }

  warn(message: string): void {
    console.warn(message);
  }
}
