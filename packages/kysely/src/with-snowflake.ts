import { SnowleaseError, type IdSource, type Snowflake } from '@snowlease/core';
import { AdapterState, dialectOfSample, ListedTables, openStoreOn } from '@snowlease/core/adapter/internal';
import type { AdapterOptions, TableEntry } from '@snowlease/core/adapter/internal';
import type { Dialect, Kysely } from 'kysely';
import { extendCompiler } from './compiler.js';
import type { Context } from './context.js';
import { extendDriver } from './driver.js';
import { adapterOf } from './internals.js';
import { SAMPLE, Sql } from './nodes.js';
import { importPostgresJs } from './postgres-js.js';

/**
 * The tables that hold IDs, and the lease options.
 *
 * @example
 * const options: KyselySnowflakeOptions = { tables: ['orders'], namespace: 'shop' };
 */
export interface KyselySnowflakeOptions extends AdapterOptions {
  /** By the names that the database has. A name alone stands for a table whose one ID column is its key, `id`. */
  tables: readonly TableEntry[];
}

const contexts = new WeakMap<AdapterState, Context>();

/**
 * A dialect whose inserts into `tables` take Snowflake IDs, and whose reads give them as exact strings. The lease is
 * taken at the first insert that needs an ID, and `destroy()` releases it.
 *
 * @example
 * import { Kysely, PostgresDialect } from 'kysely';
 *
 * const kysely = new Kysely({ dialect: withSnowflake(new PostgresDialect({ pool }), { tables: ['orders'] }) });
 */
export function withSnowflake(stock: Dialect, options: KyselySnowflakeOptions): Dialect {
  if (typeof stock?.createDriver !== 'function') {
    throw new SnowleaseError('INVALID_OPTION', 'withSnowflake takes a dialect, such as a PostgresDialect.');
  }
  if (AdapterState.isSetUp(stock, options)) return stock;

  const sample = stock.createQueryCompiler().compileQuery(SAMPLE.toOperationNode(), { queryId: '' });
  const dialect = dialectOfSample(sample.sql);
  const state = new AdapterState({
    dialect: dialect.name,
    options,
    ownOptions: ['tables'],
    openStore: (storeOptions) =>
      context.sessionless?.openStore(storeOptions) ??
      openStoreOn(context.client, storeOptions, importPostgresJs),
  });
  const isSql = (value: unknown) => value instanceof Sql;
  const tables = new ListedTables(options.tables, { dialect, storedName: String, isSql });
  const context: Context = { state, tables, statements: new WeakMap() };
  contexts.set(state, context);
  return state.attachTo<Dialect>({
    createDriver: () => extendDriver(stock, context),
    createQueryCompiler: () => extendCompiler(stock.createQueryCompiler(), context),
    createAdapter() {
      const adapter = stock.createAdapter();
      return AdapterState.of(adapter) ? adapter : state.attachTo(adapter);
    },
    createIntrospector: (db) => stock.createIntrospector(db),
  });
}

/**
 * The source that an instance, or one of its transactions, takes its IDs from, with the lease taken. If you passed
 * `ids`, it is that source, and the type argument says which kind.
 *
 * @example
 * declare const kysely: import('kysely').Kysely<unknown>;
 * const id = (await idsOf(kysely)).next();
 */
export async function idsOf<Source extends IdSource = Snowflake>(
  db: Pick<Kysely<unknown>, 'isTransaction'>,
): Promise<Source> {
  const adapter = adapterOf(db);
  const state = AdapterState.of(adapter);
  // Kysely starts its driver at the first connection, and `destroy()` passes over one that never started.
  if (state && !contexts.get(state)?.hasStarted)
    await (db as Kysely<unknown>).connection().execute(async () => {});
  return AdapterState.sourceOf(adapter, 'an instance whose dialect came from withSnowflake()');
}
