import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { decodeId, defaultLayout, installSql, layouts, shardOf } from '@snowlease/core';
import { runSql } from '@snowlease/test-servers';
import { describe, expect, test } from 'vitest';
import { withDatabase } from '../../packages/cli/dist/database/database.js';
import { requireTarget } from '../../packages/cli/dist/database/target.js';
import { installShard, setShardCount } from '../../packages/cli/dist/minting/shard.js';
import { releasedFile } from '../../tools/support/release.ts';
import { mintingDatabase, numbers, type Minting } from '../database-minting/minting.ts';
import { realServers } from '../support/databases.ts';
import { call } from './call.ts';
import { doctor, limitedUser } from './run.ts';

const { sharded } = layouts;
const LEASE_TABLES = ['snowlease_namespace', 'snowlease_worker'];
const OWNED = 'CREATE TABLE items (id BIGINT PRIMARY KEY, "order?" BIGINT, label VARCHAR(9))';

async function snowlease(line: string, { url }: { url: string }, ...args: string[]) {
  const { code, stderr, stdout } = await call([...line.split(' '), '--url', url, ...args]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return stdout;
}

const released = (line: string, { url }: { url: string }) =>
  promisify(execFile)(process.execPath, [
    releasedFile('ebec380', 'cli', 'main.js'),
    ...line.split(' '),
    '--url',
    url,
  ]);

/** The IDs that plain inserts get. */
async function insert(database: Minting, count: number, table = 'orders') {
  await database.sql(
    `DELETE FROM ${table}`,
    `INSERT INTO ${table} (label) SELECT 'a' FROM ${numbers(count)}`,
  );
  return database.column(`SELECT id FROM ${table}`);
}

const homesOf = (ids: (string | bigint)[], shards: number, layout = sharded) =>
  [...new Set(ids.map((id) => shardOf(id, shards, layout)))].sort((a, b) => a - b);

describe.each(realServers)('on $name', (server) => {
  const postgres = server.dialect === 'postgres';
  const quoted = (sql: string) => (postgres ? sql : sql.replaceAll('"', '`'));

  test.each([
    ['sharded', sharded],
    ['default', defaultLayout],
  ])(
    'a shard mints IDs that route to itself in the %s layout, also after a migration installs again',
    async (name, layout) => {
      const database = await mintingDatabase(server);
      expect(
        await snowlease(`install --column orders.id --layout ${name} --shard 1 --shards 3`, database),
      ).toContain('route to shard 1 of 3');
      await database.install({ layout, columns: [{ table: 'orders', column: 'id' }] });
      const ids = [...(await insert(database, 300)), await database.nextId()];
      expect(homesOf(ids, 3, layout)).toEqual([1]);
      // They use the whole shard, so that a later move takes its share of them.
      expect(homesOf(ids, 4, layout)).toEqual([1, 3]);
      // Uniqueness rests on the counter alone, and not on the shard field.
      const positions = ids
        .map((id) => decodeId(id, layout))
        .map(({ timestamp, sequence }) => `${timestamp} ${sequence}`);
      expect(new Set(positions).size).toBe(301);

      await snowlease('uninstall', database);
      expect(await database.objects()).toEqual(LEASE_TABLES);
    },
  );

  test("a column with an owner gets the owner's shard field, and keeps that through later installs", async () => {
    const database = await mintingDatabase(server);
    await database.sql(quoted(OWNED));
    await snowlease('install --layout sharded --column items.id --shard 0 --shards 2', database);
    expect(await snowlease('install --column items.id --owner items.order?', database)).toContain(
      'on the shard of order?',
    );
    await snowlease('install --column items.id', database);
    await database.install({ layout: sharded, columns: [{ table: 'items', column: 'id' }] });

    await database.sql(
      quoted(`INSERT INTO items ("order?") SELECT n * 77 FROM ${numbers(100)}`),
      quoted('INSERT INTO items (id, "order?") VALUES (5, 6)'),
    );
    const strays = await database.column(quoted('SELECT id FROM items WHERE id % 256 <> "order?" % 256'));
    expect(strays).toEqual(['5']);
    expect(homesOf(await insert(database, 40, 'items'), 2)).toEqual([0]);
    const found = await doctor(database.url, ['--column', 'items.id']);
    expect([found.faults, found.message('column')]).toEqual([
      [],
      expect.stringContaining('that the database fills'),
    ]);

    await snowlease('uninstall', database);
    expect(await database.objects()).toEqual(LEASE_TABLES);
  });

  test('an owner that cannot work is refused, and nothing is installed', async () => {
    const database = await mintingDatabase(server);
    const install = (table: string, owner: string) =>
      database.install({ layout: sharded, columns: [{ table, column: 'id', owner }] });
    for (const owner of ['label', 'missing'])
      await expect(install('orders', owner)).rejects.toThrow('no integer column');
    expect(await database.objects()).toEqual([]);
  });

  test.runIf(postgres)(
    'an owner is refused where its trigger would not work, and doctor finds a default that overrides it',
    async () => {
      const database = await mintingDatabase(server);
      await database.sql(
        'CREATE TABLE cut (id BIGINT, who INT) PARTITION BY RANGE (id)',
        'CREATE TABLE base (id BIGINT, who INT)',
        'CREATE TABLE heir () INHERITS (base)',
      );
      const install = (table: string) =>
        database.install({ layout: sharded, columns: [{ table, column: 'id', owner: 'who' }] });
      await expect(install('cut')).rejects.toThrow('chooses the partition');
      await expect(install('base')).rejects.toThrow('is inherited');

      await install('heir');
      await database.sql('ALTER TABLE heir ALTER id SET DEFAULT snowlease.next_id()');
      expect((await doctor(database.url)).faults).toEqual(['fail shards']);
      await snowlease('install --column public.heir.id', database);
      expect((await doctor(database.url)).faults).toEqual([]);
    },
  );

  test('in a database with two shards, each table mints for its own', async () => {
    const database = await mintingDatabase(server);
    await database.sql(
      ...[0, 1].map((part) => `CREATE TABLE t_${part} (id BIGINT PRIMARY KEY, label VARCHAR(9))`),
    );
    await snowlease(
      'install --layout sharded --column t_0.id --column t_1.id --shard 2 --shards 4 --tables-per-database 2',
      database,
    );
    expect((await doctor(database.url)).faults).toEqual(['fail shards']);
    await snowlease('install --column t_{n}.id --shard 2 --shards 4 --tables-per-database 2', database);
    await database.install({ layout: sharded, columns: [{ table: 't_1', column: 'id' }] });
    expect([
      homesOf(await insert(database, 40, 't_0'), 4),
      homesOf(await insert(database, 40, 't_1'), 4),
    ]).toEqual([[2], [3]]);
    expect((await doctor(database.url)).faults).toEqual([]);
    await snowlease('uninstall', database);
    expect(await database.objects()).toEqual(LEASE_TABLES);
  });

  test('a new shard gets a node of its own, and doctor fails until each shard knows the new number', async () => {
    const [first, second] = [await mintingDatabase(server), await mintingDatabase(server)];
    const columns = [{ table: 'orders', column: 'id' }];
    // The second has the first's node, as a clone would.
    for (const database of [first, second])
      await database.install({ layout: sharded, columns, workerId: 127 });
    const [leases, added] = [requireTarget(first), requireTarget(second)];
    const common = { leases, namespace: 'default', columns, waitMs: 5000 };
    const grow = () =>
      installShard(added, {
        ...common,
        place: { shard: 1, shards: 2, tablesPerDatabase: 1 },
        takenNodes: [127],
      });
    const faults = async () => (await doctor(first.url, ['--url', second.url])).faults;

    const grown = await grow();
    expect([grown.node === 127, await grow()]).toEqual([false, grown]);
    expect(await faults()).toEqual(['fail shards']);
    expect(
      await installShard(leases, { ...common, place: { shard: 0, shards: 1, tablesPerDatabase: 1 } }),
    ).toEqual({ node: 127 });
    expect(await faults()).toEqual(['fail shards']);
    await withDatabase(leases, (database) => setShardCount(database, 'default', 2, 5000));
    expect(await faults()).toEqual([]);
    expect([homesOf(await insert(first, 40), 2), homesOf(await insert(second, 40), 2)]).toEqual([[0], [1]]);
    await snowlease('install --shard 0 --shards 2', second);
    expect(await faults()).toEqual(['fail shards']);
  });

  test('what ebec380 installed goes on minting, and becomes a shard while its writers go on', async () => {
    const { user, urlOf } = await limitedUser(server);
    const database = await mintingDatabase(server);
    await released('install --layout sharded --column orders.id', database);
    if (!postgres) await database.sql(`GRANT EXECUTE ON FUNCTION snowlease_next_id TO ${user}`);
    await database.sql('ALTER TABLE orders RENAME TO sales');
    const before = await insert(database, 40, 'sales');
    expect([homesOf(before, 2), (await doctor(database.url)).faults]).toEqual([[0, 1], ['warn minting']]);

    const writer = await database.session();
    const upgrade = { isDone: false, written: 0 };
    const writing = async () => {
      for (; !upgrade.isDone; upgrade.written++) await writer.query("INSERT INTO sales (label) VALUES ('b')");
    };
    await Promise.all([
      writing(),
      snowlease('install --shard 1 --shards 2', database).finally(() => (upgrade.isDone = true)),
    ]);
    const all = await database.column('SELECT id FROM sales');
    expect(new Set(all.map((id) => BigInt(id) >> 8n)).size).toBe(40 + upgrade.written);

    const [called] = await runSql(await urlOf(database), `SELECT ${database.named('next_id')}() AS id`);
    const after = [...(await insert(database, 40, 'sales')), String(called!.id)];
    expect([homesOf(after, 2), decodeId(after[0]!, sharded).node]).toEqual([[1], 127]);

    // On PostgreSQL the old release puts its own function back.
    await released('install', database);
    expect((await doctor(database.url)).faults).toEqual(postgres ? ['warn minting', 'fail shards'] : []);
    await snowlease('install', database);
    expect(homesOf(await insert(database, 40, 'sales'), 2)).toEqual([1]);
    await snowlease('uninstall', database);
    expect(await database.objects()).toEqual(LEASE_TABLES);
  });

  test('a place that does not exist is refused, and claims no node', async () => {
    const [leases, shard] = [await mintingDatabase(server), await mintingDatabase(server)];
    const { code, stderr } = await call([
      'install',
      '--url',
      shard.url,
      '--lease-url',
      leases.url,
      '--shard',
      '2',
      '--shards',
      '2',
    ]);
    expect([code, stderr]).toEqual([2, expect.stringContaining('numbered from 0')]);
    expect([await leases.objects(), await shard.objects()]).toEqual([[], []]);
  });
});

test.each([
  ['--shard 1', 'both --shard and --shards'],
  ['--print postgres --shard 0 --shards 2', 'cannot be used with'],
  ['--print postgres --column a.id --owner b.who', 'a --column must name'],
  ['--print postgres --column a.id --owner a.who', 'a shard field'],
  ['--column t_{n}.id', 'needs --tables-per-database'],
])('"snowlease install %s" is refused', async (line, reason) => {
  expect(await call(['install', ...line.split(' ')])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(reason),
  });
});

test('the SQL has no question mark, which Knex would take for a placeholder', () => {
  const options = { layout: sharded, columns: [{ table: 'items', column: 'id', owner: 'order_id' }] };
  expect([...installSql('postgres', options), ...installSql('mysql', options)].join()).not.toContain('?');
});
