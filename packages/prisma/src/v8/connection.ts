// Prisma does not give out the pool that it makes, so the lease logs in with the settings that the client was given.
import { isPgPool, type PostgresBinding, type PostgresBindingOptions } from '@prisma/orm-postgres/runtime';
import { createPgPool } from '@prisma/orm-target-postgres/driver/runtime';
import { drivers, unsafeDriver } from '@snowlease/core/adapter/internal';

type Pool = Extract<PostgresBinding, { kind: 'pgPool' }>['pool'];
type Client = Extract<PostgresBinding, { kind: 'pgClient' }>['client'];
export type Login = Pool | Client;

/** The application's pool or client, or else a pool that only lends its settings. Undefined if none is named yet. */
export function loginOf({ binding, pg, url, password }: PostgresBindingOptions = {}): Login | undefined {
  if (binding?.kind === 'url') return poolFor(binding);
  if (url !== undefined) return poolFor({ url, password });
  const own = binding?.kind === 'pgPool' ? binding.pool : (binding?.client ?? pg);
  // Prisma sets pg's parsers aside, so this is the one setting that can change an ID.
  if (own && Reflect.get(isPgPool(own) ? own.options : own, 'binary')) {
    throw unsafeDriver('is set to read results in binary form', "Remove `binary: true` from pg's settings");
  }
  return own;
}

function poolFor({ url, password }: Omit<Extract<PostgresBinding, { kind: 'url' }>, 'kind'>): Pool {
  return createPgPool({ connectionString: url.trim(), password, connectionTimeoutMillis: 20_000 }, {});
}

/** Runs a statement without borrowing from a pool, whose last connection the caller may be holding. */
export async function runBeside(login: Login, sql: string, values: unknown[]) {
  if (!isPgPool(login)) return drivers.pg.run(login, sql, values);
  const PoolsClient = Reflect.get(login, 'Client') as new (options: object) => Client;
  // A broken socket also fails the statement. With no listener it would end the process.
  const client = new PoolsClient(login.options).on('error', () => {});
  try {
    await client.connect();
    return await drivers.pg.run(client, sql, values);
  } finally {
    await client.end();
  }
}
