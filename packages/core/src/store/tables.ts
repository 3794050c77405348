import { SnowleaseError } from '../error.js';
import { invalidOption, refuseUnknownOptions, wholeNumber } from '../validate.js';
import type { SqlResult, SqlValue } from './connection.js';
import type { SqlDialect } from './dialects/sql-dialect.js';
import { explain, isRefusal, reasonOf } from './explain.js';
import { Schema, TABLE_NAMES, type TableName } from './schema.js';
import { ConnectionLost, type Session } from './session.js';

export interface StoreOptions {
  /** The lease tables' schema. Default `snowlease` on PostgreSQL, and the connection's database elsewhere. */
  leaseSchema?: string;
  /** Whether to create the lease tables when they are missing. Default true. */
  createTables?: boolean;
  /** How long to wait for a connection, and for each statement. The first login gets six times this. Default 5,000. */
  statementTimeoutMs?: number;
}

export const STORE_OPTIONS = [
  'leaseSchema',
  'createTables',
  'statementTimeoutMs',
] as const satisfies (keyof StoreOptions)[];

export const STATEMENT_TIMEOUT_MS = 5000;

/** What carries statements to the server. Their placeholders are `?`. */
export interface Channel extends Pick<Session, 'query'>, Partial<Pick<Session, 'reconnect' | 'close'>> {
  /** Whether it must be used only while a caller waits. */
  readonly isOnDemand?: boolean;
}

/** How often a statement is sent while the server keeps rolling it back for a conflict with another. */
const CONFLICT_TRIES = 4;

/** Runs statements on the lease tables. It creates a table that is missing, and repeats what is safe to repeat. */
export class LeaseTables {
  readonly dialect: SqlDialect;
  readonly timeoutMs: number;
  readonly #schema: Schema;
  readonly #channel: Channel;
  readonly #mayCreate: boolean;

  constructor(dialect: SqlDialect, options: StoreOptions, channelFor: (timeoutMs: number) => Channel) {
    refuseUnknownOptions(options, STORE_OPTIONS);
    const { leaseSchema, createTables = true, statementTimeoutMs = STATEMENT_TIMEOUT_MS } = options;
    if (typeof createTables !== 'boolean') throw invalidOption('createTables', 'true or false', createTables);

    this.dialect = dialect;
    this.timeoutMs = wholeNumber('statementTimeoutMs', statementTimeoutMs, 1, 600_000);
    this.#schema = new Schema(dialect, leaseSchema);
    this.#mayCreate = createTables;
    this.#channel = channelFor(this.timeoutMs);
  }

  get schemaName(): string | undefined {
    return this.#schema.name;
  }

  get isOnDemand(): boolean {
    return this.#channel.isOnDemand === true;
  }

  qualify(table: TableName): string {
    return this.#schema.qualify(table);
  }

  /** For any statement that does no more when it is sent twice. */
  async select(table: TableName, sql: string, values: SqlValue[]): Promise<SqlResult['rows']> {
    const run = () => this.#run(table, sql, values);
    try {
      const { rows } = await run().catch((error: unknown) => {
        if (error instanceof ConnectionLost) return run();
        throw error;
      });
      return rows;
    } catch (error) {
      throw this.#explain(table, error);
    }
  }

  /** What the statement returned, if it changed one row. Undefined if it certainly did not. */
  async write(table: TableName, sql: string, values: SqlValue[]): Promise<SqlResult['rows'] | undefined> {
    const wins = () =>
      this.#run(table, sql, values).then(
        ({ rows, affectedRows }) => (affectedRows === 1 ? rows : undefined),
        (error: unknown) => {
          if (this.#isLost(error)) return undefined;
          throw error;
        },
      );
    try {
      return await wins().catch(async (error: unknown) => {
        // A write applies once at most, so it can be sent again. But if it then loses, it may have lost to itself.
        const rows = error instanceof ConnectionLost && (await wins());
        if (rows) return rows;
        throw error;
      });
    } catch (error) {
      throw this.#explain(table, error);
    }
  }

  async reconnect(maxAgeMs: number): Promise<void> {
    const keepsOld = (error: unknown) => isRefusal(this.dialect, error);
    try {
      await this.#channel.reconnect?.(maxAgeMs, keepsOld);
    } catch (error) {
      const { message, cause } = this.#explain('snowlease_worker', error);
      if (!keepsOld(error)) throw new SnowleaseError('STORE_UNAVAILABLE', message, { cause });
      const kept =
        'The lease goes on over its old connection, and can follow a new primary only once a login works.';
      throw new SnowleaseError('STORE_DENIED', `${message} ${kept}`, { cause });
    }
  }

  async close(): Promise<void> {
    await this.#channel.close?.();
  }

  async #run(table: TableName, sql: string, values: SqlValue[]): Promise<SqlResult> {
    // A statement that joins two tables may find each of them missing in turn.
    const uncreated = new Set([
      table,
      ...TABLE_NAMES.filter((name) => sql.includes(` ${this.qualify(name)} `)),
    ]);
    for (;;) {
      try {
        return await this.#query(sql, values);
      } catch (error) {
        const missing = namedIn(error) ?? [...uncreated][0];
        if (!this.#mayCreate || !this.#isMissing(error) || !missing || !uncreated.delete(missing))
          throw error;
        await this.#create(missing, error);
      }
    }
  }

  async #query(sql: string, values: SqlValue[]): Promise<SqlResult> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.#channel.query(sql, values);
      } catch (error) {
        if (tries === CONFLICT_TRIES || this.dialect.classify(error) !== 'conflict') throw error;
      }
    }
  }

  /** `cause` is the error that showed the table to be missing. */
  async #create(table: TableName, cause: unknown): Promise<void> {
    if (await this.dialect.isClusterWorker?.((sql) => this.#query(sql, []))) {
      throw new SnowleaseError(
        'UNSUPPORTED',
        `This server is a Citus worker, where ${this.#schema.qualify(table)} would be a table of its own, and grant ` +
          'the same nodes as the others. Lease from the coordinator, or make the lease tables reference tables there.',
      );
    }
    // Only if it must be, because CREATE SCHEMA needs a grant on the whole database even where the schema exists.
    const lacksSchema = (error: unknown) => this.dialect.classify(error) === 'missing-schema';
    const createBoth = async () => {
      for (const sql of [...this.#schema.createSchema(), this.#schema.createTable(table)])
        await this.#define(sql);
    };
    try {
      if (lacksSchema(cause)) return await createBoth();
      await this.#define(this.#schema.createTable(table)).catch((error: unknown) => {
        if (!lacksSchema(error)) throw error;
        return createBoth();
      });
    } catch (error) {
      if (this.dialect.classify(error) !== 'denied') throw error;
      throw this.#missing(table, `this user lacks the CREATE grant to make it (${reasonOf(error)})`, error);
    }
  }

  async #define(sql: string): Promise<void> {
    await this.#query(sql, []).catch((error: unknown) => {
      // Losing the race to create something is as good as winning it.
      if (!this.#isLost(error)) throw error;
    });
  }

  #isLost(error: unknown): boolean {
    const failure = this.dialect.classify(error);
    return failure === 'duplicate' || failure === 'conflict';
  }

  #isMissing(error: unknown): boolean {
    const failure = this.dialect.classify(error);
    return failure === 'missing-table' || failure === 'missing-schema';
  }

  #missing(table: TableName, why: string, cause: unknown): SnowleaseError {
    return new SnowleaseError(
      'TABLE_MISSING',
      `The lease table ${this.#schema.qualify(table)} does not exist, and ${why}. ` +
        'Run the statements of leaseTablesSql() in a migration.',
      { cause },
    );
  }

  #explain(table: TableName, error: unknown): SnowleaseError {
    return !this.#mayCreate && this.#isMissing(error)
      ? this.#missing(namedIn(error) ?? table, `createTables is false (${reasonOf(error)})`, error)
      : explain(this.dialect, this.#schema.qualify(table), error);
  }
}

function namedIn(error: unknown): TableName | undefined {
  const named = TABLE_NAMES.filter((name) => reasonOf(error).includes(name));
  // An error that quotes its statement names them all.
  return named.length === 1 ? named[0] : undefined;
}
