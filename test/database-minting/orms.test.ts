// Each ORM declares a column that the database fills, and its adapter goes on minting in the process.
import { decodeId, installSql, uninstallSql } from '@snowlease/core';
import type { DatabaseMints } from '@snowlease/core/adapter';
import { snowflakeColumn, withSnowflake } from '@snowlease/knex';
import { snowflake } from '@snowlease/prisma';
import knex, { type Knex } from 'knex';
import type { DataSourceOptions } from 'typeorm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { blocksIn, sectionOf } from '../docs/blocks.ts';
import { configFor } from '../knex/shop.ts';
import { adapterFor, clientFor } from '../prisma/blog.ts';
import { migrateFor } from '../prisma/schema-engine.ts';
import { databaseForTest, realServers } from '../support/databases.ts';
import { errorWith } from '../support/ids.ts';
import { realTargets } from '../typeorm/setup.ts';
import { mintingDatabase, type Minting } from './minting.ts';

/** Processes take these nodes last of all. */
const isDatabaseNode = (node: number) => node % 32 >= 28;
const nodeOf = (id: unknown) => decodeId(id as string).node;

/** By INSERT … SELECT, which MariaDB refuses unless the column has a default beside its trigger. */
async function nodeOfPlainInsert(database: Minting, table: string, [key, column] = ['id', 'label']) {
  const text = crypto.randomUUID();
  await database.sql(`INSERT INTO ${table} (${column}) SELECT '${text}'`);
  return nodeOf((await database.column(`SELECT ${key} FROM ${table} WHERE ${column} = '${text}'`))[0]);
}

describe.each(realTargets)('$title', ({ typeorm, adapter, server }) => {
  async function open(
    database: Minting,
    table: string | { name: string },
    options = {},
    databaseMints: DatabaseMints = true,
  ) {
    const columns = {
      id: adapter.snowflakeColumn({ databaseMints }),
      label: { type: 'varchar', length: 40, nullable: true },
    } as const;
    const entities = [
      new typeorm.EntitySchema({ ...(typeof table === 'string' ? { name: table } : table), columns }),
    ];
    const statements: string[] = [];
    const logger = new typeorm.AdvancedConsoleLogger(false);
    logger.logQuery = (sql) => void statements.push(sql);
    const all = { type: server.name, url: database.url, entities, logger } as DataSourceOptions;
    const dataSource = await adapter.withSnowflake(new typeorm.DataSource(all), options).initialize();
    onTestFinished(() => dataSource.destroy());
    async function migration() {
      const { upQueries, downQueries } = await dataSource.driver.createSchemaBuilder().log();
      return {
        up: upQueries.map(({ query }) => query),
        down: downQueries.map(({ query }) => query).reverse(),
      };
    }
    return { dataSource, migration, statements };
  }

  test('synchronize makes the column fill itself, with no drift, and an insert needs no read', async () => {
    const database = await mintingDatabase(server);
    const { dataSource, migration, statements } = await open(database, 'items');
    await expect(dataSource.synchronize()).rejects.toThrow(
      errorWith('INVALID_OPTION', 'Run "snowlease install" first'),
    );
    await database.install();
    await dataSource.synchronize();
    expect(await migration()).toEqual({ up: [], down: [] });
    await dataSource.synchronize();
    expect(await nodeOfPlainInsert(database, 'items')).toSatisfy(isDatabaseNode);

    statements.length = 0;
    const { identifiers } = await dataSource.manager.insert('items', { label: 'a' });
    expect(nodeOf(identifiers[0]!.id)).not.toSatisfy(isDatabaseNode);
    expect(statements).toEqual([expect.not.stringContaining('RETURNING')]);
  });

  test("a generated migration does the same in the adapter's namespace, and can be reverted", async () => {
    const database = await mintingDatabase(server);
    await database.install({ namespace: 'shop', workerId: 7, datacenterId: 0 });
    const objects = await database.objects();
    const { migration } = await open(database, 'orders', { namespace: 'shop' });
    const { up, down } = await migration();
    expect(await database.objects()).toEqual(objects);
    await database.sql(...up);
    expect((await migration()).up).toEqual([]);
    expect(await nodeOfPlainInsert(database, 'orders')).toBe(7);
    await database.sql(...down);
    await expect(nodeOfPlainInsert(database, 'orders')).rejects.toThrow(/"id"|'id'/);
  });

  test('a column that install has filled is no drift, and outlives dropSchema with a leaseSchema', async () => {
    const { name: leaseSchema } = await databaseForTest(server);
    const database = await mintingDatabase(server);
    await database.install({ leaseSchema, columns: [{ table: 'orders', column: 'id' }] });
    const { dataSource, migration } = await open(database, 'orders', { leaseSchema });
    expect((await migration()).up).toEqual([]);
    await dataSource.synchronize(true);
    expect(await nodeOfPlainInsert(database, 'orders')).toSatisfy(isDatabaseNode);
  });

  test("a column's own namespace and lease schema count, with capitals and a hyphen in their names", async () => {
    const database = await mintingDatabase(server);
    const leaseSchema = `Leases-${database.name}`;
    onTestFinished(async () => {
      if (!database.postgres) await database.sql(`DROP DATABASE \`${leaseSchema}\``);
    });
    const databaseMints = { namespace: 'my-shop', leaseSchema };
    await database.install(databaseMints);
    const { dataSource, migration } = await open(database, 'orders', {}, databaseMints);
    await dataSource.synchronize();
    expect((await migration()).up).toEqual([]);
    expect(await nodeOfPlainInsert(database, 'orders')).toSatisfy(isDatabaseNode);
  });

  test('an entity that names its schema or its database gets the default there', async () => {
    const database = await mintingDatabase(server);
    await database.install();
    if (database.postgres) await database.sql('CREATE SCHEMA shop');
    const place = database.postgres ? { schema: 'shop' } : { database: database.name };
    const { dataSource, migration } = await open(database, { name: 'items', ...place });
    await dataSource.synchronize();
    expect((await migration()).up).toEqual([]);
    expect(await nodeOfPlainInsert(database, `${Object.values(place)[0]}.items`)).toSatisfy(isDatabaseNode);
  });

  test('a declaration that cannot be meant is refused', async () => {
    expect(() => adapter.snowflakeColumn({ databaseMints: true, default: '1' })).toThrow(
      errorWith('INVALID_OPTION', 'no default of its own'),
    );
    const database = await mintingDatabase(server);
    for (const [given, cause] of [
      ['shop', 'databaseMints'],
      [{ nameSpace: 'shop' }, 'nameSpace'],
    ] as const) {
      const { migration } = await open(database, 'orders', {}, given as never);
      await expect(migration()).rejects.toThrow(errorWith('INVALID_OPTION', cause));
    }
  });
});

describe.each(realServers)('on $name', (server) => {
  test('a Knex migration installs, and declares columns in a new table and an old one', async () => {
    const database = await mintingDatabase(server);
    const wrapIdentifier = (name: string, wrap) =>
      wrap(name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`));
    const db = withSnowflake(knex({ ...configFor(database), wrapIdentifier }), {
      tables: [{ name: 'lineItems', key: 'itemId' }],
    });
    onTestFinished(() => db.destroy());
    const create = (on: Knex, name: string) =>
      on.schema.createTable(name, (table) => {
        snowflakeColumn(table, 'itemId', { databaseMints: true });
        table.string('label');
      });
    await expect(create(db, 'early')).rejects.toThrow(/snowlease.* does not exist/);

    const migration = {
      async up(trx: Knex) {
        for (const statement of installSql(server.dialect)) await trx.raw(statement);
        await create(trx, 'lineItems');
        await trx.schema.alterTable('orders', (table) => {
          snowflakeColumn(table, 'id', { primaryKey: false, databaseMints: true }).alter({
            alterNullable: false,
          });
        });
      },
      async down(trx: Knex) {
        await trx.schema.dropTable('lineItems');
        for (const statement of uninstallSql(server.dialect, {
          columns: [{ table: 'orders', column: 'id' }],
        }))
          await trx.raw(statement);
      },
    };
    const migrationSource = {
      getMigrations: async () => ['one'],
      getMigrationName: () => 'one',
      getMigration: async () => migration,
    };
    await db.migrate.latest({ migrationSource });
    expect(await nodeOfPlainInsert(database, 'line_items', ['item_id', 'label'])).toSatisfy(isDatabaseNode);
    expect(await nodeOfPlainInsert(database, 'orders')).toSatisfy(isDatabaseNode);
    await db('lineItems').insert({ label: 'a' });
    expect(nodeOf((await db('lineItems').where({ label: 'a' }).first()).item_id)).not.toSatisfy(
      isDatabaseNode,
    );
    await db.migrate.rollback({ migrationSource });
    expect(await database.objects()).toEqual(['snowlease_namespace', 'snowlease_worker']);
  });

  test("Prisma's adapter mints in the process, and its raw SQL gets the database's IDs", async () => {
    const database = await mintingDatabase(server);
    await database.sql(
      'CREATE TABLE authors (id BIGINT PRIMARY KEY DEFAULT 0, email VARCHAR(40), meta JSON)',
    );
    await database.install({ columns: [{ table: 'authors', column: 'id' }] });
    const prisma = clientFor(adapterFor(database.url)).$extends(snowflake());
    onTestFinished(() => prisma.$disconnect());
    await prisma.author.create({ data: { email: 'a' } });
    await prisma.$executeRaw`INSERT INTO authors (email) VALUES ('b')`;
    const authors = await prisma.author.findMany({ orderBy: { email: 'asc' } });
    expect(authors.map(({ id }) => isDatabaseNode(nodeOf(id)))).toEqual([false, true]);
  });
});

// The engine of Prisma Migrate that runs without a download refuses MySQL.
describe.each(realServers.filter(({ dialect }) => dialect === 'postgres'))(
  'Prisma Migrate on $name',
  (server) => {
    const NO_DRIFT = '-- This is an empty migration.';
    const manual = blocksIn(sectionOf('database-minting.md', 'Prisma'), 'prisma')[0]!;
    const schema = `datasource db {\n  provider = "postgresql"\n}\n\n${manual}`;

    test("push and db pull keep the manual's default", async () => {
      const database = await mintingDatabase(server);
      await database.sql('DROP TABLE orders');
      await database.install();
      const migrate = await migrateFor(database.url, schema);
      await migrate.push();
      expect(await nodeOfPlainInsert(database, 'orders')).toSatisfy(isDatabaseNode);
      expect(await migrate.diff()).toBe(NO_DRIFT);

      const pulled = await migrate.pull();
      expect(pulled).toMatch(
        /\/\/\/ @snowflake\s+id +BigInt +@id @default\(dbgenerated\("snowlease.next_id\(\)"\)\)/,
      );
      expect(await (await migrateFor(database.url, pulled)).diff()).toBe(NO_DRIFT);

      // As in a shadow database, whose lease schema outlives each reset.
      await migrate.reset();
      await database.install();
      await migrate.push();
      expect(await nodeOfPlainInsert(database, 'orders')).toSatisfy(isDatabaseNode);
    });

    test('an empty dbgenerated() matches the DEFAULT 0 that a column gets on MariaDB', async () => {
      const database = await mintingDatabase(server);
      await database.sql(
        'DROP TABLE orders',
        'CREATE TABLE orders (id BIGINT PRIMARY KEY DEFAULT 0, label TEXT)',
      );
      const diffWith = async (text: string) => (await migrateFor(database.url, text)).diff();
      expect(await diffWith(schema)).toContain('SET DEFAULT');
      expect(await diffWith(schema.replace('"snowlease.next_id()"', ''))).toBe(NO_DRIFT);
    });
  },
);
