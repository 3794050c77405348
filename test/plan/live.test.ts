// A plan is made at one time, often on a copy, and run at another, on a database that is in use.
import { describe, expect, onTestFinished, test } from 'vitest';
import { dump, tryScript } from '../../tools/plan/programs.ts';
import { openSession } from '../../tools/support/session.ts';
import { limitedUser } from '../cli/run.ts';
import { databaseForTest, realServers, type TestDatabase } from '../support/databases.ts';
import { addManyOrders, plan, smallShop } from './tools.ts';

async function expectStop(database: TestDatabase, sql: string, reason: string | RegExp) {
  const before = await dump(database, 'schema');
  expect((await tryScript(database, sql)).stderr).toMatch(reason);
  expect(await dump(database, 'schema')).toBe(before);
}

async function session({ url }: { url: string }) {
  const opened = await openSession(url);
  onTestFinished(() => opened.end());
  return opened;
}

describe.each(realServers)('on $name', (server) => {
  const isPostgres = server.dialect === 'postgres';

  test('a plan from a small copy does not rewrite a large table', async () => {
    const { read } = await plan(await smallShop(server), ['--all', '--max-rewrite-mb', '1']);
    const database = await smallShop(server);
    await addManyOrders(database);
    await expectStop(database, read('1-widen.sql'), /too large to rewrite/i);
  });

  test('a plan from a copy with small keys does not switch a key that a new ID could equal', async () => {
    const { read } = await plan(await smallShop(server, 'BIGINT'), ['--all']);
    const database = await smallShop(server, 'BIGINT');
    await database.sql('INSERT INTO customers (id) VALUES (5000000000000000000)');
    await expectStop(database, read('2-switch.sql'), /customers.id holds a value|a value of customers.id/);
  });

  test('a connection that ran a trigger before the widening goes on writing after every step', async () => {
    const database = await smallShop(server);
    await database.sql(
      'CREATE TABLE audit (who VARCHAR(20))',
      ...(isPostgres
        ? [
            `CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$ DECLARE who customers.id%TYPE := NEW.id;
             BEGIN INSERT INTO audit VALUES (who); RETURN NEW; END $$`,
            'CREATE TRIGGER noted AFTER INSERT ON customers FOR EACH ROW EXECUTE FUNCTION note()',
          ]
        : ['CREATE TRIGGER noted AFTER INSERT ON customers FOR EACH ROW INSERT INTO audit VALUES (NEW.id)']),
    );
    const { run } = await plan(database, ['--all']);
    const writer = await session(database);
    for (const steps of [[], ['1-widen'], ['2-switch'], ['3-finish']]) {
      await run(...steps);
      await writer.query(`INSERT INTO customers ${isPostgres ? 'DEFAULT VALUES' : 'VALUES ()'}`);
    }
    const noted = await database.sql("SELECT who FROM audit JOIN customers ON who = CONCAT(id, '')");
    expect([noted.length, noted.filter(({ who }) => String(who).length > 10).length]).toEqual([4, 2]);
  });

  test('a user who may only insert goes on writing after the switch and the finish', async () => {
    const { user, urlOf } = await limitedUser(server);
    const database = await smallShop(server);
    await database.sql(
      `GRANT INSERT ON orders TO ${user}`,
      ...(isPostgres ? ['ALTER DEFAULT PRIVILEGES REVOKE EXECUTE ON FUNCTIONS FROM PUBLIC'] : []),
    );
    const { run } = await plan(database, ['--all']);
    await run('1-widen');
    const writer = await session({ url: await urlOf(database) });
    for (const step of ['2-switch', '3-finish']) {
      await run(step);
      await writer.query('INSERT INTO orders (customer_id) VALUES (1)');
    }
    expect(await database.sql('SELECT id FROM orders WHERE id > 4294967296')).toHaveLength(2);
  });

  test('PLAN.md names a table that is locked and not rewritten', async () => {
    const database = await databaseForTest(server);
    await database.sql(
      'CREATE TABLE shops (code INT, id BIGINT, PRIMARY KEY (code, id))',
      `CREATE TABLE ${isPostgres ? 'customers (id SERIAL' : 'customers (id INT AUTO_INCREMENT'} PRIMARY KEY)`,
      `CREATE TABLE orders (customer_id ${isPostgres ? 'BIGINT' : 'INT'}, FOREIGN KEY (customer_id) REFERENCES customers (id))`,
    );
    const document = (await plan(database, ['--column', 'customers.id'])).read('PLAN.md');
    expect(document).toContain(isPostgres ? 'other ends of foreign keys: `orders`.' : '| `orders` |');
    expect(document).not.toContain('shops');
  });
});

describe.each(realServers.filter(({ dialect }) => dialect === 'mysql'))('on $name', (server) => {
  const newKey =
    'ALTER TABLE orders ADD CONSTRAINT orders_customer FOREIGN KEY (customer_id) REFERENCES customers (id)';

  test.each([
    [
      'a new foreign key',
      ['CREATE TABLE notes (who INT, FOREIGN KEY (who) REFERENCES customers (id))'],
      'is not in the plan',
    ],
    ['another action', ['ALTER TABLE orders DROP FOREIGN KEY orders_customer', newKey], 'has other actions'],
    ['a new default', ['ALTER TABLE orders ALTER customer_id SET DEFAULT 1'], 'is not as planned'],
    ['a column that now takes NULL', ['ALTER TABLE orders MODIFY customer_id INT NULL'], 'is not as planned'],
  ])('%s since the planning stops the widening before it drops anything', async (_, changes, reason) => {
    const database = await smallShop(server);
    const { read } = await plan(database, ['--all']);
    await database.sql(...changes);
    await expectStop(database, read('1-widen.sql'), reason);
    await (await plan(database, ['--all'])).run('1-widen');
  });

  test('the finish copies no table that has grown large since the planning', async () => {
    const database = await smallShop(server);
    const { run } = await plan(database, ['--all', '--max-rewrite-mb', '1']);
    await run('1-widen');
    await addManyOrders(database);
    await run('2-switch', '3-finish');
    const counted = await database.sql(
      `SELECT table_name AS name FROM information_schema.columns
       WHERE table_schema = DATABASE() AND extra = 'auto_increment' AND table_name NOT LIKE 'snowlease%'`,
    );
    // MariaDB needs no copy.
    expect(counted).toEqual(server.name === 'mariadb' ? [] : [{ name: 'orders' }]);
  });
});

describe.each(realServers.filter(({ dialect }) => dialect === 'postgres'))('on $name', (server) => {
  test('a table of many small partitions is large, and is named as one that cannot be widened online', async () => {
    const database = await databaseForTest(server);
    await database.sql(
      'CREATE TABLE events (id SERIAL, part INT) PARTITION BY LIST (part)',
      ...[0, 1, 2, 3].map(
        (part) => `CREATE TABLE events_${part} PARTITION OF events FOR VALUES IN (${part})`,
      ),
      'INSERT INTO events (part) SELECT n % 4 FROM generate_series(1, 50000) n',
    );
    const { read, tooLarge, stderr } = await plan(database, ['--all', '--max-rewrite-mb', '1']);
    expect(tooLarge).toEqual(['events']);
    expect(stderr).toContain('events cannot be widened online: it has partitions');
    await expectStop(database, read('1-widen.sql'), 'Too large to rewrite under a lock: events.');
  });

  test('a large table that is wide already is neither read nor rebuilt under the lock', async () => {
    const database = await smallShop(server);
    await addManyOrders(database);
    await database.sql(
      'CREATE INDEX recent ON orders (id) WHERE id > 5',
      "COMMENT ON CONSTRAINT orders_customer ON orders IS 'Kept'",
    );
    const { read, run } = await plan(database, ['--all']);
    await database.sql('ALTER TABLE orders ALTER id TYPE bigint, ALTER customer_id TYPE bigint');

    const underLock = read('1-widen.sql').split(/^COMMIT;/m)[0];
    const reads =
      "SELECT 'reads: ' || (seq_scan + idx_scan) FROM pg_stat_xact_user_tables WHERE relname = 'orders';";
    expect((await tryScript(database, underLock + reads)).stdout).toContain('reads: 0\n');
    await run('1-widen');
    expect(
      await database.sql(
        "SELECT convalidated, obj_description(oid) AS comment FROM pg_constraint WHERE conname = 'orders_customer'",
      ),
    ).toEqual([{ convalidated: true, comment: 'Kept' }]);
  });

  test('a routine that takes the key as an integer is listed as one that cannot wait, and its remedy works', async () => {
    const database = await smallShop(server);
    const routine = (type: string) =>
      `CREATE FUNCTION greet(customer_id ${type}) RETURNS text LANGUAGE sql AS $$ SELECT 'Hello' $$`;
    await database.sql(routine('integer'));
    const { read, run } = await plan(database, ['--all']);
    expect(read('PLAN.md')).toMatch(/before step 1[^]*function greet[^]*cannot wait/);
    await database.sql('DROP FUNCTION greet', routine('bigint'));
    for (const steps of [[], ['1-widen']]) {
      await run(...steps);
      expect(await database.sql('SELECT greet(id) FROM customers')).toEqual([{ greet: 'Hello' }]);
    }
  });
});
