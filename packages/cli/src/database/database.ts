import { SnowleaseError, type LeaseStore, type StoreOptions } from '@snowlease/core';
import { LeaseInspector, type DialectName } from '@snowlease/core/inspect';
import { errorCodeOf, MintingInspector, sqlDialects, type Dialect } from '@snowlease/core/internal';
import { describeError } from '../exit.js';
import { connectionError } from './connection-error.js';
import { DRIVERS, type Connection, type Row } from './drivers.js';
import type { Target } from './target.js';
import { withSettings, inTransaction, type Settings, type TransactionOptions } from './transaction.js';
import { withTimeout } from './timeout.js';
import { loginOf, type Login } from './tls/login.js';

export const LEASE_TABLES = ['snowlease_namespace', 'snowlease_worker'] as const;
export type LeaseTable = (typeof LEASE_TABLES)[number];

const TIMEOUT_MS = 5000;

/** Runs `work` on one session. `timeoutMs` limits the wait for each statement's reply. */
export async function withDatabase<Result>(
  target: Target,
  work: (database: Database) => Promise<Result>,
  { timeoutMs = TIMEOUT_MS } = {},
): Promise<Result> {
  const driver = DRIVERS[target.dialect];
  const connection = await driver.connect(loginFor(target), TIMEOUT_MS).catch((error: unknown) => {
    throw connectionError(target, error);
  });
  try {
    return await work(new Database(target, connection, timeoutMs));
  } finally {
    // Not awaited, since the server may have gone silent.
    connection.close().catch(() => {});
  }
}

/** The same with one session on each database. */
export function withDatabases<Result>(
  [first, ...others]: readonly Target[],
  work: (databases: Database[]) => Promise<Result>,
  options: { timeoutMs?: number },
): Promise<Result> {
  if (!first) return work([]);
  return withDatabase(
    first,
    (database) => withDatabases(others, (rest) => work([database, ...rest]), options),
    options,
  );
}

export function openStore(target: Target, options: StoreOptions): Promise<LeaseStore> {
  return DRIVERS[target.dialect].openStore(loginFor(target), { ...options, leaseSchema: target.leaseSchema });
}

function loginFor({ dialect, url, authMethods }: Target): Login {
  return { ...loginOf(url, DRIVERS[dialect].tlsDefaults), authMethods };
}

/** One session. Unlike core's store, it creates no table or row by itself. */
export class Database {
  readonly dialect: DialectName;
  /** Quoting, literals and classes of error. */
  readonly sql: Dialect;
  readonly leaseSchema: string | undefined;
  /** PostgreSQL: the URL's schema, which is then the whole search path of every statement. */
  readonly schema: string | undefined;
  /** Reads the leases and the pinned namespaces. */
  readonly inspector: LeaseInspector;
  /** Reads what `install` has put in the database. */
  readonly minting: MintingInspector;
  readonly #connection: Connection;
  readonly #timeoutMs: number;
  #isInTransaction = false;

  constructor({ dialect, leaseSchema, schema }: Target, connection: Connection, timeoutMs: number) {
    this.dialect = dialect;
    this.leaseSchema = leaseSchema;
    this.schema = schema;
    this.inspector = new LeaseInspector(dialect, (sql) => this.#readWithLockLimit(sql), { leaseSchema });
    this.minting = new MintingInspector(
      dialect,
      {
        run: (sql) => this.#readWithLockLimit(sql),
        withFreshStatistics: (work) => this.withFreshStatistics(work),
      },
      leaseSchema,
    );
    this.sql = sqlDialects[dialect];
    this.#connection = connection;
    this.#timeoutMs = timeoutMs;
  }

  /** A name, or a qualified one. Parts that are undefined are left out. */
  quote(...parts: (string | undefined)[]): string {
    return this.sql.quote(...parts);
  }

  table(name: LeaseTable): string {
    return this.quote(this.leaseSchema, name);
  }

  /** Placeholders are `?`, outside quoted names and constants. */
  select(sql: string, values: unknown[] = []): Promise<Row[]> {
    return this.run(sql, values).catch((error: unknown) => {
      throw this.readError(error);
    });
  }

  /** Unlike `select`, it rejects with the driver's own error. */
  run(sql: string, values: unknown[] = []): Promise<Row[]> {
    return this.#inSchema(() => this.#query(sql, values));
  }

  /** For a user's own SQL: runs exactly one statement, and gives the number of rows that it matched or returned. */
  execute(sql: string): Promise<number> {
    return this.#inSchema(() => withTimeout(this.#connection.execute(sql), this.#timeoutMs));
  }

  /** Commits `work`, or rolls it back. Its settings end with it, so that a pooled session is left as it was. */
  transaction<Result>(options: TransactionOptions, work: () => Promise<Result>): Promise<Result> {
    return inTransaction(this.#session, this.#withSchema(options), () => this.#marked(work));
  }

  /** For definitions. On PostgreSQL this is a transaction too. MySQL commits each by itself, and then restores the settings. */
  withSettings<Result>(settings: Settings, work: () => Promise<Result>): Promise<Result> {
    return withSettings(this.#session, this.#withSchema(settings), () => this.#marked(work));
  }

  /** Otherwise MySQL's catalog gives sizes and counters that are up to a day old. MariaDB keeps no such cache. */
  async withFreshStatistics<Result>(work: () => Promise<Result>): Promise<Result> {
    const [row] = this.dialect === 'mysql' ? await this.run('SELECT VERSION() AS version') : [];
    if (!row || String(row.version).includes('MariaDB')) return work();
    return this.withSettings({ settings: { information_schema_stats_expiry: 0 } }, work);
  }

  errorCode(error: unknown): ReturnType<typeof errorCodeOf> {
    return errorCodeOf(this.sql.classify(error));
  }

  /** Asks MySQL whether a statement would be allowed, without running it. Unlike the grant tables, this counts roles. */
  async checkStatement(sql: string): Promise<'allowed' | 'denied' | 'missing'> {
    try {
      await withTimeout(this.#connection.prepare!(sql), this.#timeoutMs);
      return 'allowed';
    } catch (error) {
      const code = this.errorCode(error);
      if (code === 'STORE_UNAVAILABLE') throw this.readError(error);
      return code === 'TABLE_MISSING' ? 'missing' : 'denied';
    }
  }

  /** Unix milliseconds, by the database's clock. */
  now(): Promise<number> {
    return this.inspector.now();
  }

  /** For the statements that begin and end a transaction. */
  get #session() {
    return { sql: this.sql, run: (sql: string) => this.#query(sql, []) };
  }

  #withSchema<Options extends Settings>(options: Options): Options {
    if (this.schema === undefined) return options;
    return { ...options, settings: { search_path: this.schema, ...options.settings } };
  }

  /** A pooler would refuse the search path at login, and pass one that was set for the session on to others. */
  #inSchema<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.schema === undefined || this.#isInTransaction ? work() : this.transaction({}, work);
  }

  async #marked<Result>(work: () => Promise<Result>): Promise<Result> {
    const before = this.#isInTransaction;
    this.#isInTransaction = true;
    try {
      return await work();
    } finally {
      this.#isInTransaction = before;
    }
  }

  /** PostgreSQL goes on waiting for a lock after its client has gone, so each run of a scheduled job would leave a session. */
  #readWithLockLimit(sql: string): Promise<Row[]> {
    if (this.dialect !== 'postgres' || this.#isInTransaction) return this.run(sql);
    return this.transaction({ lockWaitMs: Math.ceil(this.#timeoutMs * 0.8) }, () => this.run(sql));
  }

  #query(sql: string, values: unknown[]): Promise<Row[]> {
    return withTimeout(this.#connection.query(sql, values), this.#timeoutMs);
  }

  readError(error: unknown): SnowleaseError {
    const message = `Could not read from the database (${describeError(error)}). "snowlease doctor" checks the grants.`;
    return new SnowleaseError(this.errorCode(error), message);
  }
}
