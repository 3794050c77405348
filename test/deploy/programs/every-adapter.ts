// Inserts through every adapter and driver for which it is given a URL, and prints each row's ID by its email.
import { createClient } from '@libsql/client/http';
import { neon, neonConfig } from '@neondatabase/serverless';
import { Client } from '@planetscale/database';
import { PrismaMariaDb } from '@prisma/adapter-mariadb';
import { PrismaNeonHttp } from '@prisma/adapter-neon';
import { PrismaPg } from '@prisma/adapter-pg';
import * as forKnex from '@snowlease/knex';
import { snowflake } from '@snowlease/prisma';
import * as forTypeorm from '@snowlease/typeorm';
import { drizzle as onLibsql } from 'drizzle-orm/libsql/http';
import { drizzle as onMysql } from 'drizzle-orm/mysql2';
import { drizzle as onNeon } from 'drizzle-orm/neon-http';
import { drizzle as onPg } from 'drizzle-orm/node-postgres';
import { drizzle as onPgProxy } from 'drizzle-orm/pg-proxy';
import { drizzle as onPlanetScale } from 'drizzle-orm/planetscale-serverless';
import { drizzle as onPostgresJs } from 'drizzle-orm/postgres-js';
import knex from 'knex';
import { MysqlDialect, PostgresDialect } from 'kysely';
import { NeonDialect } from 'kysely-neon';
import { PlanetScaleDialect } from 'kysely-planetscale';
import { PostgresJSDialect } from 'kysely-postgres-js';
import mysql from 'mysql2';
import pg from 'pg';
import postgres from 'postgres';
import { DataSource, EntitySchema } from 'typeorm';
import { PrismaClient as PrismaOnMysql } from '../../conformance/fixtures/generated/mysql/client.ts';
import { PrismaClient as PrismaOnPostgres } from '../../conformance/fixtures/generated/postgresql/client.ts';
import { drizzleShop, kyselyShop, prismaShop, type Shop } from '../shops.ts';

const urls = JSON.parse(process.argv[2]!);
neonConfig.fetchEndpoint = urls.neon;

type Inserter = Pick<Shop, 'insert'>;

function knexShop(client: string, connection: string, options): Inserter {
  const db = forKnex.withSnowflake(knex({ client, connection }), { tables: ['customers'], ...options });
  return {
    async insert(email) {
      await db('customers').insert({ email });
      return (await db('customers').where({ email }).first()).id;
    },
  };
}

function typeormShop(settings, options): Inserter {
  const columns = { id: forTypeorm.snowflakeColumn({ primary: true }), email: { type: String } };
  const entity = new EntitySchema<{ id: string; email: string }>({ name: 'customers', columns });
  const source = forTypeorm.withSnowflake(new DataSource({ ...settings, entities: [entity] }), options);
  return { insert: async (email) => (await (await source.initialize()).manager.save(entity, { email })).id };
}

const prismaOn = (Prisma, adapter, options) =>
  prismaShop(new Prisma({ adapter }).$extends(snowflake(options)));
const pgPool = (connectionString: string) => new pg.Pool({ connectionString });

const SHOPS: Record<string, Record<string, (url: string, options: object) => Inserter>> = {
  postgres: {
    'drizzle pg': (url, options) => drizzleShop(onPg(pgPool(url)), 'postgres', options),
    'drizzle postgres.js': (url, options) => drizzleShop(onPostgresJs(postgres(url)), 'postgres', options),
    'drizzle neon': (url, options) => drizzleShop(onNeon(neon(url)), 'postgres', options),
    'drizzle proxy'(url, options) {
      const send = async (text, values, method) => ({
        rows: await neon(url).query(text, values, { arrayMode: method === 'all' }),
      });
      return drizzleShop(onPgProxy(send), 'postgres', options);
    },
    'kysely pg': (url, options) =>
      kyselyShop(new PostgresDialect({ pool: pgPool(url) }), 'postgres', options),
    'kysely postgres.js': (url, options) =>
      kyselyShop(new PostgresJSDialect({ postgres: postgres(url) as never }), 'postgres', options),
    'kysely neon': (url, options) => kyselyShop(new NeonDialect({ neon: neon(url) }), 'postgres', options),
    'knex pg': (url, options) => knexShop('pg', url, options),
    'typeorm pg': (url, options) => typeormShop({ type: 'postgres', url, driver: pg }, options),
    'prisma pg': (url, options) =>
      prismaOn(PrismaOnPostgres, new PrismaPg({ connectionString: url }), options),
    'prisma neon': (url, options) => prismaOn(PrismaOnPostgres, new PrismaNeonHttp(url, {}), options),
  },
  mysql: {
    'drizzle mysql2': (url, options) =>
      drizzleShop(onMysql(mysql.createPool(url).promise()), 'mysql', options),
    'kysely mysql2': (url, options) =>
      kyselyShop(new MysqlDialect({ pool: mysql.createPool(url) }), 'mysql', options),
    'knex mysql2': (url, options) => knexShop('mysql2', url, options),
    'typeorm mysql2': (url, options) => typeormShop({ type: 'mysql', url, driver: mysql }, options),
    'prisma mariadb': (url, options) => prismaOn(PrismaOnMysql, new PrismaMariaDb(url), options),
  },
  planetscale: {
    'drizzle planetscale': (url, options) =>
      drizzleShop(onPlanetScale(new Client({ url })), 'mysql', options),
    'kysely planetscale': (url, options) => kyselyShop(new PlanetScaleDialect({ url }), 'mysql', options),
  },
  libsql: {
    'drizzle libsql': (url, options) =>
      drizzleShop(onLibsql(createClient({ url, intMode: 'bigint' })), 'sqlite', options),
  },
};

const ids: Record<string, string> = {};
for (const [service, shops] of Object.entries(SHOPS).filter(([name]) => urls[name])) {
  for (const [email, open] of Object.entries(shops)) {
    // An option that differs, so that each takes a lease of its own.
    const options = { acquireTimeoutMs: 30_000 + Object.keys(ids).length, onEvent() {} };
    ids[email] = await open(urls[service], options)
      .insert(email)
      .catch((error) => `${error.message}`);
  }
}
process.stdout.write(JSON.stringify(ids), () => process.exit());
