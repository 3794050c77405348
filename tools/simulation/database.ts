import type { LeaseStore } from '@snowlease/core';
import { memoryStore, MemoryTables, type WorkerRow } from '@snowlease/core/internal';
import type { Process } from './host.ts';
import type { World } from './world.ts';

const MISHAPS = ['lost request', 'lost reply', 'late write', 'slow reply', 'deadlock'] as const;

const QUERY_MISHAPS = ['abandoned request', 'write sent twice', 'write taken for lost'] as const;

const withoutLives = (store: LeaseStore): Partial<LeaseStore> => ({
  insert: (namespace, row) => store.insert(namespace, row),
  swap: (namespace, token, row) => store.swap(namespace, token, row),
});

interface Connection {
  server: MemoryTables;
  readonly openedAt: number;
}

/** The primary's lease tables, their replicas, and the network in front of them, which may do anything. */
export class Database {
  /** Where the database's address leads. */
  tables = new MemoryTables(() => this.#world.now + this.clockError);
  /** The primary's tables after each write, oldest first: what a replica that lags would hold. */
  history = [{ at: -Infinity, tables: this.tables.copy() }];
  /** How far behind the reads are, as behind a proxy that sends them to a replica. */
  readLagMs = 0;
  /** The database's clock minus true time. */
  clockError = 0;
  /** The share of statements that meet a mishap. */
  mishapRate = 0;
  downUntil = 0;
  /** The share of writes that spend up to `stallMs` on their way, so that the table can change after their read. */
  stallRate = 0;
  stallMs = 0;
  /** Whether any life has begun with more than a clean restart. */
  hasLostCommits = false;
  /** Added to the way back of every reply. */
  replyDelayMs = 0;
  readonly cutOffUntil = new Map<Process, number>();
  onWrite: (row: WorkerRow, writer: Process) => void = () => {};
  readonly #connections = new Map<Process, Connection>();
  readonly #world: World;
  readonly #timeoutMs: number;

  constructor(world: World, timeoutMs: number) {
    this.#world = world;
    this.#timeoutMs = timeoutMs;
  }

  storeFor(client: Process): LeaseStore {
    const world = this.#world;
    const store = memoryStore(
      (statement, isSwap) => {
        const connection = this.#connections.get(client) ?? this.#logIn(client);
        const run = () =>
          isSwap ? this.#write(connection, statement) : statement(this.#readable(connection));
        if (!isSwap || this.stallRate === 0 || !world.chance(this.stallRate))
          return this.#send(client, run, isSwap);
        return world.sleep(world.random() * this.stallMs).then(() => this.#send(client, run, isSwap));
      },
      (row) => {
        world.trace?.(`${client.holder} wrote ${JSON.stringify(row)}`);
        this.onWrite(row, client);
      },
    );
    const reconnect = async (maxAgeMs: number) => {
      if (world.elapsed - (this.#connections.get(client)?.openedAt ?? Infinity) >= maxAgeMs)
        this.#logIn(client);
    };
    // On MySQL a write cannot show the table's life.
    return { ...store, ...(world.chance(0.5) && withoutLives(store)), reconnect };
  }

  /**
   * As through a function: each statement goes wherever the address leads by then. The driver may send a write twice,
   * a write that is judged by a later read may be taken for lost, and a request may end with its statement on the way.
   */
  queryStoreFor(client: Process, mayAbandon: () => boolean): LeaseStore {
    const world = this.#world;
    const store = memoryStore(
      async (statement, isSwap) => {
        const run = () => {
          const connection = { server: this.tables, openedAt: world.elapsed };
          return isSwap ? this.#write(connection, statement) : statement(this.#readable(connection));
        };
        if (isSwap && this.stallRate > 0 && world.chance(this.stallRate))
          await world.sleep(world.random() * this.stallMs);
        const mishap = world.chance(this.mishapRate) ? world.pick(QUERY_MISHAPS) : undefined;
        const befalls = mishap === 'abandoned request' ? mayAbandon() : mishap && isSwap;
        if (!befalls) return this.#send(client, run, isSwap);

        world.fault(`fault: ${mishap}`, client.holder);
        if (mishap === 'abandoned request') {
          if (world.chance(0.7)) world.after(world.magnitude(1, 20 * this.#timeoutMs), run);
          return new Promise<never>(() => {});
        }
        const first = await this.#send(client, run, isSwap);
        if (mishap === 'write taken for lost') return false as typeof first;
        // The answer may be that of either, and the second may come long after it.
        if (world.chance(0.5)) return this.#send(client, run, isSwap);
        world.after(world.magnitude(1, 20 * this.#timeoutMs), run);
        return first;
      },
      (row) => {
        world.trace?.(`${client.holder} wrote ${JSON.stringify(row)}`);
        this.onWrite(row, client);
      },
    );
    return { ...store, isOnDemand: true };
  }

  /**
   * Moves the address to a replica that holds `tables`. Connections that were opened by `stayingUntil` stay on the
   * old primary, which goes on taking writes. The others move.
   */
  promote(tables: MemoryTables, stayingUntil = -Infinity): void {
    this.tables = tables.copy();
    this.history = [{ at: -Infinity, tables: tables.copy() }];
    for (const connection of this.#connections.values()) {
      if (connection.openedAt > stayingUntil) connection.server = this.tables;
    }
  }

  /** A copy of some tables, in a life that differs from the present one in these parts. */
  readonly inNewLife = (tables: MemoryTables, ...parts: ('table' | 'start' | 'recovery')[]): MemoryTables => {
    const life = { ...this.tables.life! };
    for (const part of parts) life[part] = this.#world.token();
    this.hasLostCommits ||= parts.some((part) => part !== 'start');
    return Object.assign(tables.copy(), { life });
  };

  #logIn(client: Process): Connection {
    const connection = { server: this.tables, openedAt: this.#world.elapsed };
    this.#connections.set(client, connection);
    return connection;
  }

  #write<Result>({ server }: Connection, statement: (tables: MemoryTables) => Result): Result {
    const won = statement(server);
    if (won && server === this.tables) this.history.push({ at: this.#world.elapsed, tables: server.copy() });
    return won;
  }

  #readable({ server }: Connection): MemoryTables {
    if (this.readLagMs === 0) return server;
    const { tables } = this.history.findLast(({ at }) => at <= this.#world.elapsed - this.readLagMs)!;
    return Object.assign(tables.copy(), { life: undefined });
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
