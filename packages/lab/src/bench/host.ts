import type { Runtime, TaskOwner } from '@snowlease/core/internal';
import { FAULT_TIME, type World } from './world.js';

/** A simulated machine, whose clock can be stepped and whose process can be frozen. */
export class Host implements Runtime, TaskOwner {
  readonly holder: string;
  clockErrorMs = 0;
  pausedUntil = -Infinity;
  readonly #world: World;
  #tokens = 0;

  constructor(name: string, world: World) {
    this.holder = name;
    this.#world = world;
  }

  get frozen(): boolean {
    return this.#world.elapsed < this.pausedUntil;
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
    return this.#world.sleep(ms, this);
  }

  schedule(ms: number, task: () => void): () => void {
    return this.#world.after(ms, task, this);
  }

  warn(message: string): void {
    console.warn(message);
  }
}
