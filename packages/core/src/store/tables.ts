import { SnowleaseError } from '../error.js';
import { invalidOption, refuseUnknownOptions, wholeNumber } from '../validate.js';
import type { Connect, SqlResult, SqlValue } from './connection.js';
import { dialectNamed, type DialectName } from './dialect.js';
import type { Grammar } from './grammar.js';
import { Schema, type TableName } from './schema.js';
import { Session } from './session.js';

export interface StoreOptions {
  /** The lease tables' schema. Default `snowlease` on PostgreSQL, and the connection's database on MySQL. */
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

/** Builds a statement from the qualified name of its table. */
type Statement = (table: string) => string;

/** Runs statements on the lease tables, creating a table that is missing, and explains failures. */
export class Tables {
  readonly grammar: Grammar;
  readonly schema: Schema;
  readonly #session: Session;
  readonly #mayCreate: boolean;

  constructor(dialect: DialectName, connect: Connect, options: StoreOptions) {
    refuseUnknownOptions(options, STORE_OPTIONS);
    const { leaseSchema, createTables = true, statementTimeoutMs = 5000 } = options;
    if (typeof createTables !== 'boolean') throw invalidOption('createTables', 'true or false', createTables);
    const timeoutMs = wholeNumber('statementTimeoutMs', statementTimeoutMs, 1, 600_000);

    this.grammar = dialectNamed(dialect);
    this.schema = new Schema(this.grammar, leaseSchema);
    this.#mayCreate = createTables;
    this.#session = new Session({
      connect,
      timeoutMs,
      onConnect: this.grammar.onConnect,
      leavesConnectionUsable: (error) => this.#isLost(error) || this.#isMissing(error),
    });
  }

  async select(table: TableName, statement: Statement, values: SqlValue[]): Promise<SqlResult['rows']> {
    try {
      return (await this.#run(table, statement, values)).rows;
    } catch (error) {
      throw this.#explain(table, error);
    }
  }

  /** True if the statement changed one row, and false if it certainly did not. */
  async write(table: TableName, statement: Statement, values: SqlValue[]): Promise<boolean> {
    try {
      return (await this.#run(table, statement, values)).affectedRows === 1;
    } catch (error) {
      if (this.#isLost(error)) return false;
      throw this.#explain(table, error);
    }
  }

  close(): Promise<void> {
    return this.#session.close();
  }

  async #run(table: TableName, statement: Statement, values: SqlValue[]): Promise<SqlResult> {
    const sql = this.grammar.placeholders(statement(this.schema.qualify(table)));
    try {
      return await this.#session.query(sql, values);
    } catch (error) {
      if (!this.#mayCreate || !this.#isMissing(error)) throw error;
    }
    await this.#create(table);
    return this.#session.query(sql, values);
  }

  async #create(table: TableName): Promise<void> {
    try {
      await this.#define(this.schema.createTable(table)).catch(async (error: unknown) => {
        // Only now, because CREATE SCHEMA needs a grant on the whole database even where the schema exists.
        if (this.grammar.classify(error) !== 'missing-schema') throw error;
        for (const sql of this.schema.createSchema()) await this.#define(sql);
        await this.#define(this.schema.createTable(table));
      });
    } catch (error) {
      if (this.grammar.classify(error) !== 'denied') throw error;
      throw this.#missing(table, `this user lacks the CREATE grant to make it (${reasonOf(error)})`, error);
    }
  }

  async #define(sql: string): Promise<void> {
    await this.#session.query(sql, []).catch((error: unknown) => {
      // Losing the race to create something is as good as winning it.
      if (!this.#isLost(error)) throw error;
    });
  }

  #isLost(error: unknown): boolean {
    const failure = this.grammar.classify(error);
    return failure === 'duplicate' || failure === 'deadlock';
  }

  #isMissing(error: unknown): boolean {
    const failure = this.grammar.classify(error);
    return failure === 'missing-table' || failure === 'missing-schema';
  }

  #missing(table: TableName, why: string, cause: unknown): SnowleaseError {
    return new SnowleaseError(
      'TABLE_MISSING',
      `The lease table ${this.schema.qualify(table)} does not exist, and ${why}. ` +
        'Run the statements of leaseTablesSql() in a migration.',
      { cause },
    );
  }

  #explain(table: TableName, cause: unknown): SnowleaseError {
    if (cause instanceof SnowleaseError) return cause;
    if (!this.#mayCreate && this.#isMissing(cause)) {
      return this.#missing(table, `createTables is false (${reasonOf(cause)})`, cause);
    }
    const name = this.schema.qualify(table);
    const failure = this.grammar.classify(cause);
    if (failure === 'denied') {
      const message = `This user may not use the lease table (${reasonOf(cause)}). It needs SELECT, INSERT and UPDATE on ${name} and the other snowlease_ tables, and on PostgreSQL USAGE on its schema.`;
      return new SnowleaseError('STORE_DENIED', message, { cause });
    }
    if (failure === 'login') {
      const message = `The lease database refused the connection (${reasonOf(cause)}). Check the user, the password and the database's name.`;
      return new SnowleaseError('STORE_DENIED', message, { cause });
    }
    const message = `A statement on ${name} failed (${reasonOf(cause)}). Check that the primary database is reachable. IDs continue to the end of any reservation, and resume once it answers.`;
    return new SnowleaseError('STORE_UNAVAILABLE', message, { cause });
  }
}

function reasonOf(error: unknown): string {
  // Node reports a refused connection to a name with two addresses as an AggregateError with no message.
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
