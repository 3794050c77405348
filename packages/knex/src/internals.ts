// Knex has no hooks, so this file subclasses its client, runner and query compiler. Every use of their internals,
// and of the drivers', is here. test/knex/internals.test.ts notices when one of them changes.
import { SnowleaseError } from '@snowlease/core';
import { isPglite, type IdSupply } from '@snowlease/core/adapter';
import type { EventEmitter } from 'node:events';
import type { Knex } from 'knex';
import { exactMemberships, exactOperands, type Membership } from './conditions.js';
import { mergeKeepingKey, PendingId, prepareInsert, type Insert } from './insert.js';
import { mysqlInsertResult, type MysqlHeader } from './mysql-insert-result.js';
import { readerFor, type Reader } from './rows.js';
import { parseNamed, Scope, type Named } from './scope.js';
import type { Dialect, Tables } from './tables.js';
import { exactUpdate, isSql, type Row } from './values.js';

type Class<Instance> = new (...args: unknown[]) => Instance;

interface Client {
  readonly driverName?: string;
  readonly transacting?: boolean;
  readonly config: Knex.Config;
  raw(sql: string, bindings: string[]): Knex.Raw;
  queryBuilder(): Knex.QueryBuilder;
  queryCompiler(builder: object, bindings?: unknown[]): Compiler;
  runner(builder: object): Runner;
  query(connection: Connection, statement: Statement | string): Promise<unknown>;
  stream(connection: Connection, statement: Statement, stream: Stream, options?: Row): Promise<unknown>;
  _query(connection: object, statement: Statement): Promise<unknown>;
  _stream(connection: object, statement: Statement, stream: Stream, options?: Row): Promise<unknown>;
  destroy(callback?: (error?: unknown) => void): Promise<void>;
}

interface Runner {
  readonly client: Client;
  readonly builder: object;
  readonly connection: Connection;
  ensureConnection(use: (...args: unknown[]) => unknown, params: unknown): Promise<unknown>;
  query(statement: Statement): Promise<unknown>;
}

interface Compiler {
  readonly client: Client;
  readonly builder: { queryContext(): unknown };
  readonly formatter: { wrap(name: string): string };
  readonly method: string;
  readonly grouped: Partial<Record<'columns' | 'join' | 'with' | 'union', Clause[]>>;
  single: Partial<Record<'table' | 'using' | 'updateFrom' | 'returning' | 'onConflict', unknown>> & {
    schema?: string;
    as?: string;
    insert?: Row | Row[];
    upsert?: Row | Row[];
    ignore?: boolean;
    merge?: { updates?: string[] | Row };
  };
  toSQL(method?: string, timeZone?: string): Statement;
  _prepUpdate(values?: Row): unknown;
}

type Clause = Partial<
  Record<'column' | 'value' | 'table' | 'operator' | 'not' | 'asColumn' | 'distinctOn', unknown>
> &
  Partial<Record<'type' | 'method' | 'alias' | 'schema', string>>;

interface Statement {
  sql: string;
  bindings?: unknown[];
  options?: Row;
  response?: unknown;
  output?: (header: MysqlHeader) => unknown;
}

type Stream = EventEmitter & { readonly destroyed: boolean };
type Connection = { config: Row; query(sql: string): unknown };

/** Gives a stand-in for a connection, whose results are exact. Knex uses nothing of it but `query`. */
export type ExactConnection = (connection: object, reader: Reader) => object;

/** What compiling a query in order to run it found out. */
interface Run {
  readonly builder: object;
  needsIds?: boolean;
  idResults?: ReadonlySet<string>;
  insertResult?: (client: Client, connection: Connection, header: MysqlHeader) => unknown;
}

/** Set only while Knex compiles, which it does synchronously. */
interface Compiling {
  run?: Run | undefined;
  scope?: Scope | undefined;
}

const EXTENDED = Symbol.for('snowlease.knex');
const CONDITIONS = ['whereBasic', 'havingBasic', 'onVal'].concat(
  ['where', 'having', 'on'].flatMap((clause) => [`${clause}In`, `${clause}Between`]),
);
const COMPARISONS = new Set<unknown>([undefined, '=', '<', '>', '<=', '>=', '<>', '!=', '<=>']);

const clientOf = (db: Knex) => db.client as Client;
const ignore = () => {};
const listOf = <Item>(given: Item | Item[]) => (Array.isArray(given) ? given : [given]);

export function dialectOf(db: Knex): Dialect {
  const client = typeof db === 'function' ? (db.client as Client | undefined) : undefined;
  if (!client || client.transacting || EXTENDED in client) {
    throw new SnowleaseError(
      'INVALID_OPTION',
      'withSnowflake takes the result of knex(config), once. Its transactions need no call of their own.',
    );
  }
  if (client.driverName === 'pg') return 'postgres';
  if (client.driverName === 'mysql2') return 'mysql';
  throw new SnowleaseError(
    'UNSUPPORTED',
    `Knex's client is "${client.driverName}". Use "pg" for PostgreSQL, or "mysql2" for MySQL and MariaDB.`,
  );
}

/** The application's `wrapIdentifier`, without the quoting. */
export function storedNames(db: Knex): (name: string) => string {
  const { wrapIdentifier } = clientOf(db).config;
  if (!wrapIdentifier) return (name) => name;
  return (name) => {
    try {
      return wrapIdentifier(name, (mapped) => mapped, undefined);
    } catch {
      // It insists on a query's context. Names then match as they are written.
      return name;
    }
  };
}

/** Transactions and `withUserParams` make their clients from the class, so patching the object would miss them. */
export function extendClient(db: Knex, tables: Tables, supply: IdSupply, exact: ExactConnection): void {
  const stock = clientOf(db);
  const compiling: Compiling = {};
  const resultIds = new WeakMap<Statement, ReadonlySet<string>>();
  const queues = new WeakMap<Connection, Promise<void>>();
  const SnowflakeCompiler = extendCompiler(stock, tables, compiling);
  const reader = (statement: Statement) => readerFor(tables, statement.sql, resultIds.get(statement));
  let pglite: Promise<boolean> | undefined;

  class SnowflakeRunner extends (stock.runner({}).constructor as Class<Runner>) {
    readonly #run: Run = { builder: this.builder };

    override ensureConnection(use: (...args: unknown[]) => unknown, params: unknown) {
      return super.ensureConnection((...args) => {
        const { run, scope } = compiling;
        compiling.run = this.#run;
        compiling.scope = undefined;
        try {
          return use(...args);
        } finally {
          compiling.run = run;
          compiling.scope = scope;
        }
      }, params);
    }

    override query(statement: Statement) {
      const { client, connection } = this;
      const { needsIds, idResults, insertResult } = this.#run;
      compiling.run = undefined;
      if (idResults?.size) resultIds.set(statement, idResults);
      if (insertResult) statement.output = (header) => insertResult(client, connection, header);
      const earlier = queues.get(connection);
      if (!needsIds && !earlier) return super.query(statement);

      const fill = () => (needsIds ? PendingId.fill(statement.bindings ?? [], supply) : undefined);
      const ready = earlier ? earlier.then(fill) : fill()!;
      const result = ready.then(() => super.query(statement));
      if (client.transacting) {
        // Queries that are started together on a transaction must not overtake one that waits for its IDs.
        const sent: Promise<void> = ready.catch(ignore).then(() => {
          if (queues.get(connection) === sent) queues.delete(connection);
        });
        queues.set(connection, sent);
      }
      return result;
    }
  }

  class SnowflakeClient extends (stock.constructor as Class<Client>) {
    get [EXTENDED]() {
      return true;
    }

    override queryCompiler(builder: object, bindings?: unknown[]): Compiler {
      return new SnowflakeCompiler(this, builder, bindings);
    }

    override runner(builder: object): Runner {
      return new SnowflakeRunner(this, builder);
    }

    override query(connection: Connection, statement: Statement | string) {
      if (tables.dialect === 'mysql' || typeof statement !== 'string' || !statement.startsWith('BEGIN')) {
        return super.query(connection, statement);
      }
      // If this try fails, the insert that needs an ID says why, and a transaction that needs none goes on.
      pglite ??= versionOf(connection).then(isPglite);
      const leased = pglite.then((single) => (single ? supply.open() : undefined));
      return leased.catch(ignore).then(() => super.query(connection, statement));
    }

    override async stream(connection: Connection, statement: Statement, stream: Stream, options?: Row) {
      const { run } = compiling;
      compiling.run = undefined;
      if (run?.idResults) resultIds.set(statement, run.idResults);
      try {
        if (run?.needsIds || queues.has(connection)) {
          await queues.get(connection);
          await PendingId.fill(statement.bindings ?? [], supply);
          // A stream gives its connection back when it is closed.
          if (stream.destroyed) return;
        }
        // Not awaited: from here on Knex emits errors on the stream itself.
        return super.stream(connection, statement, stream, options);
      } catch (error) {
        stream.emit('error', error);
        throw error;
      }
    }

    override _query(connection: Connection, statement: Statement) {
      return super._query(exact(connection, reader(statement)), statement);
    }

    override _stream(connection: Connection, statement: Statement, stream: Stream, options?: Row) {
      return super._stream(exact(connection, reader(statement)), statement, stream, options);
    }

    override async destroy(callback?: (error?: unknown) => void) {
      // The pool goes first, since it waits for inserts that are under way.
      const destroyed = super.destroy().finally(() => (this.transacting ? undefined : supply.close()));
      await (typeof callback === 'function' ? destroyed.then(() => callback(), callback) : destroyed);
    }
  }

  Object.setPrototypeOf(stock, SnowflakeClient.prototype);
}

function extendCompiler(stock: Client, tables: Tables, compiling: Compiling): Class<Compiler> {
  const Stock = stock.queryCompiler(stock.queryBuilder()).constructor as Class<Compiler>;

  class SnowflakeCompiler extends Stock {
    override toSQL(method?: string, timeZone?: string) {
      const { single, grouped } = this;
      const { run, scope: outer } = compiling;
      const sources = namesIn(single.table, single.schema);
      for (const join of grouped.join ?? []) sources.push(...namesIn(join.table, join.schema));
      sources.push(...namesIn(single.using), ...namesIn(single.updateFrom));
      const scope = new Scope(tables, sources, Boolean(grouped.with ?? grouped.union), outer);
      compiling.scope = scope;
      try {
        if (this.method === 'insert' || this.method === 'upsert') this.#prepareInsert(scope, sources[0], run);
        const statement = super.toSQL(method, timeZone);
        if (run && method !== 'where') this.#noteResults(scope);
        if (run?.builder === this.builder) run.idResults = scope.idResults;
        return statement;
      } finally {
        compiling.scope = outer;
      }
    }

    override _prepUpdate(values: Row = {}) {
      return super._prepUpdate(compiling.scope ? exactUpdate(compiling.scope, values) : values);
    }

    /** Called by the stock constructor on MySQL, to warn that `returning` has no effect. */
    _returningCheck() {
      const { table, schema, returning } = this.single;
      if (!returning) return;
      if (this.method === 'insert' && new Scope(tables, namesIn(table, schema), false).target?.key) return;
      (Stock.prototype as Partial<SnowflakeCompiler>)._returningCheck?.call(this);
    }

    #prepareInsert(scope: Scope, into: Named | undefined, run: Run | undefined) {
      const method = this.method as 'insert' | 'upsert';
      // The builder's own object until now, and a builder may be run again.
      const single = (this.single = { ...this.single });
      const given = single[method];
      const key = scope.target?.key;
      const insert = given && !isSql(given) ? prepareInsert(scope, listOf(given), Boolean(run)) : undefined;
      if (insert) single[method] = Array.isArray(given) ? insert.rows : insert.rows[0];
      if (!key || !into?.name) return;

      const updates = single.merge?.updates ?? insert?.columns;
      if (single.merge && updates) {
        const raw = (sql: string, names: string[]) => this.client.raw(sql, names);
        single.merge = { updates: mergeKeepingKey(scope, key, updates, into.alias ?? into.name, raw) };
      }
      if (!insert || !run) return;
      if (insert.keys.some((id) => id instanceof PendingId)) {
        if (method === 'upsert') throw replaceNeedsIds(into.name);
        run.needsIds = true;
      }
      if (tables.dialect === 'mysql' && method === 'insert' && run.builder === this.builder) {
        run.insertResult = this.#insertResult(insert, key, into.name);
      }
    }

    #insertResult(insert: Insert, key: string, table: string): Run['insertResult'] {
      const { merge, ignore, onConflict, returning } = this.single;
      const context = this.builder.queryContext();
      // With no argument, queryContext is a getter.
      const newQuery = (client: Client) =>
        context === undefined ? client.queryBuilder() : client.queryBuilder().queryContext(context);
      return (client, connection, header) => {
        const read = async (query: Knex.QueryBuilder) => {
          // Past `postProcessResponse`, which must see the result only once.
          const statement = query
            .options({ rowsAsArray: false, nestTables: false })
            .toSQL() as unknown as Statement;
          await client.query(connection, statement);
          return (statement.response as [Row[]])[0];
        };
        return mysqlInsertResult(
          tables,
          {
            sent: insert,
            key,
            conflict: merge ? 'merge' : ignore ? 'ignore' : undefined,
            conflictColumns: Array.isArray(onConflict) ? (onConflict as string[]) : [],
            returning: returning ? listOf(returning) : undefined,
            client: client as unknown as Knex.Client,
            table: () => newQuery(client).table(table),
            read,
          },
          header,
        );
      };
    }

    #noteResults(scope: Scope) {
      const columns = this.grouped.columns?.filter(({ distinctOn }) => !distinctOn) ?? [];
      const selects = ['select', 'first', 'pluck'].includes(this.method);
      if (selects && columns.length === 0) scope.select({ name: '*' });
      for (const column of namesIn(this.single.returning)) scope.select(column);
      for (const { type, method, value, alias } of columns) {
        if (type === 'aggregate' && method !== 'min' && method !== 'max') continue;
        for (const { name, alias: as = alias } of namesIn(value)) {
          if (type !== 'aggregate' || as !== undefined) scope.select({ name, alias: as });
          else if (name && scope.idColumn(name)) {
            // With no alias, the database names the column.
            const call = tables.dialect === 'mysql' ? `(${this.formatter.wrap(name)})` : '';
            scope.idResults.add(tables.fold(method + call));
          }
        }
      }
      scope.close(this.single.as);
    }
  }

  type Conditions = Record<string, (this: Compiler, clause: Clause) => string>;
  for (const name of CONDITIONS) {
    const compile = (Stock.prototype as Conditions)[name]!;
    (SnowflakeCompiler.prototype as unknown as Conditions)[name] = function (clause) {
      const { scope } = compiling;
      return scope ? exactCondition(scope, clause, compile.bind(this)) : compile.call(this, clause);
    };
  }
  return SnowflakeCompiler;
}

function exactCondition(scope: Scope, clause: Clause, compile: (clause: Clause) => string): string {
  const { type, column, value, operator, asColumn, not } = clause;
  if (asColumn || !COMPARISONS.has(operator)) return compile(clause);
  const columns = listOf(column);
  const names = columns.map((each) => namesIn(each)[0]?.name);
  if (operator !== undefined || !Array.isArray(value)) {
    return compile({ ...clause, value: exactOperands(scope, names[0], [value])[0] });
  }
  if (type?.endsWith('Between')) return compile({ ...clause, value: exactOperands(scope, names[0], value) });

  const alternatives = exactMemberships(scope, names, value);
  const [only, another] = alternatives.flat();
  if (only?.at === undefined && !another) return compile({ ...clause, value: only?.list });
  const test = ({ at, list }: Membership) =>
    compile({ column: at === undefined ? column : columns[at], value: list });
  return `${not ? 'not ' : ''}(${alternatives.map((tests) => tests.map(test).join(' and ')).join(' or ')})`;
}

/** Every way to name tables or columns: a string, `knex.ref()`, `{ alias: name }`, or an array of those. */
function namesIn(given: unknown, schema?: string): Named[] {
  if (given == null) return [];
  if (typeof given === 'string') return [parseNamed(schema ? `${schema}.${given}` : given)];
  if (Array.isArray(given)) return given.flatMap((each) => namesIn(each, schema));
  if (typeof given === 'object' && !isSql(given)) {
    return Object.entries(given).map(([alias, each]) => ({ name: namesIn(each)[0]?.name, alias }));
  }
  const { ref, _schema, _alias } = given as { ref?: unknown; _schema?: string; _alias?: string };
  if (typeof ref !== 'string') return [{ name: undefined }];
  return namesIn(_alias ? `${ref} as ${_alias}` : ref, _schema);
}

function replaceNeedsIds(table: string): SnowleaseError {
  return new SnowleaseError(
    'UNSUPPORTED',
    `upsert() is REPLACE on MySQL, which would give a row of ${table} a new ID. Use insert().onConflict().merge().`,
  );
}

async function versionOf(connection: Connection): Promise<string> {
  const { rows } = (await connection.query('select version()')) as { rows: { version: string }[] };
  return rows[0]?.version ?? '';
}

/** Replaces the type parsers of a pg-query-stream. Returns what emits each row before the stream passes it on. */
export function tapQueryStream<Types>(
  stream: object,
  replace: (own: Types | undefined) => Types,
): EventEmitter {
  const { cursor } = stream as { cursor: EventEmitter & { _result: { _types?: Types } } };
  cursor._result._types = replace(cursor._result._types);
  return cursor;
}

/** mysql2 builds a result's parser just after the query's `fields` event, so a listener can still set this. */
export function setTypeCast(query: object, typeCast: unknown): void {
  (query as { options: Row }).options.typeCast = typeCast;
}
