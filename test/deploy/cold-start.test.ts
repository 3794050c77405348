import { openSnowflake, postgresJsStore, queryStore, sqliteStore } from '@snowlease/core';
import { idsOf, withSnowflake } from '@snowlease/knex';
import { openSqlite, runSql } from '@snowlease/test-servers';
import Database from 'better-sqlite3';
import knex from 'knex';
import pg from 'pg';
import postgres from 'postgres';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { countedStore } from '../../tools/fleet/counted-store.ts';
import { storeFor } from '../../tools/support/stores.ts';
import { ADAPTERS, appOn, siteOn } from '../connections/support.ts';
import { tapWire } from '../conformance/wire.ts';
import { databaseForTest, realServers, sqlite } from '../support/databases.ts';
import { errorWith } from '../support/ids.ts';

/** No renewal comes between the start and the count. */
const QUIET = { renewEveryMs: 15_000, clockToleranceMs: 60_000 };

describe.each(realServers)('on $name', (server) => {
  const isPostgres = server.dialect === 'postgres';
  const statements = isPostgres ? 2 : 3;

  test.each(['during', 'after'])(`a start %s a caution takes ${statements} statements`, async (when) => {
    const database = await databaseForTest(server);
    await (await openSnowflake({ store: storeFor(database.url), ...QUIET })).close();
    if (when === 'after')
      await database.sql(`UPDATE ${database.workerTable} SET reserved_until = 1 WHERE node < 0`);

    const sent = vi.fn<() => void>();
    await using ids = await openSnowflake({ store: countedStore(database.url, sent), ...QUIET });
    // MySQL's login ends with a SET.
    expect(sent).toHaveBeenCalledTimes(isPostgres ? 2 : 4);
    expect(ids.node! % 8 === 3).toBe(when === 'during');
  });

  test.each(ADAPTERS)('so does one through %s', async (adapter) => {
    const site = await siteOn(server);
    await (await openSnowflake({ store: storeFor(site.url), ...QUIET })).close();
    const wire = await tapWire(site.url);
    await (await appOn(site, adapter, { url: wire.url, options: QUIET })).insertCustomer({ email: 'a' });
    expect(wire.take().match(/\/\* snowlease \w+ \*\//g)).toHaveLength(statements);
  });

  if (!isPostgres) return;

  test("pg_stat_activity names the lease's connection, and the application's if that has a name", async () => {
    const { url, name } = await databaseForTest(server);
    const sql = postgres(url);
    const db = withSnowflake(knex({ client: 'pg', connection: `${url}?application_name=shop` }), {
      tables: ['a'],
    });
    onTestFinished(() => db.destroy().then(() => sql.end()));
    await using _pg = await openSnowflake({ store: storeFor(url), ...QUIET });
    await using _js = await openSnowflake({ store: postgresJsStore(postgres, sql), ...QUIET });
    await idsOf(db);
    const names = `SELECT application_name AS name FROM pg_stat_activity WHERE datname = '${name}'
      AND backend_type = 'client backend' ORDER BY 1`;
    await expect
      .poll(async () => (await runSql(server.url, names)).map((row) => row.name))
      .toEqual(['snowlease', 'snowlease', 'snowlease (shop)']);
  });

  test('a claim whose write reaches a restored table does not count', async () => {
    const database = await databaseForTest(server);
    await (await openSnowflake({ store: storeFor(database.url) })).close();
    await database.sql(`UPDATE ${database.workerTable} SET reserved_until = 1 WHERE node < 0`);
    const pool = new pg.Pool({ connectionString: database.url });
    onTestFinished(() => pool.end());
    const restore = vi.fn<() => Promise<unknown>>(() => database.sql(`VACUUM FULL ${database.workerTable}`));
    const store = queryStore('postgres', async (sql, values) => {
      if (!sql.startsWith('SELECT') && restore.mock.calls.length === 0) await restore();
      return (await pool.query(sql, values)).rows;
    });
    await using ids = await openSnowflake({ store });
    expect(ids.node! % 8).toBe(3);
  });
});

describe.each(sqlite)('on $name', (server) => {
  test('a start takes 2 statements, after the pragmas that set up its connection', async () => {
    const { url } = await databaseForTest(server);
    await (await openSnowflake({ store: sqliteStore(openSqlite(url)), ...QUIET })).close();
    const prepared = vi.spyOn(Database.prototype, 'prepare');
    onTestFinished(() => prepared.mockRestore());
    await using _ = await openSnowflake({ store: sqliteStore(openSqlite(url)), ...QUIET });
    expect(prepared.mock.calls.filter(([sql]) => !sql.startsWith('PRAGMA'))).toHaveLength(2);
  });

  test('locking_mode = EXCLUSIVE is named as the cause, on a database and in a connect hook', async () => {
    const { url } = await databaseForTest(server);
    const refusal = errorWith('UNSUPPORTED', 'locking_mode = EXCLUSIVE');
    const database = openSqlite(url).exec('PRAGMA locking_mode = EXCLUSIVE; CREATE TABLE a (id BIGINT)');
    await expect(openSnowflake({ store: sqliteStore(database) })).rejects.toEqual(refusal);
    database.close();

    const afterCreate = (connection, done) => done(null, connection.exec('PRAGMA locking_mode = EXCLUSIVE'));
    const settings = { connection: { filename: url.slice('file:'.length) }, pool: { afterCreate } };
    const db = withSnowflake(knex({ client: 'better-sqlite3', useNullAsDefault: true, ...settings }), {
      tables: ['a'],
    });
    onTestFinished(() => db.destroy());
    await db.raw('INSERT INTO a VALUES (1)');
    await expect(db('a').insert({})).rejects.toEqual(refusal);
  });
});
