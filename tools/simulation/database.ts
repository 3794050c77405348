import type { LeaseStore } from '@snowlease/core';
import { memoryStore, MemoryTables, type WorkerRow } from '@snowlease/core/internal';
import type { Process } from './host.ts';
import type { World } from './world.ts';

const MISHAPS = ['lost request', 'lost reply', 'late write', 'slow reply', 'deadlock'] as const;

/** The lease tables, which lose no commit, and the network in front of them, which may do anything else. */
export class Database {
  readonly tables = new MemoryTables(() => this.#world.now + this.clockError);
  /** The database's clock minus true time. */
  clockError = 0;
  /** The share of statements that meet a mishap. */
  mishapRate = 0;
  downUntil = 0;
  /** Added to the way back of every reply. */
  replyDelayMs = 0;
  readonly cutOffUntil = new Map<Process, number>();
  onWrite: (row: WorkerRow, writer: Process) => void = () => {};
  readonly #world: World;
  readonly #timeoutMs: number;

  constructor(world: World, timeoutMs: number) {
    this.#world = world;
    this.#timeoutMs = timeoutMs;
  }

  storeFor(client: Process): LeaseStore {
    return memoryStore(
      (statement, isSwap) => this.#send(client, () => statement(this.tables), isSwap),
      (row) => {
        this.#world.trace?.(`${client.holder} wrote ${JSON.stringify(row)}`);
        this.onWrite(row, client);
      },
    );
  }

  #send<Result>(client: Process, statement: () => Result, isWrite: boolean): Promise<Result> {
    const world = this.#world;
    if (world.elapsed < Math.max(this.downUntil, this.cutOffUntil.get(client) ?? 0))
      return this.#giveUp(client);

    const mishap = world.chance(this.mishapRate) ? world.pick(MISHAPS) : undefined;
    if (!mishap || (!isWrite && (mishap === 'late write' || mishap === 'deadlock'))) {
      // Most statements arrive at once, which halves the number of events.
      if (world.chance(0.75)) return this.#reply(client, statement());
      return world.sleep(this.#latency()).then(() => this.#reply(client, statement()));
    }
    world.fault(`fault: ${mishap}`, client.holder);
    if (mishap === 'slow reply') return this.#reply(client, statement(), world.random() * this.#timeoutMs);
    if (mishap === 'deadlock') return this.#reply(client, false as Result);
    if (mishap === 'lost reply') statement();
    if (mishap === 'late write') world.after(world.magnitude(1, 20 * this.#timeoutMs), statement);
    return this.#giveUp(client);
  }

  #reply<Result>(client: Process, result: Result, ms = this.#latency() + this.replyDelayMs): Promise<Result> {
    return this.#world.sleep(ms, client).then(() => result);
  }

  /** A connection is refused at once, or a statement times out. */
  async #giveUp(client: Process): Promise<never> {
    const world = this.#world;
    await world.sleep(world.chance(0.5) ? this.#latency() : this.#timeoutMs, client);
    throw new world.core.SnowleaseError('STORE_UNAVAILABLE', 'no reply');
  }

  #latency(): number {
    return 0.2 + 2 * this.#world.random();
  }
}
