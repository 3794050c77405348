import { snowflakeColumn } from '@snowlease/knex';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import knex, { type Knex } from 'knex';
import { describe, expect, onTestFinished, test } from 'vitest';
import { servers } from '../support/databases.ts';
import { A, configFor, NEW_ID, useShop } from './shop.ts';

const migrationOf = (name: string, up: (db: Knex) => PromiseLike<unknown>) => ({
  tableName: `${name}_migrations`,
  migrationSource: {
    getMigrations: async () => [name],
    getMigrationName: () => name,
    getMigration: async () => ({ up, down: async () => {} }),
  },
});

describe.each(servers)('Knex migrations on $name', (server) => {
  const shop = useShop(server);

  test('a migration makes a table with snowflakeColumn and inserts into it', async () => {
    const db = shop.open({}, { tables: ['plans'] });
    await db.migrate.latest(
      migrationOf('plans', async (trx) => {
        await trx.schema.createTable('plans', (table) => {
          snowflakeColumn(table).comment('Snowflake');
          table.string('name');
        });
        await trx('plans').insert({ name: 'free' });
      }),
    );
    const [plan] = await db('plans');
    expect(plan).toEqual({ id: expect.stringMatching(NEW_ID), name: 'free' });
    expect(await db('plans').columnInfo('id')).toMatchObject({
      type: 'bigint',
      nullable: false,
      defaultValue: null,
    });
    await expect(db('plans').insert(plan)).rejects.toThrow(/duplicate/i);
  });

  test('a raw insert with no ID stores nothing, even where MySQL would store 0', async () => {
    await shop.db.schema.createTable('tags', (table) => {
      snowflakeColumn(table, 'tag_no');
      table.string('name');
    });
    const lax = server.dialect === 'mysql' ? ["SET sql_mode = ''"] : [];
    await expect(shop.database.sql(...lax, "INSERT INTO tags (name) VALUES ('a')")).rejects.toThrow(
      /constraint/i,
    );
    expect(await shop.db('tags')).toEqual([]);
  });

  test('with primaryKey: false, the column can be part of a composite key', async () => {
    const db = shop.open({}, { tables: ['events'] });
    await db.schema.createTable('events', (table) => {
      table.integer('tenant');
      snowflakeColumn(table, 'id', { primaryKey: false });
      table.primary(['tenant', 'id']);
    });
    await db('events').insert([{ tenant: 1, id: A }, { tenant: 2, id: A }, { tenant: 3 }]);
    expect(await db('events').orderBy('tenant').pluck('id')).toEqual([A, A, expect.stringMatching(NEW_ID)]);
  });

  test('alter() turns an auto-increment key into one that is filled, and refuses 0', async () => {
    const db = shop.open({}, { tables: ['legacy'] });
    await db.schema.createTable('legacy', (table) => void table.increments());
    await db.raw('insert into legacy values (default)');
    await db.schema.alterTable('legacy', (table) => {
      snowflakeColumn(table, 'id', { primaryKey: false }).alter({ alterNullable: false });
    });
    await db('legacy').insert({});
    expect(await db('legacy').orderBy('id').pluck('id')).toEqual(['1', expect.stringMatching(NEW_ID)]);
    await expect(db('legacy').insert({ id: 0 })).rejects.toThrow(/constraint/i);
  });

  test("a knexfile's configuration, given the instance's client class, fills IDs in seeds", async () => {
    const cli = knex({ ...configFor(shop.database), client: shop.open().client.constructor });
    onTestFinished(() => cli.destroy());
    const seed = (db: Knex) => db('customers').insert({ email: 'a' });
    await cli.seed.run({
      seedSource: { getSeeds: async () => ['a'], getSeed: async () => ({ seed }) },
    } as never);
    expect(await shop.customers()).toEqual([{ id: expect.stringMatching(NEW_ID), email: 'a' }]);
  });

  test('the knex command releases the node after a migration, and after seeds', async () => {
    const modules = fileURLToPath(new URL('../node_modules', import.meta.url));
    // Here the knexfile finds the packages.
    const folder = mkdtempSync(join(modules, '.knexfile-'));
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const insert = (email: string) => `(db) => db('customers').insert({ email: '${email}' })`;
    for (const name of ['migrations', 'seeds']) mkdirSync(join(folder, name));
    writeFileSync(
      join(folder, 'migrations/1.js'),
      `export const up = ${insert('a')}, down = async () => {};`,
    );
    writeFileSync(join(folder, 'seeds/1.js'), `export const seed = ${insert('b')};`);
    writeFileSync(
      join(folder, 'knexfile.js'),
      `import { withSnowflake } from '@snowlease/knex';
      import knex from 'knex';
      const config = ${JSON.stringify(configFor(shop.database))};
      const db = withSnowflake(knex(config), { tables: ['customers'], namespace: 'command' });
      export default { ...config, client: db.client.constructor };`,
    );

    for (const command of ['migrate:latest', 'seed:run']) {
      await promisify(execFile)(process.execPath, [join(modules, 'knex/bin/cli.js'), command], {
        cwd: folder,
      });
      const leases = `SELECT holder FROM ${shop.database.workerTable} WHERE namespace = 'command' AND node >= 0`;
      expect(new Set((await shop.database.sql(leases)).map(({ holder }) => holder))).toEqual(new Set([null]));
    }
    expect((await shop.customers()).map(({ id }) => id)).toEqual(
      Array(2).fill(expect.stringMatching(NEW_ID)),
    );
  });

  test('a migration that needs no ID runs though no lease can be had', async () => {
    const ids = Promise.reject(new Error('no lease'));
    ids.catch(() => {});
    const db = shop.open({}, { ids });
    await db.migrate.latest(migrationOf('plain', (trx) => trx('notes').insert({ id: 1 })));
    expect(await db('notes').pluck('id')).toEqual([1]);
    await expect(db('customers').insert({ email: 'a' })).rejects.toThrow('no lease');
  });
});
