import { expect, onTestFinished, vi } from 'vitest';
import { A, B } from '../support/ids.ts';
import { openApp, type App, type AppConfig } from './app.ts';
import type { SharedDatabases } from './databases.ts';

/** Two IDs that are one number: it prints as the first, and its value is the second. A check of either alone passes one. */
export const LOOKALIKES = ['319807291392151550', '319807291392151552'];
export const ORDER_OF_A = '319807291392151561';
export const ORDER_OF_B = '319807291392151562';

/** One fixture on one server, with tables that are empty at the start of each case. */
export class Stage {
  /** What the shared application has sent in this case. */
  readonly statements: string[] = [];
  readonly #apps: App[] = [];
  #shared: Promise<App> | undefined;

  constructor(
    readonly fixture: string,
    readonly databases: SharedDatabases,
  ) {}

  get server() {
    return this.databases.server;
  }

  get database() {
    return this.databases.main;
  }

  /** In any of its versions and modes. */
  get isPrisma(): boolean {
    return this.orm === 'prisma';
  }

  /** The ORM's name, without its variant. */
  get orm(): string {
    return this.fixture.split('-')[0]!;
  }

  get config(): AppConfig {
    return { url: this.database.url, dialect: this.server.dialect };
  }

  async reset() {
    this.statements.length = 0;
    await this.database.sql('DELETE FROM customers');
  }

  /** One application for all the cases that look at neither its set-up nor its lease, which has a namespace to itself. */
  shared(): Promise<App> {
    const onQuery = (sql: string) => this.statements.push(sql);
    return (this.#shared ??= openApp(this.fixture, {
      ...this.config,
      onQuery,
      notes: true,
      options: { namespace: 'shared' },
    }));
  }

  async closeShared() {
    await (await this.#shared)?.close();
  }

  /** The application is closed when the case ends. */
  async open(config: Partial<AppConfig> = {}): Promise<App> {
    const app = await openApp(this.fixture, { ...this.config, ...config });
    let closing;
    const closingOnce = new Proxy(app, {
      get: (target, key) => (key === 'close' ? () => (closing ??= target.close()) : target[key]),
    });
    this.#apps.push(closingOnce);
    return closingOnce;
  }

  async closeApps() {
    for (const app of this.#apps.splice(0)) await app.close();
  }

  /** As the database has them, read past the ORM. */
  stored(table: string) {
    return this.database.sql(`SELECT * FROM ${table} ORDER BY id`);
  }

  heldNodes(namespace = 'default') {
    const where = `namespace = '${namespace}' AND holder IS NOT NULL`;
    return this.database.sql(`SELECT * FROM ${this.database.workerTable} WHERE ${where}`);
  }

  /** Customers A and B, each with an order whose `ref_id` is that customer's ID. */
  async seedTwins() {
    await this.database.sql(
      `INSERT INTO customers (id, email) VALUES (${A}, 'a'), (${B}, 'b')`,
      `INSERT INTO orders (id, customer_id, label, ref_id, amount)
       VALUES (${ORDER_OF_A}, ${A}, 'of a', ${A}, 12), (${ORDER_OF_B}, ${B}, 'of b', ${B}, NULL)`,
    );
  }
}

export const customers = (count: number) =>
  Array.from({ length: count }, (_, index) => ({ email: `c${index}` }));

/** Like `expect.poll`, for states that take a few milliseconds to reach. */
export const soon = <Value>(read: () => Value) => expect.poll(read, { interval: 5 });

/** What a client of the application's API would receive. `amount` is no ID, so a bigint there is the application's to convert. */
export const overTheWire = (value: unknown) =>
  JSON.parse(
    JSON.stringify(value, (key, item) =>
      key === 'amount' && typeof item === 'bigint' ? String(item) : item,
    ),
  );

/** Silences the process's warnings for one test. The function gives those so far that have this code. */
export function warningsWith(code: string): () => string[] {
  const spy = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
  onTestFinished(() => spy.mockRestore());
  return () =>
    spy.mock.calls.filter(([, details]) => details?.['code'] === code).map(([message]) => String(message));
}

/** A source whose IDs count up from A, and that records the size of each batch. */
export function countingSource() {
  let next = BigInt(A);
  const batches: number[] = [];
  return {
    batches,
    async take(count: number) {
      batches.push(count);
      return Array.from({ length: count }, () => next++);
    },
  };
}
