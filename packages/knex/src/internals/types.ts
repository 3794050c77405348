// Knex has no hooks, so this folder subclasses its client, runner and query compiler. These are the undocumented
// parts that it uses. They are checked at set-up, and test/knex/internals.test.ts notices when one changes meaning.
import type { AdapterDriver, Attachment, ListedTables } from '@snowlease/core/adapter';
import type { QueryScope, Row, StatementNotes } from '@snowlease/core/adapter';
import type { Knex } from 'knex';
import type { EventEmitter } from 'node:events';

export const SUPPORTED = 'Knex 3, from 3.0.1 on';

export type Class<Instance> = new (...args: unknown[]) => Instance;
export type Stream = EventEmitter & { readonly destroyed: boolean };
export type Connection = { readonly __knex__disposed?: unknown };
export type Builder = { readonly _single: Compiler['single']; queryContext(): unknown };

export interface Client {
  readonly driverName?: string;
  readonly transacting?: boolean;
  readonly config: Knex.Config & { connectionPool?: object };
  /** The driver's module, such as `pg`. */
  readonly driver: object;
  readonly pool?: { readonly used?: { resource: { inTransaction?: boolean } }[] };
  getPoolSettings(pool: unknown): { create(): Promise<object> };
  raw(sql: string, bindings: unknown[]): Knex.Raw;
  queryBuilder(): Knex.QueryBuilder;
  queryCompiler(builder: object, bindings?: unknown[]): Compiler;
  runner(builder: object): Runner;
  query(connection: Connection, statement: Statement | string): Promise<unknown>;
  stream(connection: Connection, statement: Statement, stream: Stream, options?: Row): Promise<unknown>;
  _query(connection: object, statement: Statement): Promise<unknown>;
  _stream(connection: object, statement: Statement, stream: Stream, options?: Row): Promise<unknown>;
  releaseConnection(connection: Connection): Promise<void>;
  destroy(callback?: (error?: unknown) => void): Promise<void>;
}

export interface Runner {
  readonly client: Client;
  readonly builder: object;
  readonly connection: Connection;
  ensureConnection(use: (runner: Runner, params: unknown) => unknown, params: unknown): Promise<unknown>;
  query(statement: Statement): Promise<unknown>;
}

export interface Compiler {
  readonly client: Client;
  readonly builder: Builder;
  readonly formatter: { wrap(name: string): string };
  readonly method: string;
  readonly grouped: Partial<Record<'columns' | 'join', Clause[]>>;
  single: Partial<Record<'table' | 'using' | 'updateFrom' | 'returning' | 'onConflict', unknown>> & {
    schema?: string;
    as?: string;
    ignore?: boolean;
    merge?: { updates?: string[] | Row };
  };
  toSQL(method?: string, timeZone?: string): Statement;
  withWrapped(clause: { alias: string; columnList?: string[] }): string;
  _prepInsert(rows: unknown): string | { columns: string[]; values: unknown[][] };
  _prepUpdate(values?: Row): unknown;
}

export type Clause = Partial<
  Record<'column' | 'value' | 'table' | 'operator' | 'not' | 'asColumn' | 'distinctOn', unknown>
> &
  Partial<Record<'type' | 'method' | 'alias' | 'schema', string>>;

export interface Statement {
  sql: string;
  bindings?: unknown[];
  options?: Row;
  response?: unknown;
  output?: (reply: never) => unknown;
}

/** One execution of a builder. */
export interface Run extends StatementNotes {
  readonly builder: object;
  insertResult?: (runner: Runner, reply: never) => unknown;
}

/** Shared by the classes that extend one instance. */
export interface Context {
  readonly attachment: Attachment;
  readonly driver: AdapterDriver;
  /** The listed tables, named as this client's `wrapIdentifier` names them. */
  tablesOf(client: Client): ListedTables;
  /** For statements whose results or bindings need it. */
  readonly runs: WeakMap<Statement, Run>;
  /** The connection of the first built query outside a migration, until the tables have been looked for on it. */
  firstQueried?: Connection | false;
  /** These two are set only while Knex compiles, which it does synchronously. */
  run?: Run | undefined;
  scope?: QueryScope | undefined;
}
