// Knex has no hooks, so this folder subclasses its client, runner and query compiler. These are the undocumented
// parts that it uses. They are checked at set-up, and test/knex/internals.test.ts notices when one changes meaning.
import type {
  AdapterState,
  ConnectingDriver,
  ListedTables,
  QueryScope,
  Row,
} from '@snowlease/core/adapter/internal';
import type { Knex } from 'knex';
import type { EventEmitter } from 'node:events';

export const SUPPORTED = 'Knex 3, from 3.0.1 on';

export type Class<Instance> = new (...args: unknown[]) => Instance;
export type Stream = EventEmitter & { readonly destroyed: boolean };
export type Connection = { readonly __knex__disposed?: unknown };

export interface Builder {
  readonly _single: Compiler['single'];
  readonly _statements: Clause[];
  readonly _method?: string;
  queryContext(): unknown;
}

export interface Client {
  readonly driverName?: string;
  readonly transacting?: boolean;
  readonly config: Knex.Config & { connectionPool?: object };
  /** The driver's module, which has one of these. */
  readonly driver: { Client: new (settings: object) => object; createConnection(settings: object): object };
  readonly pool?: { readonly used?: { resource: { inTransaction?: boolean } }[] };
  getPoolSettings(pool: unknown): { create(): Promise<object> };
  raw(sql: string, bindings: unknown[]): Knex.Raw;
  queryBuilder(): Knex.QueryBuilder & Builder;
  parameter(value: unknown, builder: unknown, holder: unknown): string;
  queryCompiler(builder: Builder, bindings?: unknown[]): Compiler;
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
  single: Partial<Record<'table' | 'using' | 'updateFrom' | 'returning' | 'insert' | 'upsert', unknown>> & {
    onConflict?: string[] | object | true;
    schema?: string;
    as?: string;
    ignore?: boolean;
    merge?: { updates?: string[] | Row };
  };
  toSQL(method?: string, timeZone?: string): Statement;
  having(): string;
  withWrapped(clause: { alias: string }): string;
  _prepInsert(rows: unknown): string | { columns: string[]; values: unknown[][] };
  _prepUpdate(values?: Row): unknown;
}

export type Clause = Partial<
  Record<'column' | 'value' | 'table' | 'not' | 'asColumn' | 'distinctOn' | 'columnList', unknown>
> &
  Partial<Record<'grouping' | 'operator' | 'type' | 'method' | 'alias' | 'schema', string>>;

export interface Statement {
  sql: string;
  bindings?: unknown[];
  options?: Row;
  response?: unknown;
  output?: (reply: never) => unknown;
}

/** For the adapter's own statements, whatever mysql2's settings are. */
export const PLAIN_ROWS = { rowsAsArray: false, nestTables: false };

/** The rows of a statement that has run, which Knex keeps in the form that each driver gives. */
export function rowsOf({ response }: Statement, dialect: ConnectingDriver['dialect']): Row[] {
  const reply = response as Row[] & [Row[]] & { rows: Row[] };
  return dialect === 'postgres' ? reply.rows : dialect === 'mysql' ? reply[0] : reply;
}

/** One execution of a builder, and what compiling it found out. */
export interface Run {
  readonly builder: object;
  scope?: QueryScope;
  /** Its values hold a `PendingId`. */
  needsIds?: boolean;
  /** It is an ignoring insert that gets no IDs. */
  unfilled?: ReturnType<ListedTables['unfilledKey']>;
  insertResult?: (runner: Runner, reply: never) => unknown;
}

/** Shared by the classes that extend one instance. */
export interface Context {
  readonly state: AdapterState;
  readonly driver: ConnectingDriver;
  /** The listed tables, named as this client's `wrapIdentifier` names them. */
  tablesOf(client: Client): ListedTables;
  readonly scopes: WeakMap<Statement, QueryScope>;
  /** The connection of the first built query outside a migration, until the tables have been looked for on it. */
  firstQueried?: Connection | false;
  /** These two are set only while Knex compiles, which it does synchronously. */
  run?: Run | undefined;
  scope?: QueryScope | undefined;
}
