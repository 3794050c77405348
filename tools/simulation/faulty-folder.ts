import type { LeaseFolder } from '@snowlease/core/internal';
import type { World } from './world.ts';

/** A lease folder on a disk that may fail before a change, or after it and before it is durable. */
export class FaultyFolder implements LeaseFolder {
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
