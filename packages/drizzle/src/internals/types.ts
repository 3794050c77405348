// Drizzle's only hook, `$defaultFn`, cannot wait or see its row, so this folder replaces methods of one database's
// dialect and sessions. These are the undocumented parts that it uses. test/drizzle/internals.test.ts notices a change.
import type { AdapterState, Driver, MysqlReply, Row, RunSql } from '@snowlease/core/adapter/internal';
import type { Column, Query, SQL, Table } from 'drizzle-orm';

export const SUPPORTED = 'Drizzle 0.45 and 1.0';

export interface Database {
  readonly dialect: Dialect;
  readonly session: Session;
  readonly resultKind?: 'sync' | 'async';
  /** 0.45 has `fullSchema`, and 1.0 has `relations`. */
  readonly _?: { fullSchema?: Row; relations?: Record<string, { table: unknown }> };
  /** These two are set by `withReplicas`. */
  readonly $primary?: Database;
  readonly $replicas?: Database[];
  insert(...args: unknown[]): { values(rows: unknown): Builder };
  transaction(work: (transaction: Database) => unknown, config?: unknown): unknown;
  batch(builders: Builder[]): Promise<unknown>;
}

export interface Builder {
  _prepare(): Prepared;
  then(resolve: () => unknown, reject: () => unknown): Promise<unknown>;
}

export interface Session {
  readonly client: object;
  prepareQuery(this: Session, query: Query, ...rest: unknown[]): Prepared;
}

/** Each of these copies the query's `params` before it first waits. Only SQLite has more than `execute`. */
export interface Prepared extends Record<RunMethod, (placeholders?: Row) => unknown> {
  getQuery(): Query;
}

export type RunMethod = 'execute' | 'run' | 'all' | 'get' | 'values';

export interface Dialect {
  /** Only in 0.45, where a column may have no name of its own. */
  readonly casing?: { getColumnCasing(column: object): string };
  /** Only in 1.0. */
  readonly codecs?: {
    get(column: Column, use: string, override?: string): ((stored: unknown) => unknown) | undefined;
  };
  escapeName(name: string): string;
  escapeParam(index: number): string;
  sqlToQuery(sql: SQL, source?: unknown): Query;
  buildSelection(fields: { field: unknown }[], options?: unknown): SQL;
  buildUpdateSet(table: Table, set: Row): SQL;
  /** MySQL's gives an object. */
  buildInsertQuery(insert: Insert): SQL | { sql: SQL };
}

export interface Insert {
  readonly table: Table;
  /** By property. In 0.45 each value is SQL or a `Param`. Not a list if the rows come from a query. */
  readonly values: Row[] & { getSelectedFields?(): Row };
  readonly select?: boolean;
  readonly columnList?: string[];
  readonly ignore?: boolean;
  /** SQLite has a list. */
  readonly onConflict?: SQL | SQL[];
  readonly returning?: unknown[];
}

/** What a MySQL insert needs beyond its IDs. `run` is on the session that runs it. */
export interface InsertHooks {
  /** May refuse it before it is sent. */
  readonly check?: (run: RunSql) => Promise<void>;
  /** With `$returningId`: the argument of `prepareQuery` with which Drizzle 0.45 would work the IDs out. */
  readonly selection?: unknown;
  /** With `$returningId`: what the insert resolves to. `taken` has the new IDs, by what stood for each. */
  readonly resultOf?: (
    reply: [MysqlReply],
    run: { taken: Map<unknown, unknown>; placeholders: Row | undefined; run: RunSql },
  ) => Promise<Row[]>;
}

/** Shared by the hooks of one database. */
export interface Context {
  readonly state: AdapterState;
  /** Undefined for a driver that the kit does not know, such as one over HTTP. */
  readonly driver: Driver | undefined;
  readonly dialect: Dialect;
  readonly isSynchronous: boolean;
  /** By an insert's SQL, and then by the query that is made of it. */
  readonly hooks: WeakMap<object, InsertHooks>;
  /** The sessions that have served a transaction. */
  readonly transactions: WeakSet<object>;
}
