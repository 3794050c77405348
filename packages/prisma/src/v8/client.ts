import type { CollectionClasses, NoCollectionClasses } from '@prisma/orm-family-sql/orm-client';
import type { SqlRuntimeExtensionDescriptor } from '@prisma/orm-family-sql/runtime';
import prismaPostgres, { type PostgresClient, type PostgresOptions } from '@prisma/orm-postgres/runtime';
import { SnowleaseError, type IdSource, type Snowflake } from '@snowlease/core';
import { AdapterState, drivers, memoize, PendingId } from '@snowlease/core/adapter/internal';
import type { AdapterOptions, RunSql } from '@snowlease/core/adapter/internal';
import { codecs, EXTENSION, ID_GENERATOR } from './codec.js';
import { loginOf, runBeside, type Login } from './connection.js';
import { readColumns, shardColumns, type SqlContract } from './contract.js';
import { snowflakeMiddleware } from './middleware.js';

/**
 * The lease options, or `ids` in their place.
 *
 * @example
 * import type { Prisma8SnowflakeOptions } from '@snowlease/prisma/8';
 *
 * const snowlease: Prisma8SnowflakeOptions = { shardFrom: { Order: 'customerId' } };
 */
export interface Prisma8SnowflakeOptions extends AdapterOptions {
  /** By model: the field whose value gives a new ID its shard. The layout needs a `shard` field. */
  shardFrom?: Record<string, string>;
}

// A generator cannot wait for a lease, and sees no row. So it leaves a placeholder, which the middleware replaces.
const PENDING = new PendingId();
const extension: SqlRuntimeExtensionDescriptor<'postgres'> = {
  ...EXTENSION,
  codecs: () => codecs,
  mutationDefaultGenerators: () => [{ id: ID_GENERATOR, generate: () => PENDING, stability: 'field' }],
};

const columnsOf = memoize(readColumns);

/**
 * The `postgres` of `@prisma/orm-postgres/runtime`, for a contract with `snowlease.Id`. The lease is taken at the
 * first insert that needs an ID, and released by `close()`.
 *
 * @example
 * import { postgres } from '@snowlease/prisma/8';
 *
 * declare const contract: Parameters<typeof postgres>[0]['contract'];
 * const db = postgres({ contract, url: process.env.DATABASE_URL!, snowlease: { namespace: 'shop' } });
 */
export function postgres<
  Contract extends SqlContract,
  Collections extends CollectionClasses<Contract> = NoCollectionClasses,
>(
  options: PostgresOptions<Contract, Collections> & { snowlease?: Prisma8SnowflakeOptions },
): PostgresClient<Contract, Collections> {
  const { snowlease = {}, ...own } = options;
  let login: Login | undefined;
  const connected = () => login ?? notConnected();
  const state = new AdapterState({
    dialect: drivers.pg.dialect,
    options: snowlease,
    ownOptions: ['shardFrom'],
    openStore: (store) => drivers.pg.openStore(connected(), store),
  });
  const columns = columnsOf(options.contract);
  const run: RunSql = (sql, values) => runBeside(connected(), sql, values);
  const shardSources = shardColumns(columns, snowlease.shardFrom);

  const db = prismaPostgres<Contract, Collections>({
    ...own,
    extensions: [...(options.extensions ?? []), extension],
    // Last, so that it checks what other middleware has changed.
    middleware: [...(options.middleware ?? []), snowflakeMiddleware({ columns, shardSources, state, run })],
  });

  const bind = (given: Login | undefined) => given && state.shareOn((login = given));
  bind(loginOf(options));
  return state.attachTo<typeof db>({
    ...db,
    async connect(binding) {
      const given = loginOf(binding);
      const runtime = await db.connect(binding);
      bind(given);
      return runtime;
    },
    close: () => db.close().finally(() => state.close()),
  });
}

/**
 * The source that a client takes its IDs from, with the lease taken. If you passed `ids`, it is that source, and the
 * type argument says which kind.
 *
 * @example
 * import { idsOf, postgres } from '@snowlease/prisma/8';
 *
 * declare const db: ReturnType<typeof postgres>;
 * const id = String((await idsOf(db)).next());
 */
export function idsOf<Source extends IdSource = Snowflake>(db: object): Promise<Source> {
  return AdapterState.sourceOf(db, 'a client from the postgres() of @snowlease/prisma/8');
}

function notConnected(): never {
  throw new SnowleaseError('CLOSED', 'The client has no database yet. Await db.connect({ url }) first.');
}
