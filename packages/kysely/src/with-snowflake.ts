import { SnowleaseError, type IdSource, type Snowflake } from '@snowlease/core';
import {
  Attachment,
  ListedTables,
  storeOnClient,
  type AdapterOptions,
  type TableEntry,
} from '@snowlease/core/adapter';
import type { Dialect, Kysely } from 'kysely';
import { extendCompiler } from './compiler.js';
import type { Context } from './context.js';
import { extendDriver } from './driver.js';
import { adapterOf } from './internals.js';
import { dialectOf, SAMPLE, Sql } from './nodes.js';
import { RepeatedInserts } from './repeated-inserts.js';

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

// Bundlers must leave this alone: the package is postgres.js, which only some applications have.
const importModule = (name: string) => import(/* webpackIgnore: true */ /* @vite-ignore */ name);

const contexts = new WeakMap<Attachment, Context>();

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
    throw new SnowleaseError(
      'INVALID_OPTION',
      'withSnowflake takes a dialect, such as new PostgresDialect({ pool }).',
    );
  }
  if (Attachment.isSetUp(stock, options)) return stock;

  const compiler = stock.createQueryCompiler();
  const dialect = dialectOf(compiler.compileQuery(SAMPLE.toOperationNode(), { queryId: '' }));
  const attachment: Attachment = new Attachment({
    dialect,
    options,
    ownOptions: ['tables'],
    openStore: (storeOptions) => storeOnClient(context.client, attachment, storeOptions, importModule),
  });
  const context: Context = {
    attachment,
    tables: new ListedTables(options?.tables, {
      dialect,
      storedName: String,
      isSql: (value) => value instanceof Sql,
    }),
    statements: new WeakMap(),
    repeated: new RepeatedInserts(compiler),
  };
  contexts.set(attachment, context);
  return attachment.attachTo<Dialect>({
    createDriver: () => extendDriver(stock, context),
    createQueryCompiler: () => extendCompiler(stock.createQueryCompiler(), context),
    createAdapter() {
      const adapter = stock.createAdapter();
      return Attachment.of(adapter) ? adapter : attachment.attachTo(adapter);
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
  const context = contexts.get(Attachment.of(adapter)!);
  // Kysely starts its driver at the first connection, and `destroy()` passes over one that never started.
  if (context && !context.hasStarted) await (db as Kysely<unknown>).connection().execute(async () => {});
  return Attachment.sourceOf(adapter, 'an instance whose dialect came from withSnowflake()');
}
