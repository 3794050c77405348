import { setTimeout as sleep } from 'node:timers/promises';
import {
  decodeId,
  defaultLayout,
  installSql,
  layouts,
  openSnowflake,
  shardOf,
  uninstallSql,
} from '@snowlease/core';
import mysql from 'mysql2/promise';
import pg from 'pg';
import { describe, expect, test } from 'vitest';
import { importReleasedCore, RELEASES } from '../../tools/support/release.ts';
import { storeFor } from '../../tools/support/stores.ts';
import { realServers } from '../support/databases.ts';
import { errorWith, expectIncreasing } from '../support/ids.ts';
import { layoutOf, mintingDatabase, numbers, ORDERS } from './minting.ts';

const INSERT = "INSERT INTO orders (label) VALUES ('a')";
/** Four IDs a tick, so that any run of calls overflows its ticks. */
const CRAMPED = layoutOf(defaultLayout.epoch, 10, { time: 41, worker: 4, sequence: 2 });

describe.each(realServers)('on $name', (server) => {
  const postgres = server.dialect === 'postgres';

  test.each([
    ['ticks that are mostly empty', defaultLayout],
    ['ticks that overflow', CRAMPED],
  ])('sessions that commit and roll back at once get rising IDs and share none, in %s', async (_, layout) => {
    const database = await mintingDatabase(server);
    await database.install({ layout });
    const draw = `SELECT ${database.named('next_id')}() AS id FROM ${numbers(postgres ? 1000 : 50)}`;
    const drawn = await Promise.all(
      Array.from({ length: 6 }, async () => {
        const session = await database.session();
        const ids: string[] = [];
        for (let round = 0; round < 20; round++) {
          await session.query('BEGIN');
          ids.push(...(await session.query(draw)).map(({ id }) => id!));
          await session.query(round % 2 ? 'COMMIT' : 'ROLLBACK');
        }
        return ids;
      }),
    );
    for (const ids of drawn) expectIncreasing(ids);
    expect(new Set(drawn.flat()).size).toBe(drawn.flat().length);
  });

  test('more than 4,096 rows in one tick go on into the next', async () => {
    const database = await mintingDatabase(server);
    const layout = layoutOf(defaultLayout.epoch, 60_000, { time: 30, worker: 10, sequence: 12 });
    await database.install({ layout, ...ORDERS });
    await database.sql(`INSERT INTO orders (label) SELECT 'a' FROM ${numbers(9000)}`);
    const decoded = (await database.column('SELECT id FROM orders')).map((id) => decodeId(id, layout));
    expect(decoded).toHaveLength(9000);
    expect(new Set(decoded.map(({ node }) => node))).toEqual(new Set([await database.node()]));
    expect(new Set(decoded.map(({ timestamp }) => timestamp)).size).toBeGreaterThanOrEqual(3);
  });

  test('no writer waits for a transaction that has pulled the counter forward and stays open', async () => {
    const database = await mintingDatabase(server);
    await database.install(ORDERS);
    const [open, other] = [await database.session(), await database.session()];
    await other.query(postgres ? "SET lock_timeout = '1ms'" : 'SET innodb_lock_wait_timeout = 1');
    await open.query('BEGIN');
    for (let round = 0; round < 3; round++) {
      await open.query(INSERT);
      // Long enough that the next call has to catch up with the clock, and would wait to.
      await sleep(150);
      const before = Date.now();
      const [row] = await other.query(`SELECT ${database.named('next_id')}() AS id`);
      expect(decodeId(row!.id!).timestamp).toBeGreaterThanOrEqual(before);
      await other.query(INSERT);
    }
  });

  test('no writer waits for a transaction that mints many pages of rows beside it', async () => {
    const database = await mintingDatabase(server);
    await database.install(ORDERS);
    const open = await database.session();
    await open.query('BEGIN');
    let isLoading = true;
    const loading = open
      .query(`INSERT INTO orders (label) SELECT 'bulk' FROM ${numbers(10_000)}`)
      .finally(() => (isLoading = false));
    const writing = Array.from({ length: 4 }, async () => {
      const other = await database.session();
      await other.query(postgres ? "SET lock_timeout = '2s'" : 'SET innodb_lock_wait_timeout = 2');
      do await other.query(`SELECT ${database.named('next_id')}() FROM ${numbers(20)}`);
      while (isLoading);
    });
    await expect(Promise.all([loading, ...writing])).resolves.toHaveLength(5);
  });

  test('calls that are cancelled leave no lock behind, and no ID to come again', async () => {
    const database = await mintingDatabase(server);
    await database.install();
    const session = await database.session();
    const [own] = await session.query(`SELECT ${postgres ? 'pg_backend_pid' : 'CONNECTION_ID'}() AS id`);
    const connection = own!.id;
    const ids = [await database.nextId()];
    for (let round = 0; round < 5; round++) {
      const endless = session.query(
        `SELECT MAX(${database.named('next_id')}()) FROM ${numbers(100_000)}, ${numbers(1000)}_too`,
      );
      const outcome = endless.then(String, (error) => error.message);
      const cancel = postgres ? `SELECT pg_cancel_backend(${connection})` : `KILL QUERY ${connection}`;
      while (!(await Promise.race([outcome, sleep(50)]))) await database.sql(cancel);
      expect(await outcome).toMatch(/cancel|interrupted/);
      ids.push(await database.nextId());
    }
    expectIncreasing(ids);
  });

  test("a quiet table's IDs are even under id % 16", async () => {
    const database = await mintingDatabase(server);
    await database.install();
    const session = await database.session();
    const counts = Array(16).fill(0);
    await session.query('BEGIN');
    for (let count = 0; count < 800; count++) {
      await sleep(2);
      const [row] = await session.query(`SELECT ${database.named('next_id')}() AS id`);
      counts[Number(BigInt(row!.id!) % 16n)]++;
    }
    // The server's random numbers take no seed from here. Even ones pass this chi-squared bound all but once in 10^9.
    expect(counts.reduce((sum, count) => sum + (count - 50) ** 2 / 50, 0)).toBeLessThan(75);
  });

  test("an ID can be put on its parent's shard", async () => {
    const database = await mintingDatabase(server);
    await database.install({ layout: layouts.sharded });
    const parent = await database.nextId();
    const ids = await database.column(
      `SELECT (${database.named('next_id')}() & ~255) | (${parent} & 255) FROM ${numbers(50)}`,
    );
    expect(new Set(ids).size).toBe(50);
    expect(new Set([parent, ...ids].map((id) => shardOf(id, 200, layouts.sharded))).size).toBe(1);
  });

  test('a read-only transaction is refused', async () => {
    const database = await mintingDatabase(server);
    await database.install();
    await expect(
      database.sql('START TRANSACTION READ ONLY', `SELECT ${database.named('next_id')}()`),
    ).rejects.toThrow(/read.only/i);
  });

  test.each(RELEASES)(
    'no process gets the node, new or of commit %s, and its row does not sway their clocks',
    async (release) => {
      const database = await mintingDatabase(server);
      const itsNode = { datacenterId: 31, workerId: 31 };
      await database.install(itsNode);
      const released = await importReleasedCore(release);
      const releasedStore = () =>
        postgres
          ? released.postgresStore(new pg.Pool({ connectionString: database.url }))
          : released.mysqlStore(mysql.createPool(database.url));
      // If the row had a vote, this would outvote the database.
      await database.sql(`UPDATE ${database.workerTable} SET clock_skew = 3600000`);
      for (const [open, store] of [
        [openSnowflake, () => storeFor(database.url)],
        [released.openSnowflake, releasedStore],
      ] as const) {
        await expect(open({ store: store(), ...itsNode, acquireTimeoutMs: 0 })).rejects.toThrow(
          errorWith('NO_FREE_NODE'),
        );
        const alerts: string[] = [];
        const ids = await open({
          store: store(),
          onEvent: (event) => void alerts.push(...(event.alert ? [event.message] : [])),
        });
        await ids.close();
        expect(alerts).toEqual([]);
      }
    },
  );

  test("it mints above the last holder's IDs, and the next holder above its own", async () => {
    const database = await mintingDatabase(server);
    const node = { datacenterId: 1, workerId: 1 };
    const fromProcess = async () => {
      const source = await openSnowflake({ store: storeFor(database.url), ...node });
      return source.take(3).finally(() => source.close());
    };
    const ids = await fromProcess();
    await database.install(node);
    await database.lead(300);
    ids.push(await database.nextId());
    await database.uninstall();
    ids.push(...(await fromProcess()));
    await database.install(node);
    ids.push(await database.nextId());
    expectIncreasing(ids);
  });

  test('uninstall waits for a transaction that has minted, and reserves what it mints meanwhile', async () => {
    const database = await mintingDatabase(server);
    await database.install();
    await database.lead(3_600_000);
    const open = await database.session();
    const draw = `SELECT MAX(${database.named('next_id')}()) AS id FROM ${numbers(5000)}`;
    await open.query('BEGIN');
    await open.query(`SELECT ${database.named('next_id')}()`);
    const uninstalled = database.sql(...uninstallSql(database.dialect));
    const waiting = postgres
      ? "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
      : "SELECT 1 FROM information_schema.processlist WHERE db = DATABASE() AND info LIKE 'DELETE FROM%'";
    await expect.poll(() => database.sql(waiting)).toHaveLength(1);
    const [last] = await open.query(draw);
    await open.query('COMMIT');
    await uninstalled;
    const [row] = await database.workers();
    expect(Number(row!.reserved_until) - decodeId(last!.id!).timestamp).toBeOneOf([0, 1]);
  });

  test('the clock pulls a counter that was reset forward again', async () => {
    const database = await mintingDatabase(server);
    await database.install();
    const before = await database.nextId();
    await database.sql(postgres ? 'ALTER SEQUENCE snowlease.counter RESTART' : 'TRUNCATE snowlease_counter');
    await sleep(5);
    expect(await database.nextId()).toBeGreaterThan(before);
  });

  test('at the end of the layout it refuses', async () => {
    const database = await mintingDatabase(server);
    const layout = layoutOf(Date.now(), 60_000, { time: 3, worker: 2, sequence: 2 });
    await database.install({ layout, workerId: 3 });
    const ids = [await database.nextId()];
    while (ids.at(-1)! < 127n) ids.push(await database.nextId());
    expect(ids.at(-1)).toBe(127n);
    await expect(database.nextId()).rejects.toThrow('has run out');
  });

  test.runIf(postgres)('an install that is rolled back leaves no node to mint with', async () => {
    const database = await mintingDatabase(server);
    await database.install();
    // As in a copy of the schema alone.
    await database.sql(
      'ALTER SEQUENCE snowlease.shift RESTART',
      `TRUNCATE snowlease.snowlease_minter, ${database.workerTable}`,
    );
    await database.sql('BEGIN', ...installSql('postgres'), 'SELECT snowlease.next_id()', 'ROLLBACK');
    await expect(database.nextId()).rejects.toThrow('holds no node');
  });

  test.runIf(postgres)(
    "a logical replica, which has the tables' rows alone, neither uses nor frees the original's node",
    async () => {
      const database = await mintingDatabase(server);
      await database.install();
      const originals = await database.node();
      await database.sql('ALTER SEQUENCE snowlease.shift RESTART');
      await expect(database.nextId()).rejects.toThrow('holds no node');
      await database.install();
      expect(decodeId(await database.nextId()).node).not.toBe(originals);
      await database.sql('ALTER SEQUENCE snowlease.shift RESTART');
      await database.uninstall();
      expect((await database.workers()).map(({ holder }) => holder)).not.toContain(null);
    },
  );

  test.runIf(postgres)(
    "a caller's search_path reaches neither the clock nor the function that runs as the owner",
    async () => {
      const database = await mintingDatabase(server);
      await database.install();
      await database.sql(
        "CREATE FUNCTION public.clock_timestamp() RETURNS timestamptz RETURN timestamptz '2090-01-01'",
        'CREATE FUNCTION public.setval(regclass, bigint) RETURNS bigint RETURN 0',
      );
      const before = Date.now();
      const [row] = await database.sql(
        'SET search_path = public, pg_catalog',
        'SELECT snowlease.next_id() AS id',
      );
      expect(decodeId(row!.id!).timestamp).toSatisfy((time) => time >= before && time <= Date.now());
    },
  );

  test.runIf(!postgres)(
    "a session's time zone and timestamp do not move the clock, and LAST_INSERT_ID() stays",
    async () => {
      const database = await mintingDatabase(server);
      await database.install(ORDERS);
      const before = Date.now();
      const [row] = await database.sql(
        "SET time_zone = '+09:00', timestamp = 2100000000",
        'DO LAST_INSERT_ID(7)',
        INSERT,
        'SELECT id, LAST_INSERT_ID() AS last FROM orders',
      );
      expect(decodeId(row!.id!).timestamp).toSatisfy((time) => time >= before - 1 && time <= Date.now());
      expect(row!.last).toBe('7');
    },
  );

  test.runIf(!postgres)('a session with another auto_increment_increment is refused', async () => {
    const database = await mintingDatabase(server);
    await database.install(ORDERS);
    await expect(database.sql('SET auto_increment_increment = 2', INSERT)).rejects.toThrow(
      'auto_increment_increment is 1',
    );
  });

  test.runIf(!postgres)('a rebuild of the counter table keeps its lead', async () => {
    const database = await mintingDatabase(server);
    await database.install();
    await database.lead(3_600_000);
    const before = await database.nextId();
    await database.sql(
      'OPTIMIZE TABLE snowlease_counter',
      'ALTER TABLE snowlease_counter FORCE, ALGORITHM = COPY',
    );
    expect(await database.nextId()).toBeGreaterThan(before);
  });
});
