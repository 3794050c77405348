// What is particular to one ORM on SQLite. The rest is in the conformance suite.
import * as libsqlAdapter from '@prisma/adapter-libsql';
import { decodeId } from '@snowlease/core';
import { snowflakeColumn, withSnowflake } from '@snowlease/knex';
import { idsOf } from '@snowlease/prisma';
import knex from 'knex';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PrismaClient } from '../conformance/fixtures/generated/sqlite-strings/client.ts';
import { loadStack } from '../conformance/fixtures/typeorm-versions.ts';
import { createTables } from '../conformance/tables.ts';
import { databaseForTest, sqlite } from '../support/databases.ts';
import { A, B, digitsOf, errorWith } from '../support/ids.ts';

const stacks = [await loadStack('typeorm'), await loadStack('typeorm-0.3')];

describe.each(sqlite)('on $name', (server) => {
  describe('Knex', () => {
    async function open(options = {}) {
      const connection = { filename: ':memory:', options };
      const db = withSnowflake(knex({ client: 'better-sqlite3', connection, useNullAsDefault: true }), {
        tables: ['tags'],
      });
      onTestFinished(() => db.destroy());
      await db.schema.createTable('tags', (table) => {
        snowflakeColumn(table, 'id', { databaseMints: true });
        table.string('name').unique();
        table.bigInteger('uses');
      });
      return db;
    }

    test('an insert resolves to the IDs of its rows, and not to a rowid', async () => {
      const db = await open();
      const ids = await db('tags').insert([{ name: 'a' }, { name: 'b' }]);
      expect(ids).toEqual(await db('tags').orderBy('name').pluck('id'));
      expect(await db('tags').insert({ name: 'b', uses: 1 }).onConflict('name').merge()).toEqual([ids[1]]);
      expect(await db('tags').insert({ name: 'b' }).onConflict('name').ignore()).toEqual([]);
    });

    test.each([[{}], [[{}]]])('the empty row in %j gets an ID', async (rows) => {
      const db = await open();
      expect(await db('tags').insert(rows)).toEqual(await db('tags').pluck('id'));
    });

    test('raw SQL and streams are exact, and small integers stay numbers', async () => {
      const db = await open();
      await db('tags').insert([
        { id: 7, name: 'old', uses: 3 },
        { id: A, name: 'new', uses: B },
      ]);
      const rows = [
        { id: '7', uses: 3 },
        { id: A, uses: B },
      ];
      expect(await db.raw('select id, uses from tags order by id')).toEqual(rows);
      expect(await db('tags').select('id', 'uses').orderBy('id').stream().toArray()).toEqual(rows);
      expect(await db('tags').count({ n: '*' })).toEqual([{ n: 2 }]);
    });

    test('with safeIntegers, IDs are strings and the other integers stay bigints', async () => {
      const db = await open({ safeIntegers: true });
      await db('tags').insert({ id: A, uses: 3 });
      expect(await db('tags').first('id', 'uses')).toEqual({ id: A, uses: 3n });
    });

    test('sqlite3 is refused by name', () => {
      const db = knex({ client: 'sqlite3', useNullAsDefault: true });
      expect(() => withSnowflake(db, { tables: ['tags'] })).toThrow(
        errorWith('UNSUPPORTED', '"sqlite3" reads every integer'),
      );
    });
  });

  describe.each(stacks)('TypeORM $version', ({ typeorm, adapter }) => {
    async function open(database: string, options = {}) {
      const columns = {
        id: adapter.snowflakeColumn({ databaseMints: true }),
        name: { type: 'varchar' },
      } as const;
      const relations = {
        tags: { type: 'many-to-many', target: 'Tag', joinTable: true, cascade: true },
      } as const;
      const entities = [
        new typeorm.EntitySchema({ name: 'Tag', columns }),
        new typeorm.EntitySchema<Record<string, unknown>>({ name: 'Post', columns, relations }),
      ];
      const dataSource = new typeorm.DataSource({
        type: 'better-sqlite3',
        database,
        entities,
        synchronize: true,
      });
      await adapter.withSnowflake(dataSource, options).initialize();
      onTestFinished(() => dataSource.destroy());
      return dataSource;
    }

    test.each(['join', 'query'] as const)(
      'relations of old and new rows load by %s',
      async (relationLoadStrategy) => {
        const posts = (await open(':memory:')).getRepository('Post');
        const tags = [
          { id: '7', name: 'old' },
          { id: A, name: 'a' },
          { id: B, name: 'b' },
        ];
        const saved = await posts.save([
          { id: '3', name: 'old', tags },
          { name: 'new', tags: [tags[1]] },
        ]);
        const order = { id: 'ASC', tags: { id: 'ASC' } } as const;
        expect(await posts.find({ relations: { tags: true }, relationLoadStrategy, order })).toEqual(saved);
      },
    );

    test("a server's entities, with databaseMints, synchronize with no drift", async () => {
      const dataSource = await open(':memory:');
      expect((await dataSource.driver.createSchemaBuilder().log()).upQueries).toEqual([]);
    });

    test('dropping the schema before each test raises no alert', async () => {
      const alerts: unknown[] = [];
      const { url } = await databaseForTest(server);
      const dataSource = await open(url.slice('file:'.length), {
        onEvent: (event) => event.alert && alerts.push(event),
      });
      for (let round = 0; round < 3; round++) {
        await dataSource.synchronize(true);
        const { id } = await dataSource.getRepository('Tag').save({ id: undefined, name: 'a' });
        const held = await dataSource.query('SELECT node FROM snowlease_worker WHERE holder IS NOT NULL');
        expect(held).toEqual([{ node: decodeId(id!).node }]);
      }
      expect(alerts).toEqual([]);
    });
  });

  describe('Prisma with libsql', () => {
    const Adapter = Object.values(libsqlAdapter)[0]!;

    async function open(settings = {}, snowlease = {}) {
      const database = await databaseForTest(server);
      await database.sql(...createTables('sqlite'));
      const prisma = new PrismaClient({
        adapter: new Adapter({ url: database.url, ...settings }),
        snowlease,
      });
      onTestFinished(() => prisma.$disconnect());
      return { database, prisma };
    }

    test('it leases, and IDs are exact in and out of a transaction', async () => {
      const { database, prisma } = await open({ intMode: 'bigint' });
      const data = { email: 'a', orders: { create: { label: 'x', ref_id: B } } };
      const customer = await prisma.$transaction((tx) =>
        tx.customer.create({ data, include: { orders: true } }),
      );
      expect(digitsOf(await database.sql('SELECT id FROM customers'))).toEqual([customer.id]);
      expect(customer.orders).toMatchObject([{ customer_id: customer.id, ref_id: B }]);
      expect(await prisma.order.count({ where: { ref_id: A } })).toBe(0);
    });

    test('an embedded replica is refused, and gets no lease table of its own', async () => {
      const database = await databaseForTest(server);
      await database.sql(...createTables('sqlite'));
      const Adapter = Object.values(libsqlAdapter)[0]!;
      // There is no server to sync with, so the file is opened as a plain one.
      class Replica extends Adapter {
        override createClient(config) {
          return super.createClient({ ...config, syncUrl: undefined });
        }
      }
      const adapter = new Replica({ url: database.url, intMode: 'bigint', syncUrl: 'unused' });
      const prisma = new PrismaClient({ adapter });
      onTestFinished(() => prisma.$disconnect());
      await expect(prisma.customer.create({ data: { email: 'a' } })).rejects.toEqual(
        errorWith('UNSUPPORTED', 'an embedded replica'),
      );
      expect(await prisma.customer.count()).toBe(0);
      expect(await database.sql("SELECT name FROM sqlite_master WHERE name LIKE 'snowlease%'")).toEqual([]);
    });

    test('its default, which cannot read an ID, is refused with the setting to change', async () => {
      const { prisma } = await open();
      await expect(prisma.customer.findMany()).rejects.toEqual(
        errorWith('UNSAFE_DRIVER', "intMode: 'bigint'"),
      );
    });

    test.each(['IMMEDIATE', 'DEFERRED'])(
      'a renewal that has met a %s transaction is committed when it is counted',
      async (kind) => {
        const options = { renewEveryMs: 20, statementTimeoutMs: 200, onEvent() {} };
        const { database, prisma } = await open({ intMode: 'bigint' }, options);
        const ids = await idsOf(prisma);
        // Of the same library, since two copies of SQLite in one process do not see each other's locks.
        const other = Reflect.get(await new Adapter({ url: database.url }).connect(), 'client');
        onTestFinished(() => other.close());
        await other.execute(`BEGIN ${kind}`);
        await other.execute('SELECT * FROM snowlease_worker');
        const { failedRenewals } = ids.counters;
        await expect.poll(() => ids.counters.failedRenewals).toBeGreaterThan(failedRenewals);
        await other.execute('COMMIT');
        const [stored, counted] = await new Promise<[Promise<{ rows: Record<string, unknown>[] }>, number]>(
          (resolve) =>
            ids.on('renewed', ({ reservedUntil }) =>
              resolve([
                other.execute('SELECT reserved_until FROM snowlease_worker WHERE node >= 0'),
                reservedUntil,
              ]),
            ),
        );
        expect((await stored).rows[0]!.reserved_until).toBe(counted);
      },
    );
  });
});
