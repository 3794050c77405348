import type { LeaseFolder, Runtime, TaskOwner } from '@snowlease/core/internal';
import type { World } from './world.ts';

const FREE_READINGS = 8;
const MAX_READINGS = 100_000;
export const SPIN_STEP_MS = 0.5;

/** A machine: its wall clock and its lease folder outlive its processes, and are shared by them. */
export class Host {
  /** The wall clock minus true time. */
  clockError = 0;
  /** A step that comes just after some later reading, and so may fall inside a call. */
  pendingStep: { readings: number; ms: number } | undefined;
  readonly folder: Folder;

  constructor(world: World) {
    this.folder = new Folder(world);
  }
}

/** One life of a process, as the code under test sees it. */
export class Process implements Runtime, TaskOwner {
  readonly holder: string;
  readonly host: Host;
  pausedUntil = 0;
  dead = false;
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
    // Time stands still within an event, unless the code is waiting for it to pass.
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
    return this.#world.after(Math.max(ms, 1), task, this);
  }

  warn(message: string, code: string): void {
    if (code === 'listenerFailed') this.#world.fail('error', message);
  }
}

/** A lease folder on a disk that may fail before a change, or after it and before it is durable. */
export class Folder implements LeaseFolder {
  failureRate = 0;
  #names = new Set<string>();
  /** What a power cut would leave, where that differs. */
  #durable: Set<string> | undefined;
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  list(): string[] {
    return [...this.#names];
  }

  create(name: string): void {
    this.#change(undefined, name);
  }

  rename(from: string, to: string): boolean {
    if (!this.#names.has(from)) return false;
    this.#change(from, to);
    return true;
  }

  remove(name: string): void {
    this.#change(name, undefined);
  }

  cutPower(): void {
    this.#names = this.#durable ?? this.#names;
    this.#durable = undefined;
  }

  wipe(): void {
    this.#names.clear();
  }

  #change(from: string | undefined, to: string | undefined): void {
    const world = this.#world;
    const fails = this.failureRate > 0 && world.chance(this.failureRate);
    if (fails && world.chance(0.5)) throw this.#failure('fault: file change failed');
    this.#durable = fails ? (this.#durable ?? new Set(this.#names)) : undefined;
    if (from) this.#names.delete(from);
    if (to) this.#names.add(to);
    world.trace?.(`file ${from} -> ${to}`);
    if (fails) throw this.#failure('fault: file change unanswered');
  }

  #failure(kind: string): Error {
    this.#world.fault(kind);
    return new this.#world.core.SnowleaseError('LEASE_FILE_FAILED', kind);
  }
}
