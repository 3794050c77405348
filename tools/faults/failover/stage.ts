import { setTimeout as sleep } from 'node:timers/promises';
import * as Core from '@snowlease/core';
import type { LeaseStore, Segments, Snowflake, SnowflakeEvent, SnowflakeOptions } from '@snowlease/core';
import { runSql, scratchDatabase, startAddress, withDatabase } from '@snowlease/test-servers';
import type { Address, Replicated, ServerKind } from '@snowlease/test-servers';
import mysql from 'mysql2';
import pg from 'pg';
import { Ledger } from './ledger.ts';

export const DEFAULT_RESERVATION_MS = 30_000;
const MINT_EVERY_MS = 50;
const LOOK_EVERY_MS = 200;
const PASSWORD = 'application-secret';

export interface StageSettings {
  /** Every other time in a scenario is scaled by this over the default. */
  reservationMs: number;
  /** A power of two. */
  nodes: number;
}

export interface Holder {
  readonly source: Snowflake;
  readonly events: SnowflakeEvent[];
  /** Times that it had no ID to give. */
  stalls: number;
}

export type OpenOptions = Partial<SnowflakeOptions> & { core?: typeof Core };

/** One scenario's database on a primary and its replica, the address that leads to it, and all who mint from it. */
export class Stage {
  /** Of its database, its user and its counter. */
  readonly name: string;
  readonly kind: ServerKind;
  readonly pair: Replicated;
  readonly settings: StageSettings;
  /** It leads to the primary at first. */
  readonly address: Address;
  readonly ids = new Ledger();
  readonly numbers = new Ledger();
  readonly holders: Holder[] = [];
  /** All that the counter's sources have reported. */
  readonly warnings: string[] = [];
  readonly problems: string[] = [];
  readonly #minting = new Set<Holder>();
  readonly #counters = new Set<Segments>();
  readonly #timer = setInterval(() => this.#mint(), MINT_EVERY_MS);
  readonly #background: Promise<void>[] = [];
  #over = false;

  private constructor(
    kind: ServerKind,
    pair: Replicated,
    settings: StageSettings,
    address: Address,
    database: string,
  ) {
    this.kind = kind;
    this.pair = pair;
    this.settings = settings;
    this.address = address;
    this.name = database;
    process.on('warning', this.#noteWarning);
  }

  static async set(kind: ServerKind, pair: Replicated, settings: StageSettings): Promise<Stage> {
    const { name, url } = await scratchDatabase(pair.primary.url, 'failover');
    // An ordinary user, because MariaDB lets its administrator write to a read-only server.
    const user =
      kind === 'postgres'
        ? [
            `CREATE ROLE ${name} LOGIN PASSWORD '${PASSWORD}'`,
            `ALTER DATABASE ${name} OWNER TO ${name}`,
            `SET ROLE ${name}`,
          ]
        : [
            `CREATE USER ${name}@'127.0.0.1' IDENTIFIED BY '${PASSWORD}'`,
            `GRANT ALL ON ${name}.* TO ${name}@'127.0.0.1'`,
          ];
    const tables = Core.leaseTablesSql(kind === 'postgres' ? kind : 'mysql', { segments: true });
    await runSql(url, ...user, ...tables);
    const stage = new Stage(kind, pair, settings, await startAddress(pair.primary.url), name);
    await stage.#ageTable();
    await pair.catchUp();
    return stage;
  }

  get layout(): Core.Layout {
    return collidingLayout(Core, this.settings.nodes);
  }

  /** Makes the table one that has been in use for an hour, so that its first caution is over. */
  async #ageTable(): Promise<void> {
    const options = { store: this.store(), layout: this.layout, reservationMs: this.settings.reservationMs };
    await (await Core.openSnowflake(options)).close();
    const table = `${this.kind === 'postgres' ? 'snowlease.' : ''}snowlease_worker`;
    await this.sql(
      this.pair.primary,
      `UPDATE ${table} SET reserved_until = reserved_until - 3600000 WHERE node < 0`,
    );
  }

  /** A time that stands for this many seconds at the default reservation. */
  ms(seconds: number): number {
    return Math.round((seconds * 1000 * this.settings.reservationMs) / DEFAULT_RESERVATION_MS);
  }

  wait(seconds: number): Promise<void> {
    return sleep(this.ms(seconds));
  }

  /** Ends the scenario unless the condition comes true within a minute. A second such wait would outlast a test. */
  async until(condition: () => boolean, problem: string): Promise<void> {
    const deadline = performance.now() + 60_000;
    while (!condition() && performance.now() < deadline) await sleep(MINT_EVERY_MS);
    if (!condition()) throw new Error(problem);
  }

  expect(condition: boolean, problem: string): void {
    if (!condition) this.problems.push(problem);
  }

  /** Runs statements in the scenario's database, as the administrator. */
  sql(server: { url: string }, ...statements: string[]) {
    return runSql(withDatabase(server.url, this.name), ...statements);
  }

  /** A store as the application has it, which reaches a server directly or through an address. */
  store(via: { url: string } = this.address, core = Core): LeaseStore {
    const { hostname: host, port } = new URL(via.url);
    const login = {
      host,
      port: Number(port),
      user: this.name,
      password: PASSWORD,
      database: this.name,
    };
    return this.kind === 'postgres'
      ? core.postgresStore(new pg.Pool(login))
      : core.mysqlStore(mysql.createPool({ ...login, allowPublicKeyRetrieval: true }));
  }

  /** Opens a source, which then mints until it is stopped. */
  async startHolder({ core = Core, ...options }: OpenOptions = {}): Promise<Holder> {
    const events: SnowflakeEvent[] = [];
    const source = await core.openSnowflake({
      store: options.store ?? this.store(this.address, core),
      layout: collidingLayout(core, this.settings.nodes),
      datacenterId: 0,
      reservationMs: this.settings.reservationMs,
      onEvent: (event) => events.push(event),
      ...options,
    });
    const holder = { source, events, stalls: 0 };
    this.holders.push(holder);
    this.#minting.add(holder);
    return holder;
  }

  /** A holder for every node. With `settled`, each has renewed once, and the replica has that renewal. */
  async fillNodes(options: (index: number) => OpenOptions = () => ({}), settled = true): Promise<Holder[]> {
    const holders: Holder[] = [];
    for (let index = 0; index < this.settings.nodes; index++)
      holders.push(await this.startHolder(options(index)));
    if (settled) await this.untilRenewed(holders);
    await this.pair.catchUp();
    return holders;
  }

  untilRenewed(holders: Holder[]): Promise<void> {
    const before = holders.map(({ source }) => source.counters.renewals);
    const renewed = () => holders.every(({ source }, index) => source.counters.renewals > before[index]!);
    return this.until(renewed, 'A holder did not renew.');
  }

  /** Until every holder has had a few turns. */
  untilMinted(): Promise<void> {
    const { count } = this.ids;
    return this.until(() => this.ids.count > count + 10 * this.#minting.size, 'Nothing was minted.');
  }

  untilNumbersFlow(): Promise<void> {
    const { count } = this.numbers;
    return this.until(() => this.numbers.count > count + 500, 'The counter did not go on.');
  }

  /** The worst case: a new process starts as soon as any node looks free on the replica. The list grows. */
  startNewcomers(via: { url: string } = this.address, most = Infinity): Holder[] {
    const newcomers: Holder[] = [];
    // One connection watches for them all, since a login for each look would cost more than the scenario.
    const watcher = this.store(this.pair.replica);
    const startOne = async () => {
      const holder = await this.tryHolder({ store: this.store(via), acquireTimeoutMs: 0 });
      if (holder) newcomers.push(holder);
    };
    const startForFreeNodes = async () => {
      const { nodes } = this.settings;
      const snapshot = await watcher.read('default', 0, nodes - 1).catch(unlessPassing);
      const held = snapshot?.rows.filter(({ reservedUntil }) => reservedUntil > Date.now()).length ?? nodes;
      await Promise.all(Array.from({ length: Math.min(nodes - held, most - newcomers.length) }, startOne));
      await sleep(LOOK_EVERY_MS);
    };
    this.#repeat(startForFreeNodes, () => watcher.close());
    return newcomers;
  }

  /** Undefined if no node came free, or the database could not be reached. */
  tryHolder(options: OpenOptions): Promise<Holder | undefined> {
    return this.startHolder(options).catch(unlessPassing);
  }

  /** Opens the counter. Its segments hold 100 numbers. */
  async openCounter({ core = Core, store = this.store(this.address, core) }: OpenOptions = {}) {
    const onError = ({ message }: Error) => void this.warnings.push(message);
    const counter = await core.openSegments({ store, name: this.name, step: 100, maxStep: 100, onError });
    this.#counters.add(counter);
    return counter;
  }

  async draw(counter: Segments, count: number): Promise<void> {
    for (const number of await counter.take(count)) this.numbers.record(number);
  }

  /** Draws until the counter is closed, and goes on after an outage. */
  keepDrawing(counter: Segments): void {
    this.#repeat(async () => {
      if (this.#counters.has(counter)) await this.draw(counter, 25).catch(unlessPassing);
      await sleep(MINT_EVERY_MS);
    });
  }

  async closeCounters(): Promise<void> {
    const counters = [...this.#counters];
    this.#counters.clear();
    await Promise.all(counters.map((counter) => counter.close()));
  }

  async closeHolders(): Promise<void> {
    const holders = [...this.#minting];
    this.#minting.clear();
    await Promise.all(holders.map(({ source }) => source.close()));
  }

  /** The primary dies. If it `vanishes`, its clients' sockets stay open and silent. */
  async losePrimary(how: 'killed' | 'vanishes'): Promise<void> {
    this.address.moveTo(undefined);
    if (how === 'vanishes') this.address.abandon();
    await this.pair.primary.crash();
  }

  moveAddress(): void {
    this.address.moveTo(this.pair.replica.url);
  }

  async clear(): Promise<void> {
    this.#over = true;
    clearInterval(this.#timer);
    await Promise.all(this.#background);
    await Promise.all([this.closeHolders(), this.closeCounters()]);
    this.address.close();
    process.off('warning', this.#noteWarning);
  }

  readonly #noteWarning = ({ message }: Error) => {
    if (message.includes(this.name)) this.warnings.push(message);
  };

  #mint(): void {
    for (const holder of this.#minting) {
      try {
        this.ids.record(holder.source.next());
        this.ids.record(holder.source.next());
      } catch {
        holder.stalls++;
      }
    }
  }

  #repeat(action: () => Promise<void>, atEnd?: () => Promise<void>): void {
    const loop = async () => {
      while (!this.#over) await action();
    };
    this.#background.push(
      loop()
        .finally(atEnd)
        .catch((error: Error) => void this.problems.push(error.message)),
    );
  }
}

/**
 * A tick has four IDs, and its sequence starts at 0 or 1. So two holders of one node who each mint twice in a tick
 * always repeat an ID, where in the default layout they would need bad luck or heavy load.
 */
function collidingLayout(core: typeof Core, nodes: number) {
  return core.defineLayout({
    epoch: core.defaultLayout.epoch,
    tickMs: 1,
    fields: [
      { name: 'time', bits: 41 },
      { name: 'datacenter', bits: 1 },
      { name: 'worker', bits: Math.log2(nodes) },
      { name: 'sequence', bits: 2 },
    ],
  });
}

/** Throws any error that an application should not meet in a failover. */
function unlessPassing(error: Core.SnowleaseError): undefined {
  if (!['NO_FREE_NODE', 'STORE_UNAVAILABLE', 'CLOSED'].includes(error.code)) throw error;
}
