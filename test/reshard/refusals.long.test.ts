import { startBinary } from '@snowlease/test-servers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { limitedUser, run, start } from '../cli/run.ts';
import { canStart } from '../support/databases.ts';
import {
  exits,
  homeOf,
  itemOf,
  MOVING,
  openCluster,
  orderOf,
  sessionOn,
  SHOP,
  SHOP_JOIN,
  SHOP_ROWS,
  shopWith,
  sqlStateOf,
  STAYING,
  CUSTOMERS,
  serversBut,
} from './cluster.ts';

const [[ann, bob, cy], [sam]] = [MOVING as [number, number, number], STAYING as [number]];
const GIFTS = `CREATE TABLE gifts (id BIGINT PRIMARY KEY, giver BIGINT NOT NULL, taker BIGINT NOT NULL,
  FOREIGN KEY (giver) REFERENCES customers (id), CONSTRAINT to_taker FOREIGN KEY (taker) REFERENCES customers (id))`;
const WITH_GIFTS = { tables: [...SHOP.tables, 'gifts'] };

describe.each(serversBut('mysql'))('on $name', (server) => {
  test('plan names all that would stop a move, copy refuses by the same names, and neither changes anything', async () => {
    const more = [
      GIFTS,
      'CREATE TABLE notes (about BIGINT, FOREIGN KEY (about) REFERENCES items (id))',
      'ALTER TABLE customers ADD email VARCHAR(9)',
      'ALTER TABLE customers ADD CONSTRAINT one_email UNIQUE (email)',
    ];
    const rows = (owns) =>
      SHOP.rows(owns).map((sql) => sql.replace('INTO customers', 'INTO customers (id, plan, balance)'));
    const { first, added, reshard, union, leftovers } = await openCluster(
      server,
      shopWith(more, { ...WITH_GIFTS, rows }),
    );
    await first.sql(`INSERT INTO gifts VALUES (5, ${sam}, ${ann}), (6, ${ann}, ${bob})`);
    await added.sql("INSERT INTO plans VALUES ('free', 1)", 'INSERT INTO customers (id) VALUES (777)');
    const before = await union(...SHOP_ROWS);

    const planned = await reshard('plan', '--json');
    const stops = JSON.parse(planned.stdout).findings.flatMap(({ stops, message }) => (stops ? message : []));
    expect([planned.code, stops]).toEqual([
      1,
      [
        /one_email of customers .* --accept customers.one_email/,
        /^notes refers to items/,
        /customers on the new shard 1 has rows/,
        /would part gifts 5 from its row of customers \(to_taker\)\./,
        /in database 2 it differs at plans free/,
      ].map((pattern) => expect.stringMatching(pattern)),
    ]);
    const refused = await reshard('copy', '--accept', ' Customers.One_Email ');
    expect([refused.code, stops.map((message) => refused.stderr.includes(message))]).toEqual([
      2,
      [false, true, true, true, true],
    ]);

    await added.sql('ALTER TABLE items ADD note INT');
    expect(await reshard('copy')).toMatchObject(exits(2, 'items has other columns on shard 1'));
    expect([await union(...SHOP_ROWS), await leftovers()]).toEqual([before, []]);
  });

  test('a row written during the move that would be parted from its parent stops the switch, and is refused after it', async () => {
    const { first, reshard, step } = await openCluster(server, shopWith([GIFTS], WITH_GIFTS));
    await step('copy');
    const gift = `INSERT INTO gifts VALUES (5, ${sam}, ${ann})`;
    await first.sql(gift);
    expect(await reshard('switch')).toMatchObject(
      exits(1, 'would part gifts 5 on shard 0 from its row of customers'),
    );
    await first.sql('DELETE FROM gifts');
    await step('switch');
    expect(await first.sql(gift).catch(sqlStateOf)).toBe('SL001');
  });

  test('one key on two old shards is refused by name, and abort keeps what the move did not write', async () => {
    const { databases, added, reshard, step, union, leftovers } = await openCluster(server, {
      ...SHOP,
      old: 2,
    });
    await added.sql(SHOP.rows(() => true)[0]!);
    const leaving = [0, 1].map((shard) =>
      CUSTOMERS.find((id) => homeOf(id, 2) === shard && homeOf(id, 3) === 2)!,
    );
    for (const [shard, id] of leaving.entries())
      await databases[shard]!.sql(`INSERT INTO items VALUES (9, ${orderOf(id)}, 1)`);
    const before = await union(...SHOP_ROWS, 'SELECT * FROM plans');
    expect(await reshard('copy')).toMatchObject(exits(1, 'a row of items 9 that is no copy from shard 1'));

    await added.sql("INSERT INTO customers VALUES (777, 'free', 0)");
    expect(await reshard('abort')).toMatchObject(exits(1, 'customers 777 on shard 2'));
    expect(await added.sql('SELECT id FROM customers')).toEqual([{ id: '777' }]);
    await added.sql('DELETE FROM customers');
    await step('abort');
    expect([await union(...SHOP_ROWS, 'SELECT * FROM plans'), await leftovers()]).toEqual([before, []]);
  });

  test("a guard waits for no parent's lock, so a write beside an open change of owner is kept", async () => {
    const { first, added, step } = await openCluster(server, SHOP);
    await step('copy');
    const [handover, writer] = [await sessionOn(first), await sessionOn(first)];
    for (const session of [handover, writer]) await session.query('BEGIN');
    await handover.query(`UPDATE orders SET customer_id = ${ann} WHERE id = ${orderOf(sam)}`);
    await writer.query(`UPDATE items SET quantity = 2 WHERE id = ${itemOf(orderOf(sam))}`);
    await handover.query('COMMIT');
    await step('copy');
    await writer.query('COMMIT');
    await step('switch');
    expect(await added.sql('SELECT id FROM items WHERE quantity = 2')).toHaveLength(1);

    await handover.query('BEGIN');
    await handover.query(`SELECT 1 FROM orders WHERE id = ${orderOf(sam, 1)} FOR UPDATE`);
    await writer.query(`UPDATE items SET quantity = 2 WHERE id = ${itemOf(orderOf(sam, 1))}`);
  });

  test('a copy that waits shows progress, keeps a second step out, and is finished after SIGKILL', async () => {
    const { added, argsOf, reshard, step, union } = await openCluster(server, SHOP);
    const before = await union(SHOP_JOIN);
    const blocker = await sessionOn(added);
    await blocker.query('BEGIN');
    await blocker.query(
      server.dialect === 'postgres'
        ? 'SET LOCAL session_replication_role = replica'
        : 'SET foreign_key_checks = 0',
    );
    await blocker.query(`INSERT INTO items VALUES (${itemOf(orderOf(ann))}, 1, 1)`);
    const { child, output } = start([...argsOf('copy'), '--wait-ms', '120000']);
    await expect.poll(() => output.stderr).toContain('Copying items of shard 0');
    expect(await reshard('abort')).toMatchObject(exits(2, 'another reshard is running'));
    child.kill('SIGKILL');
    await blocker.query('ROLLBACK');
    await expect.poll(async () => (await reshard('status')).stdout).toMatch(/is starting.*reshard copy/);
    for (const name of ['copy', 'switch', 'delete']) await step(name);
    expect(await union(SHOP_JOIN)).toEqual(before);
  });

  test('the switch does not go ahead over a difference in contents, and mends what the old shard can', async () => {
    const { first, added, reshard, step, union } = await openCluster(server, SHOP);
    await step('copy');
    const passGuards =
      server.dialect === 'postgres' ? 'SET snowlease.moving = on' : 'SET @snowlease_moving = 1';
    const [gone, missing] = [itemOf(orderOf(bob)), itemOf(orderOf(cy))];
    await first.sql(
      passGuards,
      `UPDATE customers SET balance = 101 WHERE id = ${ann}`,
      `DELETE FROM items WHERE id = ${gone}`,
    );
    await added.sql(
      `DELETE FROM items WHERE id = ${missing}`,
      `INSERT INTO items VALUES (3, ${orderOf(cy)}, 1)`,
    );

    const { code, stderr } = await reshard('switch');
    expect(code).toBe(1);
    for (const text of [
      `customers ${ann} differs`,
      `items ${missing} is missing`,
      `items ${gone} is only`,
      'items 3 is only',
    ])
      expect(stderr).toContain(text);
    await first.sql(`UPDATE customers SET balance = 102 WHERE id = ${bob}`);

    await added.sql('DELETE FROM items WHERE id = 3');
    const before = await first.sql('SELECT * FROM customers');
    await step('switch');
    await step('delete');
    expect(await union('SELECT * FROM customers')).toEqual(
      before.map((row) => `0 ${JSON.stringify(row)}`).sort(),
    );
    expect(await union(SHOP_JOIN)).toHaveLength(599);
  });

  test('missing rights are named', async () => {
    const { user, urlOf } = await limitedUser(server);
    const { databases, first, added, tableArgs } = await openCluster(server, SHOP);
    for (const { sql, name } of databases) {
      const isPostgres = server.dialect === 'postgres';
      await sql(`GRANT SELECT ON ${isPostgres ? 'ALL TABLES IN SCHEMA public' : `${name}.*`} TO ${user}`);
      if (isPostgres && name === first.name)
        await sql(
          `GRANT USAGE ON SCHEMA snowlease TO ${user}`,
          `GRANT SELECT ON ALL TABLES IN SCHEMA snowlease TO ${user}`,
        );
    }
    const { code, stdout } = await run([
      'reshard',
      'plan',
      '--url',
      await urlOf(first),
      '--new-url',
      await urlOf(added),
      ...tableArgs,
    ]);
    expect(code).toBe(1);
    const wanted =
      server.dialect === 'postgres'
        ? [
            '1 needs to set session_replication_role',
            '1 needs to own orders',
            '2 needs INSERT, DELETE on items',
          ]
        : [
            '1 needs DELETE, TRIGGER on orders',
            '2 needs DELETE, TRIGGER, INSERT on items',
            '1 needs CREATE, DROP',
          ];
    for (const text of wanted) expect(stdout).toContain(`The user of database ${text}`);
  });
});

test.runIf(canStart('postgres'))(
  'a logical decoding slot and a publication are named before the move starts',
  async () => {
    const own = (await startBinary('postgres', ['-c', 'wal_level=logical']))!;
    onTestFinished(() => own.stop());
    const { first, reshard, step, leftovers } = await openCluster(
      { name: 'postgres', dialect: 'postgres', url: own.url },
      SHOP,
    );
    await first.sql(
      'CREATE PUBLICATION feed FOR TABLE orders',
      'CREATE PUBLICATION prices FOR TABLE plans',
      "SELECT pg_create_logical_replication_slot('search', 'pgoutput')",
    );
    expect(await reshard('copy', '--accept', 'feed')).toMatchObject(
      exits(2, /Refused\. The slot search of database 1 would get a delete/),
    );
    expect(await reshard('copy', '--accept', 'search')).toMatchObject(
      exits(2, /Refused\. The publication feed/),
    );
    expect(await leftovers()).toEqual([]);

    await step('copy', '--accept', 'search', '--accept', 'feed');
    await step('switch');
    await first.sql("SELECT pg_create_logical_replication_slot('latecomer', 'pgoutput')");
    expect(await reshard('delete')).toMatchObject(exits(2, /Refused\. The slot latecomer/));
    await step('delete', '--accept', 'latecomer');
  },
);
