import { SnowleaseError } from '../error.js';
import { invalidOption, refuseUnknownOptions, wholeNumber } from '../validate.js';
import type { Connector, SqlResult, SqlValue } from './connection.js';
import type { SqlDialect } from './dialects/sql-dialect.js';
import { explain, isRefusal, reasonOf } from './explain.js';
import { Schema, type TableName } from './schema.js';
import { ConnectionLost, Session } from './session.js';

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

/** Builds a statement from the qualified name of its table. */
type Statement = (table: string) => string;

/** How often a statement is sent while the server keeps rolling it back for a conflict with another. */
const CONFLICT_TRIES = 4;

/** Runs statements on the lease tables. It creates a table that is missing, and repeats what is safe to repeat. */
export class LeaseTables {
  readonly dialect: SqlDialect;
  readonly timeoutMs: number;
  readonly #schema: Schema;
  readonly #session: Session;
  readonly #mayCreate: boolean;

  constructor(dialect: SqlDialect, connector: Connector, options: StoreOptions) {
    refuseUnknownOptions(options, STORE_OPTIONS);
    const { leaseSchema, createTables = true, statementTimeoutMs = STATEMENT_TIMEOUT_MS } = options;
    if (typeof createTables !== 'boolean') throw invalidOption('createTables', 'true or false', createTables);

    this.dialect = dialect;
    this.timeoutMs = wholeNumber('statementTimeoutMs', statementTimeoutMs, 1, 600_000);
    this.#schema = new Schema(dialect, leaseSchema);
    this.#mayCreate = createTables;
    this.#session = new Session(connector, dialect, this.timeoutMs);
  }

  get schemaName(): string | undefined {
    return this.#schema.name;
  }

  async select(table: TableName, statement: Statement, values: SqlValue[]): Promise<SqlResult['rows']> {
    const run = () => this.#run(table, statement, values);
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

  /** True if the statement changed one row, and false if it certainly did not. */
  async write(table: TableName, statement: Statement, values: SqlValue[]): Promise<boolean> {
    const wins = () =>
      this.#run(table, statement, values).then(
        ({ affectedRows }) => affectedRows === 1,
        (error: unknown) => {
          if (this.#isLost(error)) return false;
          throw error;
        },
      );
    try {
      return await wins().catch(async (error: unknown) => {
        // A write applies once at most, so it can be sent again. But if it then loses, it may have lost to itself.
        if (error instanceof ConnectionLost && (await wins())) return true;
        throw error;
      });
    } catch (error) {
      throw this.#explain(table, error);
    }
  }

  async reconnect(maxAgeMs: number): Promise<void> {
    const keepsOld = (error: unknown) => isRefusal(this.dialect, error);
    try {
      await this.#session.reconnect(maxAgeMs, keepsOld);
    } catch (error) {
      const { message, cause } = this.#explain('snowlease_worker', error);
      if (!keepsOld(error)) throw new SnowleaseError('STORE_UNAVAILABLE', message, { cause });
      const kept =
        'The lease goes on over its old connection, and can follow a new primary only once a login works.';
      throw new SnowleaseError('STORE_DENIED', `${message} ${kept}`, { cause });
    }
  }

  close(): Promise<void> {
    return this.#session.close();
  }

  async #run(table: TableName, statement: Statement, values: SqlValue[]): Promise<SqlResult> {
    const sql = statement(this.#schema.qualify(table));
    try {
      return await this.#query(sql, values);
    } catch (error) {
      if (!this.#mayCreate || !this.#isMissing(error)) throw error;
    }
    await this.#create(table);
    return this.#query(sql, values);
  }

  async #query(sql: string, values: SqlValue[]): Promise<SqlResult> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.#session.query(sql, values);
      } catch (error) {
        if (tries === CONFLICT_TRIES || this.dialect.classify(error) !== 'conflict') throw error;
      }
    }
  }

  async #create(table: TableName): Promise<void> {
    if (await this.dialect.isClusterWorker?.((sql) => this.#query(sql, []))) {
      throw new SnowleaseError(
        'UNSUPPORTED',
        `This server is a Citus worker, where ${this.#schema.qualify(table)} would be a table of its own, and grant ` +
          'the same nodes as the others. Lease from the coordinator, or make the lease tables reference tables there.',
      );
    }
    try {
      await this.#define(this.#schema.createTable(table)).catch(async (error: unknown) => {
        // Only now, because CREATE SCHEMA needs a grant on the whole database even where the schema exists.
        if (this.dialect.classify(error) !== 'missing-schema') throw error;
        for (const sql of this.#schema.createSchema()) await this.#define(sql);
        await this.#define(this.#schema.createTable(table));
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
      ? this.#missing(table, `createTables is false (${reasonOf(error)})`, error)
      : explain(this.dialect, this.#schema.qualify(table), error);
  }
}
