import type { Runtime, TaskOwner } from '@snowlease/core/internal';
import { FaultyFolder } from './faulty-folder.ts';
import type { World } from './world.ts';

const FREE_READINGS = 8;
const MAX_READINGS = 100_000;
export const SPIN_STEP_MS = 0.5;

/** A machine: its wall clock and its lease folder outlive its processes, and are shared by them. */
export class Host {
  /** The wall clock minus true time. */
  clockError = 0;
  /** A clock step that happens after so many more readings, so that it can fall in the middle of a call. */
  pendingStep: { readings: number; ms: number } | undefined;
  readonly folder: FaultyFolder;

  constructor(world: World) {
    this.folder = new FaultyFolder(world);
  }
}

/** One life of a process, as the code under test sees it. */
export class Process implements Runtime, TaskOwner {
  readonly holder: string;
  readonly host: Host;
  pausedUntil = 0;
  dead = false;
  forbidsBackgroundWork = false;
  /** The monotonic clock minus the world's. It falls when the machine is suspended. */
  monotonicOrigin: number;
  readonly #world: World;

  constructor(world: World, host: Host, name: string) {
    this.#world = world;
    this.host = host;
    this.holder = name;
    this.monotonicOrigin = -world.elapsed;
  }

  now(): number {
    const world = this.#world;
    const { host } = this;
    // Time stands still within an event. Many readings mean that the code is in a busy wait, so then it moves.
    if (++world.readings > FREE_READINGS) world.elapsed += SPIN_STEP_MS;
    if (world.readings > MAX_READINGS) throw new Error('an endless busy wait');
    const reading = world.now + host.clockError;
    if (host.pendingStep && host.pendingStep.readings-- === 0) {
      host.clockError += host.pendingStep.ms;
      host.pendingStep = undefined;
    }
    return reading;
  }

  monotonic(): number {
    return this.#world.elapsed + this.monotonicOrigin;
  }

  random(): number {
    return this.#world.random();
  }

  token(): string {
    return this.#world.token();
  }

  // As in Node, no timer is shorter than a millisecond.
  sleep(ms: number): Promise<void> {
    return this.#world.sleep(Math.max(ms, 1), this);
  }

  schedule(ms: number, task: () => void): () => void {
    if (this.forbidsBackgroundWork) this.#world.fail('error', `${this.holder} set a timer in the background`);
    return this.#world.after(Math.max(ms, 1), task, this);
  }

  warn(message: string, code: string): void {
    if (code === 'listenerFailed') this.#world.fail('error', message);
  }
}
