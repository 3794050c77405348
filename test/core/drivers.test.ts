// The stores read undocumented properties of the drivers' pools. These tests fail if a driver changes them.
import { once } from 'node:events';
import { PGlite } from '@electric-sql/pglite';
import { decodeId, mysqlStore, openSnowflake, postgresStore } from '@snowlease/core';
import mysql from 'mysql2';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startChild } from '../support/children.ts';
import { databaseForTest, realServers } from '../support/databases.ts';
import { errorWith } from '../support/ids.ts';

function settingsOf(url: string) {
  const { hostname, port, username, password, pathname } = new URL(url);
  return { host: hostname, port: Number(port), user: username, password, database: pathname.slice(1) };
}

describe.each(realServers)('on $name', (server) => {
  /** A pool of one connection, configured as unhelpfully as its driver allows, with that connection in a transaction. */
  async function busyPool(url: string) {
    if (server.dialect === 'postgres') {
      const pool = new pg.Pool({
        ...settingsOf(url),
        max: 1,
        options: '-c search_path=elsewhere -c timezone=Asia/Tokyo',
      });
      const client = await pool.connect();
      await client.query('BEGIN');
      return { store: postgresStore(pool), end: () => (client.release(true), pool.end()) };
    }
    const odd = {
      rowsAsArray: true,
      nestTables: true,
      typeCast: false,
      queryFormat: (sql) => sql,
      timezone: '+09:00',
    };
    const pool = mysql.createPool({ ...settingsOf(url), connectionLimit: 1, ...odd }).promise();
    await (await pool.getConnection()).beginTransaction();
    return { store: mysqlStore(pool), end: () => pool.end() };
  }

  test("a store takes its pool's settings, password included, but none of its connections", async () => {
    const database = await databaseForTest(server);
    const { store, end } = await busyPool(database.url);
    const ids = await openSnowflake({ store });
    await end();

    const { node } = decodeId(ids.next());
    expect(ids.counters.clockFaults).toBe(0);
    await ids.close();
    expect(await database.sql(`SELECT * FROM ${database.workerTable} WHERE node >= 0`)).toMatchObject([
      { node, holder: null },
    ]);
  });

  // The client of pg has had an `unref` only since 8.7.
  const drivers = server.dialect === 'postgres' ? ['pg', 'pg-8.6'] : ['mysql2'];
  test.each(drivers)('with %s, an open source does not keep the process alive', async (driver) => {
    const { url } = await databaseForTest(server);
    const { child, output } = startChild(new URL('./children/holder.js', import.meta.url), { url, driver });
    child.once('message', () => child.disconnect());
    const [code] = await once(child, 'exit');
    expect({ code, ...output }).toMatchObject({ code: 0, stderr: '' });
  });
});

test('on a PGlite, the lease fails rather than run inside a transaction or hang, and works between them', async () => {
  const database = await PGlite.create();
  onTestFinished(() => database.close());
  const store = postgresStore(database, { statementTimeoutMs: 2000 });

  await database.transaction(async () => {
    await expect(openSnowflake({ store })).rejects.toEqual(
      errorWith('STORE_UNAVAILABLE', 'between transactions'),
    );
  });
  const ids = await openSnowflake({ store });
  await database.exec('BEGIN');
  const [id] = await ids.take(1);
  await database.exec('ROLLBACK');

  const { rows } = await database.query('SELECT node FROM snowlease.snowlease_worker WHERE node >= 0');
  expect(rows).toEqual([{ node: decodeId(id!).node }]);
  await ids.close();
});
