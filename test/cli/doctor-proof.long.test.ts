// Doctor says that a database mints only once it has minted, and install repairs what it finds.
import { decodeId, installSql, layouts } from '@snowlease/core';
import { runSql } from '@snowlease/test-servers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { checkOwnClock } from '../../packages/cli/dist/doctor/clocks.js';
import { dump, runScript } from '../../tools/support/clients.ts';
import { importReleasedCore } from '../../tools/support/release.ts';
import { mintingDatabase, ORDERS, type Minting } from '../database-minting/minting.ts';
import { canStart, realServers } from '../support/databases.ts';
import { call } from './call.ts';
import { doctor, limitedUser, usedDatabase } from './run.ts';

const INSERT = "INSERT INTO orders (label) VALUES ('a')";
const COLUMN = ['--column', 'orders.id'];

/** The insert fails, doctor says so and nothing else of minting, and a plain install mends it. Returns the finding. */
async function expectRepair(
  database: Minting,
  { insert = INSERT, url = database.url, args = [] as string[] } = {},
) {
  await expect(runSql(url, insert)).rejects.toThrow(/exist|denied|null|Unknown column/);
  const found = await doctor(url, ['--all']);
  expect(found.faults).toContain('fail minting');
  expect(found.message('minting')).not.toContain(' mints ');
  expect(await call(['install', '--url', database.url, ...args])).toMatchObject({ code: 0 });
  await runSql(url, insert);
  const after = await doctor(url);
  expect([after.faults, after.message('minting')]).toEqual([[], expect.stringContaining(' mints with node')]);
  return found;
}

describe.each(realServers)('on $name', (server) => {
  const postgres = server.dialect === 'postgres';

  test('it mints an ID, stores no row, and runs no trigger of the user', async () => {
    const database = await mintingDatabase(server);
    if (!postgres) {
      await database.sql(
        'CREATE TABLE log (n INT) ENGINE = MyISAM',
        'CREATE TABLE flat (id BIGINT PRIMARY KEY, needed INT NOT NULL) ENGINE = MyISAM',
        'CREATE TABLE watched (id BIGINT PRIMARY KEY)',
        "CREATE TABLE derived (id BIGINT PRIMARY KEY, doc TEXT NOT NULL, a TEXT AS (JSON_EXTRACT(doc, '$.a')) STORED)",
        'CREATE TRIGGER earlier BEFORE INSERT ON watched FOR EACH ROW INSERT INTO log VALUES (1)',
        'CREATE TRIGGER later AFTER INSERT ON orders FOR EACH ROW INSERT INTO log VALUES (2)',
      );
    }
    const tables = postgres ? ['orders'] : ['orders', 'flat', 'watched', 'derived'];
    await database.install({ columns: tables.map((table) => ({ table, column: 'id' })) });
    const before = await database.nextId();
    const found = await doctor(database.url, ['--all']);
    expect(found.message('minting')).toContain('It minted');
    const id = BigInt(/It minted (\d+)/.exec(found.message('minting'))![1]!);
    expect([found.faults, id > before, id < (await database.nextId())]).toEqual([[], true, true]);
    // The trigger of `watched` was not fired, so nothing is said of it.
    expect(
      found.message('column').match(/(orders|flat|watched)(?=\.id is a BIGINT that the database fills)/g),
    ).toEqual(postgres ? ['orders'] : ['flat', 'orders']);
    for (const table of postgres ? tables : [...tables, 'log'])
      expect(await database.sql(`SELECT * FROM ${table}`)).toEqual([]);
  });

  test('a dropped record of the node is found and repaired', async () => {
    const database = await mintingDatabase(server);
    await database.install(ORDERS);
    await database.sql(
      `DROP TABLE ${postgres ? 'snowlease.' : ''}snowlease_minter, ${database.workerTable}`,
      postgres ? 'DROP SEQUENCE snowlease.counter' : 'DROP TABLE snowlease_counter',
    );
    expect((await expectRepair(database)).message('minting')).toContain('no record of a node');
  });

  test('a node whose database was not given is no ok, until it is retired', async () => {
    const [leases, shard] = [await usedDatabase(server), await mintingDatabase(server)];
    await call(['install', '--url', shard.url, '--lease-url', leases.url]);
    const found = await doctor(leases.url);
    expect([found.faults, found.message('minting')]).toEqual([
      ['warn minting'],
      expect.stringContaining('not checked'),
    ]);
    await leases.sql(...found.sql);
    expect((await doctor(leases.url)).faults).toEqual([]);
    expect((await doctor(leases.url)).message('nodes')).toContain('1023 of 1024');
  });

  describe.runIf(postgres)('with PostgreSQL', () => {
    test('grants that a restore left out fail the writer, whom doctor stands for', async () => {
      const { user, urlOf } = await limitedUser(server);
      const database = await mintingDatabase(server);
      await call(['install', '--url', database.url, '--shard', '0', '--shards', '1', ...COLUMN]);
      await database.sql(
        `GRANT SELECT, INSERT, UPDATE ON orders, ${database.workerTable}, ${database.namespaceTable} TO ${user}`,
        'REVOKE ALL ON snowlease.counter, snowlease.snowlease_shard FROM PUBLIC',
      );
      await expectRepair(database, { url: await urlOf(database) });
    });

    test("an owner's trigger that was disabled is found and repaired", async () => {
      const database = await mintingDatabase(server);
      await database.sql('ALTER TABLE orders ADD who BIGINT');
      await database.install({ layout: layouts.sharded, columns: [{ ...ORDERS.columns[0], owner: 'who' }] });
      await database.sql('ALTER TABLE orders DISABLE TRIGGER USER');
      expect((await expectRepair(database)).message('column')).not.toContain('fills');
    });

    test('nothing is said of lease rows that row-level security hides', async () => {
      const { user, urlOf } = await limitedUser(server);
      const database = await usedDatabase(server);
      await database.sql(
        `GRANT USAGE ON SCHEMA snowlease TO ${user}`,
        `GRANT ALL ON ALL TABLES IN SCHEMA snowlease TO ${user}`,
        `ALTER TABLE ${database.workerTable} ENABLE ROW LEVEL SECURITY`,
      );
      const found = await doctor(await urlOf(database));
      expect([found.message('nodes'), found.message('holders')]).toEqual(['', '']);
    });
  });

  describe.runIf(!postgres)('with MySQL', () => {
    /** Runs statements as an account that is then dropped. */
    async function asPassingAccount(database: Minting, statements: string[]) {
      const user = `gone_${crypto.randomUUID().slice(0, 8)}`;
      await database.sql(
        `CREATE USER ${user} IDENTIFIED BY 'secret'`,
        `GRANT ALL ON ${database.name}.* TO ${user}`,
      );
      const url = Object.assign(new URL(database.url), { username: user, password: 'secret' }).href;
      await runSql(url, ...statements).finally(() => database.sql(`DROP USER ${user}`));
    }

    test.runIf(canStart(server.name))(
      'a default dump and restore is found and repaired, with the same node',
      async () => {
        const database = await mintingDatabase(server);
        await database.install(ORDERS);
        await database.lead(1000);
        const [last, script] = [await database.nextId(), await dump(database.url)];
        await runSql(server.url, `DROP DATABASE ${database.name}`, `CREATE DATABASE ${database.name}`);
        await runScript(database.url, script);
        const found = await expectRepair(database);
        expect(found.message('minting')).toMatch(/cannot mint \(FUNCTION .* does not exist/);
        expect(found.message('column')).not.toContain('fills');
        const [id] = await database.column('SELECT id FROM orders');
        expect([BigInt(id!) > last, decodeId(id!).node]).toEqual([true, decodeId(last).node]);
      },
    );

    test.each(['this release', 'ebec380'])(
      'once the account that installed %s is dropped, install makes everything again, and keeps the grants',
      async (release) => {
        const { user, urlOf } = await limitedUser(server);
        const database = await mintingDatabase(server);
        const core = release === 'ebec380' ? await importReleasedCore(release) : { installSql };
        await asPassingAccount(database, [
          'CREATE TABLE watched (id BIGINT PRIMARY KEY, n INT)',
          ...core.installSql('mysql', { columns: [...ORDERS.columns, { table: 'watched', column: 'id' }] }),
        ]);
        const [own] = await database.column(
          "SELECT trigger_name FROM information_schema.triggers WHERE trigger_schema = DATABASE() AND event_object_table = 'watched'",
        );
        await database.sql(
          `CREATE TRIGGER earlier BEFORE INSERT ON watched FOR EACH ROW PRECEDES ${own} SET NEW.n = COALESCE(NEW.id, 0) = 0`,
          `GRANT EXECUTE ON FUNCTION snowlease_next_id TO ${user}`,
        );
        expect((await expectRepair(database)).message('minting')).toContain('definer');
        await database.sql(
          'INSERT INTO watched () VALUES ()',
          'DO snowlease_id_time(1), snowlease_min_id(NOW()), snowlease_shard_of(1, 1), snowlease_next_shard_id(0)',
        );
        // The user's trigger still runs first.
        expect(await database.column('SELECT n FROM watched WHERE id > 0')).toEqual(['1']);
        await runSql(await urlOf(database), 'SELECT snowlease_next_id()');
      },
    );

    test.each([
      ['that fires first', []],
      [
        "behind one of the user's",
        ["CREATE TRIGGER earlier BEFORE INSERT ON orders FOR EACH ROW SET NEW.label = 'b'"],
      ],
    ])('a trigger %s is found and repaired when only its own account is gone', async (_, triggers) => {
      const database = await mintingDatabase(server);
      await database.install();
      await database.sql('DO 0', ...triggers);
      await asPassingAccount(database, installSql('mysql', ORDERS));
      expect((await expectRepair(database)).message('minting')).toMatch(/does not fill \w+.orders.id/);
    });

    test('a renamed column is found, and install asks for its new name', async () => {
      const database = await mintingDatabase(server);
      await database.install(ORDERS);
      await database.sql('ALTER TABLE orders RENAME COLUMN id TO order_id');
      expect(await call(['install', '--url', database.url])).toMatchObject({
        code: 2,
        stderr: expect.stringContaining('Give its new name as --column'),
      });
      await expectRepair(database, { args: ['--column', 'orders.order_id'] });
    });

    test('a user who may not try gets a warning that names the grant, and no ok', async () => {
      const { user, urlOf } = await limitedUser(server);
      const [database, other] = [await mintingDatabase(server), await mintingDatabase(server)];
      await database.install(ORDERS);
      await other.sql(`GRANT ALL ON ${other.name}.* TO ${user}`);
      const url = await urlOf(database);
      const seen: unknown[] = [];
      for (const grant of ['SELECT, INSERT, UPDATE', 'EXECUTE', 'TRIGGER']) {
        await database.sql(`GRANT ${grant} ON ${database.name}.* TO ${user}`);
        const { faults, message } = await doctor(url);
        seen.push([faults, message('minting')]);
      }
      expect(seen).toEqual([
        [['warn minting'], expect.stringContaining('was not shown to mint (execute command denied')],
        [['warn minting'], expect.stringContaining('no column was tried')],
        [[], expect.stringContaining('mints with node')],
      ]);
    });
  });
});

test('a reply that is too slow to judge the clock by is no ok', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const replyingIn = (...delays: number[]) => ({
    async now() {
      const time = Date.now();
      vi.advanceTimersByTime(delays.shift()!);
      return time;
    },
  });
  expect(await checkOwnClock(replyingIn(4000, 4000, 4000))).toMatchObject({ status: 'warn' });
  expect(await checkOwnClock(replyingIn(4000, 10))).toMatchObject({ status: 'ok' });
});
