import { layouts, shardOf, type Layout } from '@snowlease/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../../tools/support/random.ts';
import { openSession } from '../../tools/support/session.ts';
import { databaseForTest, realServers, type TestServer } from '../support/databases.ts';
import { run } from '../cli/run.ts';
import { serversBut, sqlStateOf } from './cluster.ts';

const CUSTOMERS = Array.from({ length: 599 }, (_, at) => at + 1);

/** Each type that a careless copy changes, with a value that shows it. */
const AWKWARD = {
  postgres: {
    REAL: '1.2345678',
    JSON: `'{"b": 1,  "a": 319807291392151557}'`,
    JSONB: "'null'",
    BYTEA: "'\\x00ff'",
    TIMESTAMPTZ: "'2026-03-29 01:30:00.123456+02'",
    'TEXT[]': `ARRAY['a"b', NULL, '']`,
    TEXT: '\'(雪, "?" \\ $1)\'',
  },
  mysql: {
    FLOAT: '1.2345678',
    JSON: `'{"a": 319807291392151557}'`,
    'BIT(9)': "b'100000001'",
    BLOB: "X'00ff'",
    'TIMESTAMP(6) NULL': "'2026-03-29 01:30:00.123456'",
    "ENUM('2', '1')": "'1'",
    'DECIMAL(30, 10)': '12345678901234567890.0000000001',
    'VARCHAR(9) CHARSET latin1': "'é?'",
    TEXT: "'雪 🌨 ''?'''",
    POINT: 'POINT(1, 2)',
  },
};

/** Two shards with old customers, their rentals and their tags, and an empty third. */
async function openCluster(server: TestServer, layoutName = 'sharded') {
  const layout: Layout | undefined = layouts[layoutName];
  const databases = [
    await databaseForTest(server),
    await databaseForTest(server),
    await databaseForTest(server),
  ];
  const awkward = Object.entries(AWKWARD[server.dialect]);
  const homeOf = (customer: number, shards: number) => shardOf(customer, shards, layout);
  for (const [shard, { sql, url }] of databases.entries()) {
    await sql(
      `CREATE TABLE customers (id BIGINT PRIMARY KEY, email VARCHAR(40) UNIQUE, twice BIGINT GENERATED ALWAYS AS (id * 2) STORED,
         ${awkward.map(([type], at) => `c${at} ${type}`).join()})`,
      `CREATE TABLE rentals (id BIGINT PRIMARY KEY, customer_id BIGINT NOT NULL, days INT,
         FOREIGN KEY (customer_id) REFERENCES customers (id) ON DELETE CASCADE)`,
      'CREATE TABLE tags (customer_id BIGINT, tag INT, PRIMARY KEY (customer_id, tag))',
    );
    if (shard === 2) continue;
    const own = CUSTOMERS.filter((id) => homeOf(id, 2) === shard);
    await sql(
      `INSERT INTO customers (id, email, ${awkward.map((_, at) => `c${at}`).join()})
       VALUES ${own.map((id) => `(${id}, 'c${id}', ${awkward.map(([, value]) => (id % 5 ? value : 'NULL')).join()})`).join()}`,
      `INSERT INTO rentals VALUES ${own.flatMap((id) => [0, 1, 2, 3].map((at) => `(${id * 7 + at}, ${id}, 0)`)).join()}`,
      `INSERT INTO tags VALUES ${own.flatMap((id) => [`(${id}, 1)`, `(${id}, 2)`]).join()}`,
    );
    const lease = shard === 0 ? ['--layout', layoutName] : ['--lease-url', databases[0]!.url];
    expect(await run(['install', '--url', url, ...lease])).toMatchObject({ code: 0 });
  }

  const urls = databases.map(({ url }) => url);
  // The child comes first, which the command must put right.
  const tables = ['--table', 'rentals', '--table', 'customers', '--table', 'tags', '--by', 'customer_id'];
  const reshard = (step: string, ...more: string[]) =>
    run(['reshard', step, '--url', urls[0]!, '--url', urls[1]!, '--new-url', urls[2]!, ...tables, ...more]);
  const step = async (name: string, ...more: string[]) =>
    expect(await reshard(name, ...more)).toMatchObject({ code: 0 });
  const verify = async (...more: string[]) =>
    (await run(['shards', ...urls.flatMap((url) => ['--url', url]), ...tables, ...more])).code;

  const exactly =
    server.dialect === 'postgres'
      ? 'customers::text AS whole'
      : 'customers.*, c0 + 0e0 AS float_digits, CAST(c1 AS CHAR) AS json_text';
  /** Every row of every shard, in one order. */
  async function contents() {
    const queries = [`SELECT id, ${exactly} FROM customers`, 'SELECT * FROM rentals', 'SELECT * FROM tags'];
    const rows = await Promise.all(databases.flatMap(({ sql }) => queries.map((query) => sql(query))));
    return rows
      .flat()
      .map((row) => JSON.stringify(row))
      .sort();
  }
  const moving = CUSTOMERS.filter((id) => homeOf(id, 3) === 2);
  const oldHome = (customer: number) => databases[homeOf(customer, 2)]!;
  return { databases, urls, tables, reshard, step, verify, contents, moving, homeOf, oldHome };
}

describe.each(realServers)('on $name', (server) => {
  test.each([server.name === 'mysql' ? 'default' : 'sharded'])(
    'in the %s layout, 599 customers are 599 afterwards, each value unchanged, and nothing is left',
    async (layout) => {
      const { databases, step, verify, contents } = await openCluster(server, layout);
      const before = await contents();
      await step('copy');
      await step('switch');
      // New rentals in the default layout could not share their customer's shard, but these are all old.
      expect([await verify(), await verify('--allow-copies')]).toEqual([1, 0]);
      await step('delete');

      expect(await contents()).toEqual(before);
      expect(await verify()).toBe(0);
      const here = server.dialect === 'postgres' ? 'TRUE' : 'table_schema = DATABASE()';
      for (const { sql } of databases) {
        expect(
          await sql(
            `SELECT 1 FROM information_schema.tables WHERE ${here} AND table_name LIKE 'snowlease_move%'`,
          ),
        ).toEqual([]);
        await sql('UPDATE rentals SET days = 1');
      }
    },
  );
});

describe.each(serversBut('mariadb'))('on $name', (server) => {
  test('inserts, updates, deletes and cascades during every step all arrive, and only rows that move are refused', async () => {
    const { urls, databases, step, verify, homeOf } = await openCluster(server);
    await databases[0]!.sql('CREATE TABLE shard_count (shards INT)', 'INSERT INTO shard_count VALUES (2)');
    const expected = new Map(
      CUSTOMERS.flatMap((id) => [0, 1, 2, 3].map((at) => [id * 7 + at, { customer: id, days: 0 }])),
    );
    const refused = new Set<number>();
    let [isRunning, nextId] = [true, 10_000];

    async function write(lane: number) {
      const random = seededRandom(lane + 1);
      const sessions = await Promise.all(urls.map((url) => openSession(url)));
      const own = CUSTOMERS.filter((id) => id % 3 === lane);
      // It learns the new count only from a refusal, as the most careless instance would.
      let shards = 2;
      async function send(customer: number, ...statements: string[]) {
        for (;;) {
          const session = sessions[homeOf(customer, shards)]!;
          try {
            for (const sql of ['BEGIN', ...statements, 'COMMIT']) await session.query(sql);
            return;
          } catch (error) {
            await session.query('ROLLBACK');
            if (sqlStateOf(error) === 'SL001') refused.add(homeOf(customer, 3));
            else if (!['40001', '40P01'].includes(sqlStateOf(error))) throw error;
            shards = Number((await databases[0]!.sql('SELECT shards FROM shard_count'))[0]!.shards);
          }
        }
      }
      while (isRunning) {
        const customer = own[Math.floor(random() * own.length)]!;
        const rentals = [...expected].filter(([, rental]) => rental.customer === customer);
        const [choice, id] = [random(), nextId++];
        if (choice < 0.1) {
          const again = `INSERT INTO customers (id, email) VALUES (${customer}, 'c${customer}')`;
          await send(customer, `DELETE FROM customers WHERE id = ${customer}`, again);
          for (const [rental] of rentals) expected.delete(rental);
        } else if (choice < 0.5 && rentals.length > 0) {
          await send(customer, `UPDATE rentals SET days = days + 1 WHERE customer_id = ${customer}`);
          for (const [, rental] of rentals) rental.days++;
        } else {
          await send(customer, `INSERT INTO rentals VALUES (${id}, ${customer}, 0)`);
          expected.set(id, { customer, days: 0 });
        }
      }
      await Promise.all(sessions.map((session) => session.end()));
      return shards;
    }

    const writers = Promise.all([0, 1, 2].map(write));
    onTestFinished(() => void (isRunning = false));
    await step('copy');
    await step('switch', '--announce', 'UPDATE shard_count SET shards = 3');
    const switchedAt = nextId;
    await expect.poll(() => nextId).toBeGreaterThan(switchedAt + 200);
    isRunning = false;
    expect(await writers).toEqual([3, 3, 3]);
    await step('delete');

    const stored = (await Promise.all(databases.map(({ sql }) => sql('SELECT * FROM rentals')))).flat();
    const found = stored.map(
      (row) => [Number(row.id), { customer: Number(row.customer_id), days: Number(row.days) }] as const,
    );
    expect(new Map(found)).toEqual(expected);
    expect([await verify(), [...refused]]).toEqual([0, [2]]);
  });

  test('a transaction that stays open stops the switch, which undoes its pause, and its late commit is not missed', async () => {
    const { databases, reshard, step, moving, oldHome, homeOf } = await openCluster(server);
    const [first, second] = [0, 1].map((shard) => moving.find((id) => homeOf(id, 2) === shard)!) as [
      number,
      number,
    ];
    await step('copy');
    const slow = await openSession(oldHome(second).url);
    onTestFinished(() => slow.end());
    await slow.query('BEGIN');
    await slow.query(`INSERT INTO rentals VALUES (90001, ${second}, 0)`);
    await oldHome(second).sql(`INSERT INTO rentals VALUES (90002, ${second}, 0)`);

    expect(await reshard('switch', '--wait-ms', '1000')).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('take all writes again'),
    });
    await oldHome(first).sql(`INSERT INTO rentals VALUES (90003, ${first}, 0)`);
    await slow.query('COMMIT');
    await step('switch');
    expect(await databases[2]!.sql('SELECT id FROM rentals WHERE id > 90000')).toHaveLength(3);
  });

  test('steps out of order are refused, abort undoes a copy, and delete keeps a row whose commit the new shard lost', async () => {
    const { databases, urls, tables, reshard, step, contents, moving, oldHome } = await openCluster(server);
    const refusal = (message: string) => ({ code: 2, stderr: expect.stringContaining(message) });
    const before = await contents();
    expect(await reshard('switch')).toMatchObject(refusal('The next step is "copy"'));
    await step('copy');
    expect(await reshard('delete')).toMatchObject(refusal('The next step is "switch"'));
    expect(await reshard('switch', '--announce', 'UPDATE nowhere SET shards = 3')).toMatchObject(
      refusal('--announce cannot be run'),
    );
    const swapped = [
      'reshard',
      'switch',
      '--url',
      urls[1]!,
      '--url',
      urls[0]!,
      '--new-url',
      urls[2]!,
      '--layout',
      'sharded',
      ...tables,
    ];
    expect(await run(swapped)).toMatchObject(refusal('another order'));
    await step('abort');
    expect(await contents()).toEqual(before);

    for (const name of ['copy', 'copy', 'switch', 'switch']) await step(name);
    for (const name of ['copy', 'abort'])
      expect(await reshard(name)).toMatchObject(refusal('The next step is "delete"'));
    const lost = `FROM tags WHERE customer_id = ${moving[0]}`;
    const receipts = `${server.dialect === 'postgres' ? 'snowlease.' : ''}snowlease_move_receipts`;
    await databases[2]!.sql(`DELETE ${lost}`, `DELETE FROM ${receipts}`);
    expect(await reshard('delete')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`tags (${moving[0]}, 2)`),
    });
    expect(await oldHome(moving[0]!).sql(`SELECT tag ${lost}`)).toHaveLength(2);
  });
});
