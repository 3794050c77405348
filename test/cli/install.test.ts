import { decodeId as decodeAs, defaultLayout, layouts } from '@snowlease/core';
import { describe, expect, test } from 'vitest';
import { mintingDatabase, type Minting } from '../database-minting/minting.ts';
import { databaseForTest, realServers, type TestDatabase } from '../support/databases.ts';
import { call } from './call.ts';
import { hold, limitedUser, run } from './run.ts';

const decodeId = (id: string | bigint, layout = defaultLayout) => decodeAs(id, layout);
const INSERT = "INSERT INTO orders (label) VALUES ('a'), ('b')";
const LEASE_TABLES = ['snowlease_namespace', 'snowlease_worker'];
const MYSQL_GRANTS =
  'SELECT, INSERT, UPDATE, DELETE, CREATE, DROP, ALTER, CREATE ROUTINE, ALTER ROUTINE, EXECUTE, TRIGGER';

const snowlease = (command: string, { url }: { url: string }, ...args: string[]) =>
  call([...command.split(' '), '--url', url, ...args]);
const install = (database: { url: string }, ...args: string[]) =>
  snowlease('install --column orders.id', database, ...args);
const failure = (code: number, reason: RegExp) => ({
  code,
  stdout: '',
  stderr: expect.stringMatching(reason),
});
const holders = (leases: TestDatabase) =>
  leases.sql(`SELECT node, holder FROM ${leases.workerTable} WHERE holder IS NOT NULL ORDER BY node`);
/** With the procedures, which a script that stops leaves on MySQL. */
const leftovers = async (database: Minting) => [
  ...(await database.objects()).filter((name) => !LEASE_TABLES.includes(name)),
  ...(database.postgres
    ? []
    : await database.column(
        'SELECT routine_name FROM information_schema.routines WHERE routine_schema = DATABASE()',
      )),
];

describe.each(realServers)('on $name', (server) => {
  const postgres = server.dialect === 'postgres';

  test('install and uninstall can each be run twice, and uninstall finds the columns', async () => {
    const database = await mintingDatabase(server);
    const column = `${postgres ? 'public' : database.name}.orders.id`;
    // Two at once take turns.
    for (const { code, lines, stderr } of await Promise.all(
      [1, 2].map(() => run(['install', '--column', 'orders.id', '--url', database.url])),
    )) {
      expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
      expect(lines).toEqual([
        expect.stringContaining(`node ${await database.node()} in namespace "default"`),
        `${column} fills itself.`,
      ]);
    }
    const node = await database.node();
    await database.sql(INSERT, 'ALTER TABLE orders RENAME TO sales');
    expect((await database.column('SELECT id FROM sales')).map((id) => decodeId(id).node)).toEqual([
      node,
      node,
    ]);
    expect(await holders(database)).toEqual([{ node, holder: `database ${database.name}` }]);

    expect(JSON.parse((await snowlease('uninstall --json', database)).stdout)).toEqual({
      namespace: 'default',
      node,
      columns: [column.replace('orders', 'sales')],
    });
    expect(await snowlease('uninstall', database)).toMatchObject(failure(0, /holds no node/));
    expect([await holders(database), await leftovers(database)]).toEqual([[], []]);
    await expect(database.sql("INSERT INTO sales (label) VALUES ('c')")).rejects.toThrow(/"id"|'id'/);
  });

  test('it follows what the namespace has pinned, and refuses other options', async () => {
    const database = await mintingDatabase(server);
    await hold(database.url, {
      namespace: 'shop',
      layout: layouts.sharded,
      excludedNodes: [[113, 127]],
      workerId: 1,
    });
    expect(await install(database, '--namespace', 'shop', '--layout', 'twitter')).toMatchObject(
      failure(2, /set up differently: its layout is .*NAMESPACE_MISMATCH/),
    );
    expect(await leftovers(database)).toEqual([]);
    await install(database, '--namespace', 'shop');
    expect(decodeId(await database.nextId('_shop'), layouts.sharded).node).toBe(112);
    expect((await snowlease('uninstall --namespace shop', database)).code).toBe(0);
    expect(await leftovers(database)).toEqual([]);
  });

  test('a column of the wrong type leaves nothing, not even the lease tables', async () => {
    const database = await mintingDatabase(server);
    expect(await install(database, '--column', 'orders.label')).toMatchObject(
      failure(2, /orders.label is .*, not bigint. Widen it first/),
    );
    expect([await database.objects(), await leftovers(database)]).toEqual([[], []]);
  });

  test('uninstall with some of the columns names another, and changes nothing', async () => {
    const database = await mintingDatabase(server);
    await database.sql('CREATE TABLE items (id BIGINT PRIMARY KEY)');
    await install(database, '--column', 'items.id');
    const objects = await database.objects();
    expect(await snowlease('uninstall --column orders.id', database)).toMatchObject(failure(2, /items/));
    expect(await database.objects()).toEqual(objects);
    await database.sql(INSERT);
  });

  test('a missing grant is named, and leaves nothing half installed', async () => {
    const { user, urlOf } = await limitedUser(server);
    const database = await mintingDatabase(server);
    const limited = { url: await urlOf(database) };
    const without = (grant: string) => [
      `GRANT ${MYSQL_GRANTS} ON ${database.name}.* TO ${user}`,
      `REVOKE ${grant} ON ${database.name}.* FROM ${user}`,
    ];
    const causes = postgres
      ? {
          'permission denied for database': ['SELECT 1'],
          'must be owner of table orders': [`GRANT CREATE ON DATABASE ${database.name} TO ${user}`],
        }
      : {
          'DROP command denied': without('DROP'),
          'DELETE command denied': without('DELETE'),
          'alter routine command denied': without('ALTER ROUTINE'),
          'TRIGGER command denied': without('TRIGGER'),
        };
    for (const [cause, grants] of Object.entries(causes)) {
      await database.sql(...grants);
      expect(await install(limited)).toMatchObject(
        failure(3, new RegExp(`^snowlease: This user lacks a grant \\(${cause}.*STORE_DENIED]\n$`)),
      );
      expect(await leftovers(database)).toEqual([]);
    }
    await database.sql(postgres ? `ALTER TABLE orders OWNER TO ${user}` : without('TRIGGER')[0]!);
    expect(await install(limited)).toMatchObject({ code: 0, stderr: '' });
    await database.sql(INSERT);
    expect(await holders(database)).toHaveLength(1);
  });

  test('behind an open transaction it gives up, and leaves what an earlier install made', async () => {
    const database = await mintingDatabase(server);
    await database.sql('CREATE TABLE items (id BIGINT PRIMARY KEY)', 'CREATE TABLE busy (id BIGINT)');
    await install(database);
    const [objects, session] = [await database.objects(), await database.session()];
    for (const sql of ['BEGIN', 'INSERT INTO busy VALUES (1)']) await session.query(sql);
    expect(
      await install(database, '--column', 'items.id', '--column', 'busy.id', '--wait-ms', '200'),
    ).toMatchObject(failure(3, /open transaction, or raise --wait-ms/));
    await session.query('ROLLBACK');
    expect(await database.objects()).toEqual(objects);
    await expect(database.sql('INSERT INTO items VALUES (DEFAULT)')).rejects.toThrow(/"id"|'id'/);
    await database.sql(INSERT);
  });

  test('--print changes nothing, and gives what a migration runs', async () => {
    const database = await mintingDatabase(server);
    const statements = async (command: string) =>
      JSON.parse((await snowlease(`${command} --print --json --column orders.id`, database)).stdout)
        .statements;
    const [up, down] = [await statements('install'), await statements('uninstall')];
    expect(await database.objects()).toEqual([]);
    await database.sql(...up, INSERT, ...down);
    expect(await leftovers(database)).toEqual([]);
    // With no --url it needs no database.
    const offline = await call(['install', '--print', server.name, '--column', 'orders.id']);
    expect(offline.stdout).toContain(`${up.join(';\n\n')};\n`);
  });

  test('shards take their nodes from one lease table, and hand them back past their last IDs', async () => {
    // The lease table may be in another kind of database.
    const leases = await databaseForTest(realServers.at(postgres ? -1 : 0)!);
    const [first, second] = [await mintingDatabase(server), await mintingDatabase(server)];
    const remote = ['--lease-url', leases.url];
    expect((await install(first, ...remote, '--column', 'orders.label')).code).toBe(2);
    expect(await holders(leases)).toEqual([]);
    for (const shard of [first, second, first])
      expect(await install(shard, ...remote)).toMatchObject({ code: 0, stderr: '' });
    const nodes = [decodeId(await second.nextId()).node, decodeId(await first.nextId()).node];
    expect(await holders(leases)).toEqual(
      [
        { node: nodes[0], holder: `database ${second.name}` },
        { node: nodes[1], holder: `database ${first.name}` },
      ].sort((a, b) => a.node! - b.node!),
    );
    expect(await first.objects()).not.toContain('snowlease_worker');

    await first.lead(60_000);
    const last = decodeId(await first.nextId());
    expect(await snowlease('uninstall', first)).toMatchObject(failure(2, /with --lease-url/));
    expect(await snowlease('uninstall', first, '--lease-url', second.url)).not.toMatchObject({ code: 0 });
    expect((await snowlease('uninstall', first, ...remote)).code).toBe(0);
    expect(await first.objects()).toEqual([]);
    const [row] = await leases.sql(
      `SELECT holder, reserved_until FROM ${leases.workerTable} WHERE node = ${last.node}`,
    );
    expect(row!.holder).toBeNull();
    expect(Number(row!.reserved_until) - last.timestamp).toSatisfy((ms: number) => ms >= 0 && ms < 10);
  });
});

test.each([
  ['install --print', /postgres, mysql or mariadb/],
  ['install --print postgres --column id', /table\.column/],
  ['install --print postgres --lease-url postgres://app:hunter2@127.0.0.1:port/db', /only one server/],
  ['install --print postgres --new-node', /cannot be used with/],
  ['uninstall', /DATABASE_URL/],
])('"snowlease %s" exits with 2 and says why', async (line, reason) => {
  const result = await call(line.split(' '));
  expect(result).toMatchObject(failure(2, reason));
  expect(result.stderr).not.toContain('hunter2');
});
