import { decodeId, defaultLayout, installSql, layouts, openSnowflake } from '@snowlease/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { storeFor } from '../../tools/support/stores.ts';
import { databaseForTest, realServers, servers } from '../support/databases.ts';
import { errorWith } from '../support/ids.ts';
import { mintingDatabase, ORDERS } from './minting.ts';

const END_OF_LAYOUT = String(defaultLayout.epoch + 2 ** 41 - 1);
const INSERT = "INSERT INTO orders (label) VALUES ('a'), ('b')";

describe.each(servers)('on $name', (server) => {
  test('a column fills itself when it is omitted, and keeps an ID that is given', async () => {
    const database = await mintingDatabase(server);
    await database.install(ORDERS);
    await database.sql(
      INSERT,
      "INSERT INTO orders (label) SELECT 'c' FROM orders",
      "INSERT INTO orders VALUES (7, 'd')",
    );
    const ids = await database.column('SELECT id FROM orders ORDER BY id');
    expect(ids[0]).toBe('7');
    expect(ids.slice(1).map((id) => decodeId(id).node)).toEqual(Array(4).fill(await database.node()));
  });
});

describe.each(realServers)('on $name', (server) => {
  test('a second run keeps the node, and its row stays held to the end of the layout', async () => {
    const database = await mintingDatabase(server);
    await database.install(ORDERS);
    const [rows, objects, id] = [await database.workers(), await database.objects(), await database.nextId()];
    await database.install(ORDERS);
    expect(rows).toMatchObject([
      { node: decodeId(id).node, reserved_until: END_OF_LAYOUT, holder: `database ${database.name}` },
    ]);
    expect([await database.workers(), await database.objects()]).toEqual([rows, objects]);
    expect(await database.nextId()).toBeGreaterThan(id);
  });

  test('with no node free it says so', async () => {
    const database = await mintingDatabase(server);
    const options = { datacenterId: 3, workerId: 4 };
    await database.install(options);
    expect(decodeId(await database.nextId())).toMatchObject({ datacenter: 3, worker: 4 });
    await database.lead(60_000);
    await database.uninstall();
    await expect(database.install(options)).rejects.toThrow('No node is free in namespace "default"');
  });

  test('another namespace has its own functions, layout and node, and goes by itself', async () => {
    const database = await mintingDatabase(server);
    await database.install();
    const [objects, node] = [await database.objects(), await database.node()];
    const shop = { namespace: 'shop', layout: layouts.safeInteger, ...ORDERS };
    await database.install(shop);
    await database.sql(INSERT);
    const ids = [await database.nextId('_shop'), ...(await database.column('SELECT id FROM orders'))];
    expect(ids.map((id) => decodeId(id, layouts.safeInteger).node)).toEqual(
      Array(3).fill(await database.node('shop')),
    );
    await expect(database.install(ORDERS)).rejects.toThrow('orders.id is filled from another namespace');
    await database.uninstall(shop);
    expect(await database.objects()).toEqual(objects);
    expect(decodeId(await database.nextId()).node).toBe(node);
  });

  test('names of any character stay names', async () => {
    const database = await mintingDatabase(server);
    const [table, column] = [`Or'd"e\`r$$ \\é%s`, `I'd"\`$body1$\\`];
    const mark = database.postgres ? '"' : '`';
    const quote = (name) => mark + name.replaceAll(mark, mark + mark) + mark;
    const options = { namespace: 'my-shop', columns: [{ table, column }] };
    const insert = `INSERT INTO ${quote(table)} (n) VALUES (1)`;
    await database.sql(`CREATE TABLE ${quote(table)} (${quote(column)} BIGINT, n INT)`);
    await database.install(options);
    const node = await database.node('my-shop');
    await database.sql(insert);
    await database.uninstall(options);
    await database.sql(insert);
    const ids = await database.column(`SELECT COALESCE(${quote(column)}, 0) FROM ${quote(table)} ORDER BY 1`);
    expect(ids.map((id) => decodeId(id).node)).toEqual([0, node]);
  });

  test('a partitioned table, and one that still counts for itself, take the IDs', async () => {
    const database = await mintingDatabase(server);
    const tables = database.postgres
      ? {
          counted: '(id BIGSERIAL, n INT)',
          identified: '(id BIGINT GENERATED ALWAYS AS IDENTITY, n INT)',
          parted: '(id BIGINT, n INT) PARTITION BY HASH (id)',
        }
      : {
          counted: '(id BIGINT UNSIGNED AUTO_INCREMENT PRIMARY KEY, n INT)',
          parted: '(id BIGINT PRIMARY KEY, n INT) PARTITION BY HASH (id) PARTITIONS 2',
        };
    const names = Object.keys(tables);
    await database.sql(...Object.entries(tables).map(([name, shape]) => `CREATE TABLE ${name} ${shape}`));
    if (database.postgres) {
      await database.sql('CREATE TABLE part PARTITION OF parted FOR VALUES WITH (MODULUS 1, REMAINDER 0)');
    }
    const options = { columns: names.map((table) => ({ table, column: 'id' })) };
    await database.install(options);
    for (const table of database.postgres ? [...names, 'part'] : names) {
      await database.sql(`INSERT INTO ${table} (n) VALUES (1)`);
      const ids = await database.column(`SELECT id FROM ${table}`);
      expect(new Set(ids.map((id) => decodeId(id).node))).toEqual(new Set([await database.node()]));
    }

    await database.uninstall(options);
    await database.sql('INSERT INTO counted (n) VALUES (2)');
    const [before, after] = await database.column('SELECT id FROM counted ORDER BY n');
    expect(BigInt(after!)).toBe(database.postgres ? 1n : BigInt(before!) + 1n);
  });

  test.each([
    ['orders', 'label', /orders.label is (character varying\(40\)|varchar), not bigint/],
    ['orders', 'idd', /orders.idd was not found/],
    ['order', 'id', /order.id was not found/],
  ])('the column %s.%s is refused, and nothing is installed', async (table, column, message) => {
    const database = await mintingDatabase(server);
    await expect(database.install({ columns: [...ORDERS.columns, { table, column }] })).rejects.toThrow(
      message,
    );
    expect(await database.objects()).toEqual([]);
    await expect(database.sql(INSERT)).rejects.toThrow(/"id"|'id'/);
  });

  test.each([
    [{ layout: layouts.sharded }, 'its layout is "time:41,datacenter:5,worker:5,sequence:12"'],
    [{ layout: layouts.twitter }, `its epoch is "${defaultLayout.epoch}"`],
    [{ backfillNodes: [5] }, 'its backfillNodes is ""'],
  ])('settings that differ from the pinned ones are refused (%#)', async (options, message) => {
    const database = await mintingDatabase(server);
    await (await openSnowflake({ store: storeFor(database.url) })).close();
    await expect(database.install(options)).rejects.toThrow(message);
    expect(await database.objects()).toEqual(['snowlease_namespace', 'snowlease_worker']);
  });

  test('uninstall leaves only the lease tables, and can be run twice', async () => {
    const database = await mintingDatabase(server);
    await database.uninstall(ORDERS);
    await database.install(ORDERS);
    await database.uninstall(ORDERS);
    await database.uninstall(ORDERS);
    expect(await database.objects()).toEqual(['snowlease_namespace', 'snowlease_worker']);
    await expect(database.sql(INSERT)).rejects.toThrow(/"id"|'id'/);
    const [row] = await database.workers();
    expect(row!.holder).toBeNull();
    expect(Number(row!.reserved_until)).toBeLessThan(Date.now() + 1000);
  });

  test('uninstall changes nothing while a column that it was not given still fills itself, or for another layout', async () => {
    const database = await mintingDatabase(server);
    await database.install(ORDERS);
    const [rows, objects] = [await database.workers(), await database.objects()];
    await expect(database.uninstall()).rejects.toThrow(
      /other objects depend on|snowlease_orders_\w+ still mints/,
    );
    await expect(database.uninstall({ ...ORDERS, layout: layouts.twitter })).rejects.toThrow(
      'set up differently',
    );
    expect([await database.workers(), await database.objects()]).toEqual([rows, objects]);
    await database.sql(INSERT);
  });

  test('once its row has gone to another holder, a second run takes another node', async () => {
    const database = await mintingDatabase(server);
    await database.install();
    const lost = await database.node();
    await database.sql(`UPDATE ${database.workerTable} SET token = 'other', holder = 'a process'`);
    await database.install();
    expect(decodeId(await database.nextId()).node).toBe(await database.node());
    expect(await database.node()).not.toBe(lost);
  });

  async function createUser(database) {
    const name = database.name.slice(-20);
    const url = Object.assign(new URL(database.url), { username: name, password: 'secret' }).href;
    const postgres = server.dialect === 'postgres';
    await database.sql(
      postgres ? `CREATE USER ${name} PASSWORD 'secret'` : `CREATE USER ${name} IDENTIFIED BY 'secret'`,
    );
    onTestFinished(() =>
      database.sql(...(postgres ? [`DROP OWNED BY ${name} CASCADE`] : []), `DROP USER ${name}`),
    );
    return { name, url };
  }

  test('a writer needs no grant but INSERT, and cannot move the counter back', async () => {
    const database = await mintingDatabase(server);
    await database.install(ORDERS);
    const user = await createUser(database);
    await database.sql(`GRANT INSERT ON orders TO ${user.name}`);
    const writer = await database.session(user.url);
    await writer.query(INSERT);
    const resets = database.postgres
      ? [
          "SELECT setval('snowlease.shift', 0)",
          "SELECT setval('snowlease.counter', 1)",
          'DELETE FROM snowlease.snowlease_minter',
        ]
      : ['TRUNCATE snowlease_counter', 'DELETE FROM snowlease_minter'];
    for (const reset of resets) await expect(writer.query(reset)).rejects.toThrow('denied');
    expect(await database.column('SELECT id FROM orders')).toHaveLength(2);
  });

  test('it needs no superuser', async () => {
    const database = await mintingDatabase(server);
    const user = await createUser(database);
    await (database.postgres
      ? database.sql(
          `GRANT CREATE ON DATABASE ${database.name} TO ${user.name}`,
          `ALTER TABLE orders OWNER TO ${user.name}`,
        )
      : database.sql(`GRANT ALL ON ${database.name}.* TO ${user.name}`));
    const owner = await database.session(user.url);
    for (const statement of [...installSql(database.dialect, ORDERS), INSERT]) await owner.query(statement);
    expect(await database.column('SELECT id FROM orders')).toHaveLength(2);
  });

  test('the functions can live with lease tables that are in a schema of their own', async () => {
    const leases = await databaseForTest(server);
    const database = await mintingDatabase(server);
    const options = { ...ORDERS, leaseSchema: leases.name };
    await database.install(options);
    await database.sql(INSERT);
    const [id] = await database.column('SELECT id FROM orders');
    expect(await database.column(`SELECT node FROM ${leases.name}.snowlease_worker`)).toEqual([
      String(decodeId(id!).node),
    ]);
    expect((await database.objects()).filter((name) => !name.startsWith('snowlease_orders_'))).toEqual([]);
    await expect(database.uninstall({ leaseSchema: leases.name })).rejects.toThrow(/depend on|still mints/);
    await database.uninstall(options);
    expect(await database.column(`SELECT holder FROM ${leases.name}.snowlease_worker`)).toEqual(['null']);
  });

  test.runIf(server.dialect === 'mysql')('a column with a default is refused', async () => {
    const database = await mintingDatabase(server);
    await database.sql('ALTER TABLE orders ALTER id SET DEFAULT 5');
    await expect(database.install(ORDERS)).rejects.toThrow('orders.id has a default');
  });

  test.runIf(server.dialect === 'mysql')(
    'a trigger that stayed on a renamed table is not taken for the new one',
    async () => {
      const database = await mintingDatabase(server);
      await database.install(ORDERS);
      await database.sql('RENAME TABLE orders TO old_orders', 'CREATE TABLE orders LIKE old_orders');
      await expect(database.install(ORDERS)).rejects.toThrow('its trigger is on a table that was renamed');
    },
  );

  test.runIf(server.dialect === 'mysql')(
    'a function that outlived its tables is not used for another layout',
    async () => {
      const database = await mintingDatabase(server);
      await database.install();
      await database.sql(
        'DROP TABLE snowlease_namespace, snowlease_worker, snowlease_minter, snowlease_counter',
      );
      await expect(database.install({ layout: layouts.sharded })).rejects.toThrow('made for another layout');
      await database.uninstall();
      await database.install({ layout: layouts.sharded });
      expect(decodeId(await database.nextId(), layouts.sharded).node).toBe(await database.node());
    },
  );
});

test.each([
  [{ columns: 'orders.id' }, 'columns must be an array'],
  [{ columns: ['orders.id'] }, 'Each of columns must be'],
  [{ columns: [{ table: 'orders' }] }, "A column's column must be"],
  [{ columns: [{ table: 'a\nb', column: 'id' }] }, "A column's table must be"],
  [{ column: [] }, 'There is no option "column"'],
  [{ namespace: 'n'.repeat(41) }, 'at most 40 characters'],
  [{ leaseSchema: "a'b" }, 'leaseSchema must be'],
])('installSql refuses %j', (options, message) => {
  expect(() => installSql('postgres', options as never)).toThrow(errorWith('INVALID_OPTION', message));
});
