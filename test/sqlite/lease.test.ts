import { setTimeout as sleep } from 'node:timers/promises';
import { decodeId, leaseTablesSql, openSegments, openSnowflake, sqliteStore } from '@snowlease/core';
import { idsOf, withSnowflake } from '@snowlease/knex';
import { openSqlite } from '@snowlease/test-servers';
import Database from 'better-sqlite3';
import knex from 'knex';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { FIXTURES, openApp, type AppConfig } from '../conformance/app.ts';
import { warningsWith } from '../conformance/stage.ts';
import { createTables } from '../conformance/tables.ts';
import { startChild } from '../support/children.ts';
import { databaseForTest, sqlite } from '../support/databases.ts';
import { A, errorWith } from '../support/ids.ts';

const INSERTER = new URL('../conformance/children/inserter.ts', import.meta.url);

async function open(fixture: string, url: string, options?: AppConfig['options']) {
  const app = await openApp(fixture, { url, dialect: 'sqlite', options });
  onTestFinished(() => app.close());
  return app;
}

describe.each(sqlite)('on $name', (server) => {
  async function shop(journal = 'DELETE') {
    const database = await databaseForTest(server);
    await database.sql(`PRAGMA journal_mode = ${journal}`, ...createTables('sqlite'));
    return database;
  }

  test.each(['DELETE', 'WAL'])(
    'processes that share a file in %s mode lease different nodes',
    async (journal) => {
      const database = await shop(journal);
      const config = { url: database.url, dialect: 'sqlite', options: { excludedNodes: [[4, 1023]] } };
      const children = ['typeorm', 'prisma', 'prisma-strings', 'knex'].map((fixture) =>
        startChild(INSERTER, { fixture, config, name: fixture, from: 0, to: 5000 }),
      );
      const ended = await Promise.all(children.map((child) => child.ended));
      for (const { code, stderr } of ended) expect({ code, stderr }).toMatchObject({ code: 0 });

      const rows = await database.sql('SELECT id, email FROM customers');
      const printed = ended.flatMap(({ stdout }) =>
        stdout
          .trim()
          .split('\n')
          .map((line) => line.split(' ', 2).join()),
      );
      expect(new Set(printed)).toEqual(new Set(rows.map(({ id, email }) => `${email},${id}`)));
      expect(rows).toHaveLength(20_000);
      expect(rows.filter(({ id }) => decodeId(id!).node >= 4)).toEqual([]);
    },
  );

  test('the one node of a file is not granted twice, and its next holder mints above the last', async () => {
    const { url } = await shop();
    const lease = () =>
      openSnowflake({
        store: sqliteStore(openSqlite(url)),
        datacenterId: 0,
        workerId: 1,
        acquireTimeoutMs: 0,
      });
    const first = await lease();
    const last = (await first.take(20_000)).at(-1)!;
    await expect(lease()).rejects.toEqual(errorWith('NO_FREE_NODE'));
    await first.close();
    await sleep(10);
    await using second = await lease();
    expect(second.next()).toBeGreaterThan(last);
  });

  test("another connection's lock does not block the thread, and is named if it stays", async () => {
    const { url } = await shop();
    const other = openSqlite(url).exec('BEGIN EXCLUSIVE');
    const store = (statementTimeoutMs) => sqliteStore(openSqlite(url), { statementTimeoutMs });
    await expect(openSnowflake({ store: store(200) })).rejects.toEqual(
      errorWith('STORE_UNAVAILABLE', 'locked'),
    );
    // Each try at a locked file is followed by a pause, so the lock goes only after it has been met.
    const patient = store(5000);
    const pauses = vi.spyOn(globalThis, 'setTimeout');
    onTestFinished(() => pauses.mockRestore());
    const opening = openSnowflake({ store: patient });
    await expect.poll(() => pauses.mock.calls.filter(([, ms]) => ms === 5).length).toBeGreaterThan(1);
    other.exec('COMMIT');
    await using ids = await opening;
    expect(ids.counters.failedRenewals).toBe(0);
    expect(ids.status.canMint).toBe(true);
  });

  test('a counter past 2^53 is exact, in tables that a migration made', async () => {
    const database = await shop();
    await database.sql(
      ...leaseTablesSql('sqlite', { segments: true }),
      `INSERT INTO snowlease_segment VALUES ('n', 't', ${A})`,
    );
    const store = sqliteStore(openSqlite(database.url), { createTables: false });
    await using segments = await openSegments({ store, name: 'n' });
    expect(await segments.take(1)).toEqual([BigInt(A)]);
  });

  test('a file that is read-only is named as the cause', async () => {
    const { url } = await shop();
    const connection = { filename: url.slice('file:'.length), options: { readonly: true } };
    const db = withSnowflake(knex({ client: 'better-sqlite3', connection, useNullAsDefault: true }), {
      tables: ['customers'],
    });
    onTestFinished(() => db.destroy());
    expect(await db.transaction((trx) => trx('customers'))).toEqual([]);
    await expect(idsOf(db)).rejects.toEqual(errorWith('TABLE_MISSING', 'readonly'));
  });

  test('sqliteStore refuses what is no database', () => {
    expect(() => sqliteStore('shop.db' as never)).toThrow(errorWith('INVALID_OPTION', 'better-sqlite3'));
  });

  test('two sources on databases in memory hold different nodes', async () => {
    const lease = () =>
      openSnowflake({ store: sqliteStore(new Database()), namespace: 'memory', excludedNodes: [[2, 1023]] });
    await using first = await lease();
    await using second = await lease();
    expect(new Set([first.node, second.node])).toEqual(new Set([0, 1]));
  });

  describe.each(FIXTURES)('%s', (fixture) => {
    test('in WAL mode, no renewal comes between the read and the write of a transaction', async () => {
      const database = await shop('WAL');
      const events: string[] = [];
      const app = await open(fixture, database.url, {
        renewEveryMs: 20,
        statementTimeoutMs: 200,
        onEvent: ({ type }) => void events.push(type),
      });
      await app.transaction(async (inside) => {
        await inside.findCustomers();
        events.length = 0;
        // A renewal was due, and gave up waiting.
        await expect.poll(() => events).toEqual(['renewalFailed']);
        await inside.insertCustomer({ email: 'a' });
      });
      expect(await database.sql('SELECT email FROM customers')).toEqual([{ email: 'a' }]);
    });

    test('with the lease in another file, a transaction may outlast any reservation', async () => {
      const [database, leases] = [await shop(), await databaseForTest(server)];
      await using ids = await openSnowflake({
        store: sqliteStore(openSqlite(leases.url)),
        reservationMs: 200,
        onEvent() {},
      });
      await (
        await open(fixture, database.url, { ids })
      ).transaction(async (inside) => {
        await inside.insertCustomer({ email: 'a' });
        await sleep(500);
        await inside.insertCustomer({ email: 'b' });
      });
      expect(await database.sql("SELECT name FROM sqlite_schema WHERE name LIKE 'snowlease%'")).toEqual([]);
      expect(await database.sql('SELECT id FROM customers')).toHaveLength(2);
    });

    test('in memory, a transaction may outlast any reservation, and a second database draws no warning', async () => {
      const warnings = warningsWith('twoLeaseTables');
      const options = { namespace: 'in-memory', reservationMs: 200, createTables: false };
      const apps = [
        await open(fixture, 'file::memory:', options),
        await open(fixture, 'file::memory:', options),
      ];
      for (const app of apps) {
        for (const sql of createTables('sqlite')) await app.raw(sql);
        await app.transaction(async (inside) => {
          await inside.insertCustomer({ email: 'a' });
          await sleep(500);
          await inside.insertCustomer({ email: 'b' });
        });
        expect(await app.findCustomers()).toHaveLength(2);
      }
      expect(warnings()).toEqual([]);
    });
  });
});
