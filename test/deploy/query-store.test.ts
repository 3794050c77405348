import {
  decodeId,
  openSegments,
  openSnowflake,
  queryStore,
  sqliteStore,
  type QueryFunction,
} from '@snowlease/core';
import { openSqlite } from '@snowlease/test-servers';
import mysql from 'mysql2/promise';
import pg from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { storeFor } from '../../tools/support/stores.ts';
import { databaseForTest, realServers, sqlite } from '../support/databases.ts';
import { errorWith, expectIncreasing } from '../support/ids.ts';

function queryOn(url: string): (sql: string, values: unknown[]) => Promise<Record<string, unknown>[]> {
  if (url.startsWith('file:')) {
    const database = openSqlite(url);
    onTestFinished(() => void database.close());
    return async (sql, values) => {
      const statement = database.prepare(sql);
      return (statement.reader ? statement.all(values) : statement.run(values)) as never;
    };
  }
  const pool = url.startsWith('mysql') ? mysql.createPool(url) : new pg.Pool({ connectionString: url });
  onTestFinished(() => pool.end());
  if (pool instanceof pg.Pool) return async (sql, values) => (await pool.query(sql, values)).rows;
  return async (sql, values) => (await pool.query(sql, values))[0] as never;
}

const isWrite = (sql: string) => /^(INSERT|UPDATE)/.test(sql);
const ONE_NODE = { datacenterId: 0, workerId: 1 };

describe.each([...realServers, ...sqlite])('on $name', (server) => {
  async function setUp() {
    const database = await databaseForTest(server);
    const query = queryOn(database.url);
    async function open(options = {}, through: QueryFunction = query, storeOptions = {}) {
      const events: string[] = [];
      const store = queryStore(server.dialect, through, storeOptions);
      const ids = await openSnowflake({ store, onEvent: ({ type }) => events.push(type), ...options });
      onTestFinished(() => ids.close());
      return Object.assign(ids, { events });
    }
    const connected = () =>
      server.name === 'sqlite' ? sqliteStore(openSqlite(database.url)) : storeFor(database.url);
    return { database, query, open, connected };
  }
  const untilRunOut = (ids) => expect.poll(() => ids.status.canMint).toBe(false);

  test('holders with and without connections share a few nodes, and no ID repeats', async () => {
    const { open, connected } = await setUp();
    const options = {
      excludedNodes: [[3, 1023]] as const,
      reservationMs: 1000,
      acquireTimeoutMs: 60_000,
      onEvent() {},
    };
    await (await open(options)).close();
    const batches = await Promise.all(
      Array.from({ length: 10 }, async (_, index) => {
        await using ids = await (index % 2
          ? open(options)
          : openSnowflake({ store: connected(), ...options }));
        return await ids.take(5000);
      }),
    );
    expect(new Set(batches.flat()).size).toBe(50_000);
    expect(batches.flat().filter((id) => decodeId(id).node > 2)).toEqual([]);
  });

  test('nothing is sent in the background: next stops with the reservation, and callers of take share one renewal', async () => {
    const { query, open } = await setUp();
    const sent = vi.fn<typeof query>(query);
    const ids = await open({ reservationMs: 1000, clockToleranceMs: 60_000, ...ONE_NODE }, sent);
    const [first] = await ids.take(1);
    sent.mockClear();
    await untilRunOut(ids);
    expect(() => ids.next()).toThrow(errorWith('NO_RESERVATION', 'Use take(), which renews'));
    expect(sent).not.toHaveBeenCalled();

    ids.events.length = 0;
    const later = await Promise.all(Array.from({ length: 20 }, () => ids.take(1)));
    expect(ids.events).toEqual(['renewed']);
    expectIncreasing([first!, ...later.flat().sort((a, b) => Number(a - b))]);
  });

  test('a node that another has taken meanwhile is left with no alert, and closing releases the new one', async () => {
    const { database, open } = await setUp();
    const ids = await open({ reservationMs: 1000 });
    const { datacenter, worker, node } = decodeId((await ids.take(1))[0]!);
    await untilRunOut(ids);
    await open({ datacenterId: datacenter, workerId: worker });
    expect(decodeId((await ids.take(1))[0]!).node).not.toBe(node);
    await ids.close();
    expect(new Set(ids.events.filter((type) => type !== 'renewed'))).toEqual(
      new Set(['acquired', 'released']),
    );
    expect(await database.sql(`SELECT node FROM ${database.workerTable} WHERE holder IS NOT NULL`)).toEqual([
      { node },
    ]);
  });

  test('a driver that sends each write twice costs no node and no number', async () => {
    const { database, query, open } = await setUp();
    const twice = async (sql, values) => (isWrite(sql) && (await query(sql, values)), query(sql, values));
    const ids = await open({ reservationMs: 1000 }, twice);
    await untilRunOut(ids);
    await ids.take(1);
    await ids.close();
    expect(await database.sql(`SELECT holder FROM ${database.workerTable} WHERE node >= 0`)).toSatisfy(
      (rows) => rows.every(({ holder }) => holder === null),
    );
    expect(ids.events.at(-1)).toBe('released');

    await using numbers = await openSegments({
      store: queryStore(server.dialect, twice),
      name: 'a',
      step: 2,
    });
    expect(await numbers.take(5)).toEqual([1n, 2n, 3n, 4n, 5n]);
  });

  test('of many writers that compare with one token, exactly one wins', async () => {
    const { query } = await setUp();
    const store = queryStore(server.dialect, query);
    const row = (token) => ({ node: 0, token, reservedUntil: 1, holder: 'test', clockSkew: 0 });
    const names = ['a', 'b', 'c', 'd', 'e'];
    await store.read('race', 0, 0);
    const inserts = await Promise.all(names.map((name) => store.insert('race', row(name))));
    const token = names[inserts.indexOf(true)]!;
    const swaps = await Promise.all(names.map((name) => store.swap('race', token, row(`${name}2`))));
    expect([inserts.filter(Boolean).length, swaps.filter(Boolean).length]).toEqual([1, 1]);
  });

  test('a statement that never settles is given up: by its caller, and sooner by the next', async () => {
    const { query, open } = await setUp();
    let hangs = 0;
    const hanging = async (sql, values) => {
      const rows = await query(sql, values);
      return isWrite(sql) && hangs-- > 0 ? new Promise(() => {}) : rows;
    };
    const impatient = await open({ reservationMs: 1000, ...ONE_NODE }, hanging, { statementTimeoutMs: 1000 });
    await untilRunOut(impatient);
    hangs = 1;
    expect(await impatient.take(1)).toHaveLength(1);
    await impatient.close();

    const patient = await open({ reservationMs: 1000, ...ONE_NODE }, hanging, {
      statementTimeoutMs: 600_000,
    });
    await untilRunOut(patient);
    hangs = 1;
    void patient.take(1).catch(() => {});
    await expect.poll(() => hangs).toBe(0);
    expect(await patient.take(1)).toHaveLength(1);
  });

  test('rows may be arrays, and an error may be only text, or hidden as no rows', async () => {
    const kinds = {
      text: (error) => Promise.reject(new Error(error.message)),
      hidden: () => [],
    };
    for (const onError of Object.values(kinds)) {
      const { query, open } = await setUp();
      const asArrays = (rows) => (Array.isArray(rows) ? rows.map((row) => Object.values(row)) : undefined);
      const ids = await open({}, (sql, values) => query(sql, values).then(asArrays, onError));
      expect(decodeId((await ids.take(1))[0]!).node).toBe(ids.node);
    }
  });

  test('a function that gives something other than rows is named as the cause', async () => {
    const { query, open } = await setUp();
    await open();
    const whole = async (sql, values) => ({ rows: await query(sql, values) });
    await expect(open({}, whole)).rejects.toEqual(errorWith('INVALID_OPTION', 'an array of rows'));
    const renamed = async (sql, values) =>
      (await query(sql, values)).map(({ now_ms }) => ({ nowMs: now_ms }));
    await expect(open({}, renamed)).rejects.toEqual(errorWith('INVALID_OPTION', 'now_ms'));
  });

  if (server.dialect !== 'postgres') return;

  test('a write commits durably where the default is not to', async () => {
    const { database, open } = await setUp();
    await (await open()).close();
    await database.sql(
      'CREATE TABLE seen (mode text)',
      `CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO seen VALUES (current_setting('synchronous_commit')); RETURN NULL; END $$`,
      `CREATE CONSTRAINT TRIGGER note AFTER INSERT OR UPDATE ON ${database.workerTable}
        DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION note()`,
    );
    const lax = queryOn(`${database.url}?options=-c%20synchronous_commit%3Doff`);
    await (await open({}, lax)).close();
    expect(await database.sql('SELECT DISTINCT mode FROM seen')).toEqual([{ mode: 'on' }]);
    expect(await lax('SHOW synchronous_commit', [])).toEqual([{ synchronous_commit: 'off' }]);
  });

  test('a server that refuses set_config and has no log of its own, as Aurora DSQL, works through a function', async () => {
    const { database, open } = await setUp();
    const refusing = (signature: string) => `CREATE FUNCTION ${signature} RETURNS text LANGUAGE plpgsql AS $$
      BEGIN RAISE feature_not_supported USING MESSAGE = 'not supported'; END $$`;
    await database.sql(
      ...['set_config(text, text, boolean)', 'pg_walfile_name(pg_lsn)', 'pg_relation_filenode(regclass)'].map(
        refusing,
      ),
      `ALTER DATABASE ${database.name} SET search_path = public, pg_catalog`,
      `ALTER DATABASE ${database.name} SET synchronous_commit = on`,
    );
    await expect(openSnowflake({ store: storeFor(database.url) })).rejects.toEqual(
      errorWith('STORE_UNAVAILABLE', 'not supported'),
    );
    const ids = await open({}, queryOn(database.url));
    expect(await ids.take(2)).toHaveLength(2);
  });
});

test('queryStore refuses another dialect, and what is no function', () => {
  expect(() => queryStore('pg' as never, () => [])).toThrow(errorWith('INVALID_OPTION', "'postgres'"));
  expect(() => queryStore('mysql', {} as never)).toThrow(errorWith('INVALID_OPTION', 'a function'));
});
