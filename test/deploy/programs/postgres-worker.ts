// A socket cannot outlive its request, so each request has a client of its own.
import { openSnowflake, postgresStore } from '@snowlease/core';
import { drizzle } from 'drizzle-orm/node-postgres';
import { drizzle as onPostgresJs } from 'drizzle-orm/postgres-js';
import { PostgresDialect } from 'kysely';
import pg from 'pg';
import postgres from 'postgres';
import { drizzleShop, kyselyShop } from '../shops.ts';
import { noteStatement, workerWith } from './worker-kit.ts';

const options = { reservationMs: 1000 };
const poolFor = (env) => new pg.Pool({ connectionString: env.URL, max: 1 }).on('error', () => {});

const query: Function = Reflect.get(pg.Client.prototype, 'query');
pg.Client.prototype.query = function (this: pg.Client, ...args) {
  const reply = query.apply(this, args);
  return reply instanceof Promise ? noteStatement(args[0].text ?? args[0], reply) : reply;
};

export default workerWith({
  drizzle: (env) => drizzleShop(drizzle(poolFor(env)), 'postgres', options),
  kysely: (env) => kyselyShop(new PostgresDialect({ pool: poolFor(env) }), 'postgres', options),
  'postgres-js': (env) => drizzleShop(onPostgresJs(postgres(env.URL, { max: 1 })), 'postgres', options),
  source(env) {
    const ids = () => openSnowflake({ store: postgresStore(poolFor(env)), shareAs: 'worker', ...options });
    return drizzleShop(drizzle(poolFor(env)), 'postgres', { ids });
  },
});
