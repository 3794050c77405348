import { readdirSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { dump, runScript, tryScript } from '../../tools/plan/programs.ts';
import { openSession } from '../../tools/support/session.ts';
import { databaseForTest, realServers } from '../support/databases.ts';
import { folderForTest, plan, smallShop, tryPlan } from './tools.ts';

describe.each(realServers)('on $name', (server) => {
  const isPostgres = server.dialect === 'postgres';
  // On MariaDB a step does not queue for its lock, but sleeps between tries.
  const waitingForLock = isPostgres
    ? "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
    : `SELECT 1 FROM information_schema.processlist
       WHERE db = DATABASE() AND state IN ('Waiting for table metadata lock', 'User sleep')`;
  const widened = async () => dump(await smallShop(server, 'BIGINT'), 'schema');

  test('a file that is run before its turn stops and changes nothing, even if psql goes on', async () => {
    const database = await smallShop(server);
    const { read, run } = await plan(database, ['--all']);
    for (const [early, missing] of [
      ['2-switch', '1-widen'],
      ['3-finish', '2-switch'],
    ]) {
      const before = await dump(database, 'schema');
      const { stderr } = await tryScript(database, read(`${early}.sql`), false);
      expect(stderr).toContain(`Run ${missing}.sql`);
      expect(await dump(database, 'schema')).toBe(before);
      await run('1-widen');
    }
  });

  test('a step that meets an open transaction gives up, and works when it is run again', async () => {
    const database = await smallShop(server);
    const { read, run } = await plan(database, ['--all', '--wait-ms', '1000']);
    const other = await openSession(database.url);
    onTestFinished(() => other.end());
    for (const step of ['1-widen', '2-switch']) {
      await other.query('BEGIN');
      await other.query('INSERT INTO orders (customer_id) VALUES (1)');
      expect((await tryScript(database, read(`${step}.sql`))).stderr).toMatch(/lock (wait )?timeout/i);
      await other.query('COMMIT');
      await run(step);
    }
    await database.sql('INSERT INTO orders (customer_id) VALUES (1)');
    expect(await database.sql('SELECT customer_id FROM orders WHERE id > 4294967296')).toHaveLength(1);
  });

  test('a transaction that stores a parent and then its child outlives the switch and the finish', async () => {
    const database = await smallShop(server);
    // The child's table goes first, since the parent's would wait for the whole transaction.
    const { run } = await plan(database, [
      '--column',
      'orders.id',
      '--column',
      'customers.id',
      '--wait-ms',
      '60000',
    ]);
    const writer = await openSession(database.url);
    onTestFinished(() => writer.end());
    const untilItWaits = () => expect.poll(() => database.sql(waitingForLock)).toHaveLength(1);
    await run('1-widen');
    for (const [index, step] of ['2-switch', '3-finish'].entries()) {
      await writer.query('BEGIN');
      await writer.query(`INSERT INTO customers VALUES (${index + 2})`);
      const running = run(step);
      // PostgreSQL's finish only drops sequences, so it ends while the transaction is open. Every other step waits.
      await (isPostgres && step === '3-finish' ? running : untilItWaits());
      await writer.query(`INSERT INTO orders (customer_id) VALUES (${index + 2})`);
      await writer.query('COMMIT');
      await running;
    }
    expect(await database.sql('SELECT id FROM orders')).toHaveLength(3);
  });

  test('a widening that is cut off after any of its parts can be run again', async () => {
    const expected = await widened();
    const { read } = await plan(await smallShop(server), ['--all']);
    const parts = read('1-widen.sql').split(/\n\n(?=-- )/);
    expect(parts.length).toBeGreaterThan(4);
    for (let count = 2; count < parts.length; count++) {
      const database = await smallShop(server);
      await runScript(database, parts.slice(0, count).join('\n'));
      await runScript(database, read('1-widen.sql'));
      expect(await dump(database, 'schema')).toBe(expected);
    }
  });

  test('a key with a value that a new ID could equal is refused, unless an earlier epoch clears it', async () => {
    const database = await smallShop(server, 'BIGINT');
    await database.sql('INSERT INTO customers (id) VALUES (5000000000000000000)');
    const folder = folderForTest();
    const { code, stderr } = await tryPlan(database, ['--column', 'customers.id'], folder);
    expect([code, readdirSync(folder)]).toEqual([2, []]);
    expect(stderr).toContain('customers.id cannot be moved: it holds 5000000000000000000');
    expect((await plan(database, ['--all', '--epoch', '1980-01-01'])).refusals).toEqual([]);
  });

  test('a key that is tied to a column which cannot be widened is refused with that column', async () => {
    const database = await smallShop(server);
    await database.sql(
      `CREATE TABLE notes (customer_id INT, twice INT GENERATED ALWAYS AS (customer_id * 2) STORED,
         FOREIGN KEY (customer_id) REFERENCES customers (id))`,
    );
    const { keys, refusals } = await plan(database, ['--all']);
    expect(keys).toEqual(['orders.id']);
    expect(refusals).toEqual([
      expect.stringContaining('notes.customer_id is used by the generated column twice'),
    ]);
    for (const [column, reason] of [
      ['orders.customer_id', 'takes its values from customers.id'],
      ['ordres.id', 'ordres.id was not found'],
    ]) {
      expect(await tryPlan(database, ['--column', column!])).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(reason!),
      });
    }
  });
});

describe.each(realServers.filter(({ dialect }) => dialect === 'mysql'))(
  'with foreign keys off, on $name',
  (server) => {
    test('no new plan replaces the file that records them, and that file finds the orphans', async () => {
      const database = await smallShop(server);
      const { read, folder } = await plan(database, ['--all']);
      const widening = read('1-widen.sql');
      await runScript(database, widening.split('-- Put the foreign keys back')[0]);
      await database.sql('INSERT INTO orders (customer_id) VALUES (404)');

      expect((await tryPlan(database, ['--all'], folder)).stderr).toContain('lacks: orders_customer');
      expect(read('1-widen.sql')).toBe(widening);
      expect((await tryScript(database, widening)).stderr).toContain('rows of orders have no parent');
    });
  },
);

describe.each(realServers.filter(({ dialect }) => dialect === 'postgres'))('views on $name', (server) => {
  test('a view that was changed after the planning is restored as it is now', async () => {
    const database = await smallShop(server);
    await database.sql('CREATE VIEW some_orders AS SELECT id FROM orders WHERE false');
    const { run } = await plan(database, ['--all']);
    await database.sql('CREATE OR REPLACE VIEW some_orders AS SELECT id FROM orders');
    await run('1-widen');
    expect(await database.sql('SELECT * FROM some_orders')).toEqual([{ id: '1' }]);
  });

  test('a view that cannot be restored is named, and nothing changes', async () => {
    const database = await smallShop(server);
    await database.sql(
      "CREATE FUNCTION twice(integer) RETURNS integer LANGUAGE sql AS 'SELECT $1 * 2'",
      'CREATE VIEW doubled AS SELECT twice(id) FROM orders',
    );
    const before = await dump(database, 'schema');
    const { read } = await plan(database, ['--all']);
    expect((await tryScript(database, read('1-widen.sql'), false)).stderr).toContain(
      'VIEW public.doubled cannot be',
    );
    expect(await dump(database, 'schema')).toBe(before);
  });

  test('a function that returns the rows of a view is named when the plan is made', async () => {
    const database = await databaseForTest(server);
    await database.sql(
      'CREATE TABLE orders (id serial PRIMARY KEY)',
      'CREATE VIEW listed AS SELECT id FROM orders',
      "CREATE FUNCTION all_listed() RETURNS SETOF listed LANGUAGE sql AS 'SELECT * FROM listed'",
    );
    expect((await tryPlan(database, ['--all'])).stderr).toContain(
      'cannot restore them: function all_listed()',
    );
  });
});
