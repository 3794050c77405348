// Each ORM on each driver that has no session, with the real client.
import { createClient } from '@libsql/client';
import { LibsqlDialect } from '@libsql/kysely-libsql';
import { neon, neonConfig } from '@neondatabase/serverless';
import { Client } from '@planetscale/database';
import { PrismaD1 } from '@prisma/adapter-d1';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { PrismaNeon, PrismaNeonHttp } from '@prisma/adapter-neon';
import { PrismaPlanetScale } from '@prisma/adapter-planetscale';
import { decodeId, layouts } from '@snowlease/core';
import { createTestIds } from '@snowlease/core/testing';
import { snowflake } from '@snowlease/prisma';
import { openSqlite } from '@snowlease/test-servers';
import { sql } from 'drizzle-orm';
import { drizzle as onD1 } from 'drizzle-orm/d1';
import { drizzle as onLibsql } from 'drizzle-orm/libsql';
import { drizzle as onMysqlProxy } from 'drizzle-orm/mysql-proxy';
import { drizzle as onNeon } from 'drizzle-orm/neon-http';
import { drizzle as onPgProxy } from 'drizzle-orm/pg-proxy';
import { drizzle as onPlanetScale } from 'drizzle-orm/planetscale-serverless';
import { drizzle as onSqliteProxy } from 'drizzle-orm/sqlite-proxy';
import { D1Dialect } from 'kysely-d1';
import { NeonDialect } from 'kysely-neon';
import { PlanetScaleDialect } from 'kysely-planetscale';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { schemaFor } from '../conformance/fixtures/drizzle-schema.ts';
import { PrismaClient as PrismaOnMysql } from '../conformance/fixtures/generated/mysql/client.ts';
import { PrismaClient as PrismaOnPostgres } from '../conformance/fixtures/generated/postgresql/client.ts';
import { PrismaClient as PrismaOnSqlite } from '../conformance/fixtures/generated/sqlite/client.ts';
import { createTables } from '../conformance/tables.ts';
import { databaseForTest, realServers, sqlite, type AnyServer } from '../support/databases.ts';
import { A, B, errorWith } from '../support/ids.ts';
import { libsqlEndpoint, neonEndpoint, planetScaleEndpoint } from './endpoints.ts';
import { startWorkerd } from './runtimes.ts';
import { drizzleShop, kyselyShop, prismaShop, type Shop } from './shops.ts';

// A client that missed its settings must not reach for its maker's service.
const { fetch } = globalThis;
vi.stubGlobal('fetch', (target, settings) =>
  new URL(target.url ?? target).hostname === '127.0.0.1'
    ? fetch(target, settings)
    : Promise.reject(new Error('not local')),
);

function prismaOn(Prisma, adapter, options): Shop {
  const prisma = new Prisma({ adapter }).$extends(snowflake(options));
  onTestFinished(() => prisma.$disconnect());
  return prismaShop(prisma);
}

/** How to open each shop. Those whose names end in `tx` have transactions. */
type Clients = Record<string, (url: string, options: object) => Shop>;

const SERVICES: Record<string, { endpoint: typeof libsqlEndpoint; statements: number; clients: Clients }> = {
  postgres: {
    statements: 2,
    async endpoint(databaseUrl) {
      const { url, statements } = await neonEndpoint(databaseUrl);
      Object.assign(neonConfig, {
        fetchEndpoint: url,
        wsProxy: () => new URL(url).host,
        webSocketConstructor: WebSocket,
      });
      Object.assign(neonConfig, { useSecureWebSocket: false, pipelineConnect: false });
      return { url: databaseUrl, statements };
    },
    clients: {
      'Drizzle on Neon': (url, options) => drizzleShop(onNeon({ client: neon(url) }), 'postgres', options),
      'Kysely on Neon': (url, options) =>
        kyselyShop(new NeonDialect({ neon: neon(url) }), 'postgres', options),
      'Prisma on Neon': (url, options) => prismaOn(PrismaOnPostgres, new PrismaNeonHttp(url, {}), options),
      "Drizzle's pg-proxy"(url, options) {
        const send = async (text, values, method) => ({
          rows: await neon(url).query(text, values, { arrayMode: method === 'all' }),
        });
        return drizzleShop(onPgProxy(send), 'postgres', options);
      },
    },
  },
  mysql: {
    statements: 3,
    endpoint: planetScaleEndpoint,
    clients: {
      'Drizzle on PlanetScale, tx': (url, options) =>
        drizzleShop(onPlanetScale({ client: new Client({ url }) }), 'mysql', options),
      'Kysely on PlanetScale, tx': (url, options) =>
        kyselyShop(new PlanetScaleDialect({ url }), 'mysql', options),
      'Prisma on PlanetScale, tx': (url, options) =>
        prismaOn(PrismaOnMysql, new PrismaPlanetScale({ url }), options),
      "Drizzle's mysql-proxy"(url, options) {
        const send = async (text, values, method) => {
          const client = new Client({ url });
          if (method === 'all') return { rows: (await client.execute(text, values, { as: 'array' })).rows };
          const { rows, fields, rowsAffected: affectedRows } = await client.execute(text, values);
          return { rows: [fields.length > 0 ? rows : { affectedRows, insertId: 0 }, fields] };
        };
        return drizzleShop(onMysqlProxy(send), 'mysql', options);
      },
    },
  },
  sqlite: {
    statements: 2,
    endpoint: libsqlEndpoint,
    clients: {
      'Drizzle on libSQL, tx': (url, options) =>
        drizzleShop(onLibsql({ client: createClient({ url, intMode: 'bigint' }) }), 'sqlite', options),
      'Kysely on libSQL, tx': (url, options) =>
        kyselyShop(
          new LibsqlDialect({ client: createClient({ url, intMode: 'bigint' }) as never }),
          'sqlite',
          options,
        ),
      'Prisma on libSQL, tx': (url, options) =>
        prismaOn(PrismaOnSqlite, new PrismaLibSql({ url, intMode: 'bigint' }), options),
      "Drizzle's sqlite-proxy"(url, options) {
        const client = createClient({ url, intMode: 'string' });
        const send = async (text, args) => ({
          rows: (await client.execute({ sql: text, args })).rows.map((row) => Array.from(row)),
        });
        return drizzleShop(onSqliteProxy(send), 'sqlite', options);
      },
    },
  },
};

async function shopDatabase(server: AnyServer) {
  const database = await databaseForTest(server);
  await database.sql(
    ...createTables(server.dialect),
    `INSERT INTO customers (id, email) VALUES (${A}, 'A'), (${B}, 'B')`,
  );
  const stored = async () =>
    database.sql("SELECT id, email FROM customers WHERE email NOT IN ('A', 'B') ORDER BY id");
  const held = () => database.sql(`SELECT node FROM ${database.workerTable} WHERE holder IS NOT NULL`);
  return { ...database, stored, held };
}

// MariaDB would get what MySQL gets.
describe.each([...realServers.filter(({ name }) => name !== 'mariadb'), ...sqlite])(
  'in front of $name',
  (server) => {
    const service = SERVICES[server.dialect]!;
    const clients = Object.entries(service.clients);

    test.each(clients)(
      '%s: IDs are exact, and a client for each request shares the one lease',
      async (_, open) => {
        const database = await shopDatabase(server);
        const { url, statements } = await service.endpoint(database.url);
        const shop = open(url, {});
        const first = await shop.insert('first');
        expect(await database.stored()).toEqual([{ id: first, email: 'first' }]);
        expect(await shop.find(first)).toEqual([{ id: first, email: 'first' }]);
        expect(await shop.find(B)).toEqual([{ id: B, email: 'B' }]);

        const later = await Promise.all(['x', 'y', 'z'].map((email) => open(url, {}).insert(email)));
        expect(await database.held()).toEqual([{ node: decodeId(first).node }]);
        expect(new Set(later.map((id) => decodeId(id).node))).toEqual(new Set([decodeId(first).node]));

        // With other options it is a newcomer, as another process would be.
        statements.length = 0;
        await open(url, { acquireTimeoutMs: 60_000 }).insert('cold');
        expect(statements.filter((text) => text.includes('snowlease_'))).toHaveLength(service.statements);
      },
    );

    for (const [name, open] of clients.filter(([each]) => each.endsWith('tx'))) {
      test(`${name}: a lease that a transaction needed outlasts its rollback`, async () => {
        const database = await shopDatabase(server);
        const shop = open((await service.endpoint(database.url)).url, {});
        const failing = shop.transaction(async (inside) => {
          throw new Error(await inside.insert('undone'));
        });
        const id = String(await failing.catch((error) => error.message));
        expect(await database.stored()).toEqual([]);
        expect(await database.held()).toEqual([{ node: decodeId(id).node }]);
      });
    }

    if (server.dialect === 'postgres') {
      test("Drizzle's batch gets IDs on Neon, and its relations are exact", async () => {
        const database = await shopDatabase(server);
        const { url } = await service.endpoint(database.url);
        const { customers, orders, settings } = schemaFor(server);
        const { db } = drizzleShop(onNeon({ client: neon(url), ...settings }), 'postgres');
        const [[order], found] = await db.batch([
          db.insert(orders).values({ customer_id: B, label: 'tea' }).returning(),
          db.query.customers.findMany({ with: { orders: true }, where: sql`${customers.email} = 'B'` }),
        ]);
        expect(await database.sql('SELECT id FROM orders')).toEqual([{ id: order.id }]);
        expect(found).toMatchObject([{ id: B, orders: [{ id: order.id, customer_id: B }] }]);
      });

      test("Prisma leases through Neon's WebSockets too", async () => {
        const database = await shopDatabase(server);
        const { url } = await service.endpoint(database.url);
        const id = await prismaOn(PrismaOnPostgres, new PrismaNeon({ connectionString: url }), {}).insert(
          'a',
        );
        expect(await database.stored()).toEqual([{ id, email: 'a' }]);
        expect(await database.held()).toEqual([{ node: decodeId(id).node }]);
      });
    }

    if (server.dialect === 'mysql') {
      test('a cast that rounds is refused before the write', async () => {
        const database = await shopDatabase(server);
        const { url } = await service.endpoint(database.url);
        const cast = (field, value) => (field.type === 'INT64' && value ? Number(value) : value);
        const shops = [
          drizzleShop(onPlanetScale({ client: new Client({ url, cast }) }), 'mysql'),
          kyselyShop(new PlanetScaleDialect({ url, cast }), 'mysql'),
        ];
        for (const shop of shops)
          await expect(shop.insert('a')).rejects.toEqual(errorWith('UNSAFE_DRIVER', '`cast`'));
        expect(await database.stored()).toEqual([]);
      });
    }
  },
);

describe.each(sqlite)('on $name', (server) => {
  test.each([
    ['its own lease', {}],
    ['ids', { ids: createTestIds() }],
  ])(
    "libSQL's default, which cannot read an ID, is refused before the write, with %s",
    async (_, options) => {
      const database = await shopDatabase(server);
      for (const url of [database.url, (await libsqlEndpoint(database.url)).url]) {
        const shops = [
          drizzleShop(onLibsql({ client: createClient({ url }) }), 'sqlite', options),
          kyselyShop(new LibsqlDialect({ url }), 'sqlite', options),
        ];
        for (const shop of shops) {
          await expect(shop.insert('a')).rejects.toEqual(errorWith('UNSAFE_DRIVER', "intMode: 'bigint'"));
        }
      }
      expect(await database.stored()).toEqual([]);
    },
  );

  test('on a libSQL file, a lease that has met a lock is committed, and so are later rows', async () => {
    const database = await shopDatabase(server);
    const client = createClient({ url: database.url, intMode: 'bigint' });
    const tries = vi.spyOn(client, 'executeMultiple');
    const other = openSqlite(database.url).exec('BEGIN IMMEDIATE');
    const inserting = drizzleShop(onLibsql({ client }), 'sqlite').insert('a');
    await expect.poll(() => tries.mock.calls.length).toBeGreaterThan(1);
    other.exec('COMMIT');
    const id = await inserting;
    expect(await database.stored()).toEqual([{ id, email: 'a' }]);
    expect(await database.held()).toEqual([{ node: decodeId(id).node }]);
  });

  test('on a libSQL file, a raw BEGIN gets no lease, and keeps its rows', async () => {
    const database = await shopDatabase(server);
    const client = createClient({ url: database.url, intMode: 'bigint' });
    await client.execute('BEGIN');
    await client.execute("INSERT INTO customers (id, email) VALUES (1, 'raw')");
    await expect(drizzleShop(onLibsql({ client }), 'sqlite').insert('a')).rejects.toEqual(
      errorWith('STORE_UNAVAILABLE', 'inside a transaction'),
    );
    await client.execute('COMMIT');
    expect(await database.stored()).toEqual([{ id: '1', email: 'raw' }]);
  });

  test('an embedded replica of libSQL is refused', async () => {
    const database = await shopDatabase(server);
    // There is no server to sync with.
    const client = Object.assign(createClient({ url: database.url }), { sync: async () => undefined });
    await expect(drizzleShop(onLibsql({ client }), 'sqlite').insert('a')).rejects.toEqual(
      errorWith('UNSUPPORTED', 'embedded replica'),
    );
  });

  test('a copy of a database, which nothing else tells from it, gets a lease of its own', async () => {
    const [database, copy] = [await shopDatabase(server), await databaseForTest(server)];
    const open = async (url: string, options = {}) =>
      SERVICES.sqlite!.clients['Drizzle on libSQL, tx']!((await libsqlEndpoint(url)).url, options);
    await (await open(database.url, { reservationMs: 100 })).insert('template');
    await database.sql(`VACUUM INTO '${copy.url.slice('file:'.length)}'`);

    await (await open(database.url)).insert('a');
    const { node, timestamp } = decodeId(await (await open(copy.url)).insert('a'));
    const covering = `SELECT 1 FROM snowlease_worker WHERE node = ${node} AND reserved_until > ${timestamp + 1000}`;
    expect(await copy.sql(covering)).toHaveLength(1);
  });

  test("a proxy to one session never has the lease inside the application's transaction", async () => {
    const database = await shopDatabase(server);
    const session = openSqlite(database.url).defaultSafeIntegers();
    const insideTransaction: string[] = [];
    const send = async (text, values) => {
      if (session.inTransaction && text.includes('snowlease_')) insideTransaction.push(text);
      const statement = session.prepare(text);
      return { rows: statement.reader ? statement.raw().all(values) : (statement.run(values), []) };
    };
    const shop = drizzleShop(onSqliteProxy(send), 'sqlite');
    await shop.db.run(sql`begin`);
    await expect(shop.insert('a')).rejects.toEqual(errorWith('STORE_UNAVAILABLE', 'A transaction is open'));
    await shop.db.run(sql`rollback`);
    await shop.transaction((inside) => inside.insert('b'));
    expect(await database.stored()).toMatchObject([{ email: 'b' }]);
    expect(insideTransaction).toEqual([]);
  });

  test('on D1, each ORM refuses IDs that D1 would round before the write, and is exact with 53 bits', async () => {
    const { workerd } = startWorkerd('export default {}', { d1Databases: ['DB'] });
    const database = await workerd.getD1Database('DB');
    for (const text of createTables('sqlite')) await database.prepare(text).run();
    const stored = async () =>
      (await database.prepare("SELECT id || '' AS id, email FROM customers ORDER BY 1").all()).results;
    const opens = {
      drizzle: (options) => drizzleShop(onD1(database), 'sqlite', options),
      kysely: (options) => kyselyShop(new D1Dialect({ database }), 'sqlite', options),
      prisma: (options) => prismaOn(PrismaOnSqlite, new PrismaD1(database), options),
    };

    const inserted: object[] = [];
    for (const [email, open] of Object.entries(opens)) {
      await expect(open({}).insert(email)).rejects.toEqual(errorWith('UNSAFE_DRIVER', 'layouts.safeInteger'));
      const shop = open({ namespace: 'narrow', layout: layouts.safeInteger });
      const id = await shop.insert(email);
      inserted.push({ id, email });
      expect(await shop.find(id)).toEqual([{ id, email }]);
    }
    expect(await stored()).toEqual(inserted);
  });
});
