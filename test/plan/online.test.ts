// PostgreSQL: tables that are widened while they take writes.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createOrders, Writers } from '../../tools/plan/busy-orders.ts';
import { dump, killScriptWhen, runScript, tryScript } from '../../tools/plan/programs.ts';
import { openSession } from '../../tools/support/session.ts';
import { limitedUser } from '../cli/run.ts';
import { blocksIn } from '../docs/blocks.ts';
import { databaseForTest, realServers, type TestDatabase } from '../support/databases.ts';
import { addManyOrders, plan, smallShop } from './tools.ts';

const ALL_ONLINE = ['--all', '--max-rewrite-mb', '0'];
const SWAP = '-- Swap the twins in';

describe.each(realServers.filter(({ dialect }) => dialect === 'postgres'))('on $name', (server) => {
  async function everyFeature(id: 'int' | 'bigint') {
    const database = await databaseForTest(server);
    const values = { id, serial: id === 'int' ? 'serial' : 'bigserial' };
    const template = readFileSync(new URL('online.postgres.sql', import.meta.url), 'utf8');
    await runScript(
      database,
      template.replace(/<(id|serial)>/g, (_, name) => values[name]),
    );
    return database;
  }
  const planEveryFeature = (database: TestDatabase) =>
    plan(database, [...ALL_ONLINE, '--also', 'orders.watcher_ids']);
  const contents = async (database: TestDatabase) => [
    await dump(database, 'schema'),
    // The fill moves rows.
    (await dump(database, 'data')).split('\n').toSorted(),
    await database.sql('SELECT * FROM best'),
  ];
  const files = (database: TestDatabase) =>
    database.sql(
      "SELECT relname, relfilenode FROM pg_class WHERE relname IN ('orders', 'customers') ORDER BY 1",
    );
  async function session({ url }: TestDatabase) {
    const opened = await openSession(url);
    onTestFinished(() => opened.end());
    return opened;
  }

  test('it gives the schema that BIGINT keys would have had, rewrites no table, and runs no trigger', async () => {
    const [database, expected] = [await everyFeature('int'), await contents(await everyFeature('bigint'))];
    const before = await files(database);
    const { read, run, tooLarge } = await planEveryFeature(database);
    expect(tooLarge).toHaveLength(3);
    const { code, stderr } = await tryScript(database, read('1-widen.sql'), false);
    expect([code, stderr]).toEqual([
      0,
      expect.stringMatching(/orders: filled 1 of 1 pages[^]*building a copy of orders_pkey/),
    ]);
    expect(await contents(database)).toEqual(expected);
    await run('1-widen');
    expect(await contents(database)).toEqual(expected);
    expect(await files(database)).toEqual(before);

    await run('2-switch', '3-finish');
    const [order] = await database.sql('INSERT INTO orders DEFAULT VALUES RETURNING id');
    expect(order!.id!.length).toBeGreaterThan(15);
  });

  test('cut off after each of its parts in turn, the same file or a new plan goes on from there', async () => {
    const [database, expected] = [await everyFeature('int'), await contents(await everyFeature('bigint'))];
    const { read } = await planEveryFeature(database);
    const parts = read('1-widen.sql').split(/\n\n(?=-- )/);
    for (const count of [4, 5, 6, 7, parts.length - 2, parts.length - 1]) {
      const text = parts.slice(0, count).join('\n');
      await runScript(
        database,
        text + (text.lastIndexOf('\\if') > text.lastIndexOf('\\endif') ? '\n\\endif' : ''),
      );
      await database.sql(
        'UPDATE orders SET customer_id = 3 - customer_id',
        'UPDATE orders SET customer_id = 3 - customer_id',
      );
    }
    expect(await dump(database, 'schema')).toContain('Left for 1-widen.sql');
    await (await planEveryFeature(database)).run('1-widen');
    expect(await contents(database)).toEqual(expected);
  });

  test('four writers lose nothing, while psql is killed in the fill and again in the build of an index', async () => {
    const [database, rows] = [await databaseForTest(server), 20_000];
    await createOrders(database.url, rows);
    const { read, run } = await plan(database, ALL_ONLINE);
    const sql = read('1-widen.sql');
    const [toFill] = sql.split('-- orders: fill');
    await runScript(database, `${toFill}\\endif`);

    // Neither the fill nor a build can pass this transaction, so each is killed midway.
    const blocker = await session(database);
    const writers = new Writers(database.url, rows, 5);
    onTestFinished(() => writers.stop());
    await blocker.query(`BEGIN; SELECT FROM orders WHERE id = ${rows} FOR SHARE`);
    await killScriptWhen(database, sql, (messages) => messages.includes('orders: filled'));
    expect(await database.sql('SELECT 1 FROM orders WHERE id_snowlease IS NULL LIMIT 1')).toHaveLength(1);
    await blocker.query('COMMIT; BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1');
    await killScriptWhen(database, sql, (messages) => messages.includes('orders: building'));
    await blocker.query('COMMIT');

    await run('1-widen');
    const { writes } = writers;
    await expect.poll(() => writers.writes).toBeGreaterThan(writes + 20);
    await writers.stop();
    await writers.verify();
    expect(await dump(database, 'schema')).not.toMatch(/snowlease|NOT VALID|id integer/);
  });

  test('an index whose build failed is built again, and one that is added meanwhile stops the swap until it has a copy', async () => {
    const database = await smallShop(server);
    const { read, run } = await plan(database, ALL_ONLINE);
    const [preparing, swapping] = read('1-widen.sql').split(SWAP);
    await runScript(database, preparing);
    // A new plan ends what was begun, though the tables are within its limit.
    expect((await plan(database, ['--all'])).tooLarge).toEqual(['customers', 'orders']);
    await database.sql('CREATE INDEX late ON orders (customer_id)');
    expect((await tryScript(database, SWAP + swapping)).stderr).toContain('orders has changed');

    const blocker = await session(database);
    await blocker.query('BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1');
    const stopped = tryScript(database, read('1-widen.sql'));
    const cancel = `SELECT pg_cancel_backend(pid) FROM pg_stat_progress_create_index
      WHERE datname = current_database() AND phase = 'waiting for old snapshots'`;
    await expect.poll(() => database.sql(cancel)).toHaveLength(1);
    expect((await stopped).stderr).toContain('canceling statement');
    await blocker.query('COMMIT');
    await run('1-widen');
    expect(await dump(database, 'schema')).toMatch(/INDEX late ON public.orders USING btree \(customer_id\)/);
    expect(await dump(database, 'schema')).not.toContain('snowlease');
  });

  test("PLAN.md's way to give up leaves the schema as it was", async () => {
    const database = await everyFeature('int');
    const before = await contents(database);
    const { read } = await planEveryFeature(database);
    await runScript(database, read('1-widen.sql').split(SWAP)[0]);
    await runScript(database, blocksIn(read('PLAN.md').split('To give up')[1], 'sql')[0]!);
    expect(await contents(database)).toEqual(before);
  });

  test("a small table is rewritten in the swap, and the ORM's migration first stops and then has nothing to do", async () => {
    const database = await smallShop(server);
    await addManyOrders(database);
    const { read, run, folder, tooLarge } = await plan(database, [
      '--all',
      '--max-rewrite-mb',
      '1',
      '--format',
      'prisma',
    ]);
    expect(tooLarge).toEqual(['orders']);
    const migration = read(join('1-widen', readdirSync(join(folder, '1-widen'))[0]!, 'migration.sql'));
    await expect(database.sql(migration)).rejects.toThrow('Too large to rewrite');
    await run('1-widen');
    const reader = await session(database);
    await reader.query('BEGIN; SELECT FROM orders LIMIT 1');
    await database.sql(migration);
    await reader.query('COMMIT');
    expect(await dump(database, 'schema')).toBe(await dump(await smallShop(server, 'BIGINT'), 'schema'));
  });

  test('what cannot be done online is named at the planning, and by the file if it has come since', async () => {
    const database = await smallShop(server);
    const early = await plan(database, ALL_ONLINE);
    await database.sql(
      'ALTER TABLE orders ADD CONSTRAINT later UNIQUE (id, customer_id) DEFERRABLE, ADD CONSTRAINT loose CHECK (id > 5) NOT VALID',
      'CREATE FUNCTION keep() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RETURN NEW; END $$',
      'CREATE TRIGGER everywhere BEFORE UPDATE ON orders FOR EACH ROW EXECUTE FUNCTION keep()',
      'ALTER TABLE orders ENABLE ALWAYS TRIGGER everywhere',
      'CREATE RULE frozen AS ON UPDATE TO orders DO INSTEAD NOTHING',
      'CREATE PUBLICATION feed FOR TABLE orders',
      "CREATE FUNCTION sell() RETURNS void LANGUAGE sql AS 'INSERT INTO orders VALUES (9, 1)'",
    );
    const before = await dump(database, 'schema');
    const late = await plan(database, ALL_ONLINE);
    const stop = (await tryScript(database, early.read('1-widen.sql'), false)).stderr;
    for (const named of [
      'constraint later',
      'check loose',
      'trigger everywhere',
      'rule frozen',
      'publication feed',
    ]) {
      expect([late.obstacles.join(), stop]).toEqual(Array(2).fill(expect.stringContaining(named)));
    }
    expect(late.read('PLAN.md')).toMatch(/Step 1 stops at once[^]*function sell relies on the order/);
    expect((await tryScript(database, late.read('1-widen.sql'), false)).stderr).toContain(
      'Too large to rewrite',
    );
    expect(
      (await tryScript(database, `SET statement_timeout = '1h';\n${early.read('1-widen.sql')}`)).stderr,
    ).toContain('PGOPTIONS');
    expect(await dump(database, 'schema')).toBe(before);
  });

  test('an owner who is no superuser widens online, unless the fill would run a trigger', async () => {
    const { user, urlOf } = await limitedUser(server);
    const database = await databaseForTest(server);
    await database.sql(
      `ALTER DATABASE ${database.name} OWNER TO ${user}`,
      `GRANT CREATE ON SCHEMA public TO ${user}`,
    );
    const owner = { ...database, url: await urlOf(database) };
    await runScript(
      owner,
      `CREATE TABLE plain (id serial PRIMARY KEY); CREATE TABLE stamped (id serial PRIMARY KEY); INSERT INTO plain VALUES (DEFAULT);
       CREATE TRIGGER stamp BEFORE UPDATE ON stamped FOR EACH ROW EXECUTE FUNCTION suppress_redundant_updates_trigger();`,
    );
    expect((await plan(owner, ALL_ONLINE)).obstacles).toEqual([
      expect.stringMatching(/^stamped .* the trigger stamp,/),
    ]);
    await (
      await plan(owner, ['--column', 'plain.id', '--max-rewrite-mb', '0'])
    ).run('1-widen', '2-switch', '3-finish');
    expect(await database.sql('SELECT id FROM plain')).toEqual([{ id: '1' }]);
  });
});
