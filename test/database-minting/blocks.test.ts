// On MySQL and MariaDB a statement takes its IDs from the counter in blocks.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { decodeId, layouts } from '@snowlease/core';
import { describe, expect, test } from 'vitest';
import { releasedFile } from '../../tools/support/release.ts';
import { call } from '../cli/call.ts';
import { limitedUser } from '../cli/run.ts';
import { realServers } from '../support/databases.ts';
import { expectIncreasing } from '../support/ids.ts';
import { mintingDatabase, numbers, ORDERS, type Minting } from './minting.ts';

const HOUR_MS = 3_600_000;
const insert = (rows: number) => `INSERT INTO orders (label) SELECT 'a' FROM ${numbers(rows)}`;

const released = (command: string, { url }: Minting) =>
  promisify(execFile)(process.execPath, [
    releasedFile('ebec380', 'cli', 'main.js'),
    ...`${command} --column orders.id --url ${url}`.split(' '),
  ]);

describe.each(realServers.filter(({ dialect }) => dialect === 'mysql'))('on $name', (server) => {
  /** How many of the counter's values 640 rows use up, while the clock does not pull it. */
  async function valuesUsed(database: Minting) {
    const take = async () => {
      const [row] = await database.sql(
        'BEGIN',
        'INSERT INTO snowlease_counter VALUES (NULL, 0, 1)',
        'ROLLBACK',
        'SELECT CONCAT(LAST_INSERT_ID()) AS value',
      );
      return BigInt(row!.value!);
    };
    const before = await take();
    await database.sql(insert(640));
    return Number((await take()) - before);
  }

  /** On MySQL, it may hold up the connections whose rows go to its partition of the counter. */
  async function expectFailureConfined(database: Minting) {
    const open = async () => {
      const session = await database.session();
      const [row] = await session.query('SELECT CONNECTION_ID() % 1000 % 16 AS part');
      return { ...session, part: row!.part };
    };
    const failed = await open();
    await failed.query('BEGIN');
    await expect(failed.query("INSERT INTO orders VALUES (0, 'a'), (7, 'b'), (7, 'c')")).rejects.toThrow(
      'Duplicate',
    );
    for (let writers = 0; writers < 5;) {
      const other = await open();
      if (server.name === 'mysql' && other.part === failed.part) continue;
      await other.query('SET innodb_lock_wait_timeout = 1');
      await expect(other.query(`SELECT snowlease_next_id() FROM ${numbers(40)}`)).resolves.toHaveLength(40);
      writers++;
    }
    await failed.query('ROLLBACK');
  }

  test('many rows take few values, and a failed insert in an open transaction does not stop the other writers', async () => {
    const database = await mintingDatabase(server);
    await database.install(ORDERS);
    await expectFailureConfined(database);
    await database.lead(HOUR_MS);
    expect(await valuesUsed(database)).toBeLessThan(320);
  });

  test('no block outlasts its statement, so IDs rise from one session to the next', async () => {
    const database = await mintingDatabase(server);
    await database.install();
    await database.lead(HOUR_MS);
    const sessions = [await database.session(), await database.session()];
    await sessions[0]!.query('BEGIN');
    const ids: string[] = [];
    for (let turn = 0; turn < 40; turn++) {
      const rows = await sessions[turn % 2]!.query(`SELECT snowlease_next_id() AS id FROM ${numbers(3)}`);
      ids.push(...rows.map(({ id }) => id!));
    }
    expectIncreasing(ids);
  });

  test("a slow statement's IDs keep to the clock", async () => {
    const database = await mintingDatabase(server);
    await database.install();
    const ids = await database.column(`SELECT snowlease_next_id(), SLEEP(0.05) FROM ${numbers(4)}`);
    const times = ids.map((id) => decodeId(id).timestamp);
    expect(Math.min(...times.slice(1).map((time, index) => time - times[index]!))).toBeGreaterThan(40);
  });

  test('databases and namespaces that mint in one statement keep to their own nodes and layouts', async () => {
    const [database, other] = [await mintingDatabase(server), await mintingDatabase(server)];
    await database.install({ datacenterId: 1, workerId: 1 });
    await database.install({ namespace: 'shop', layout: layouts.sharded, workerId: 2 });
    await other.install({ datacenterId: 3, workerId: 3 });
    const rows = await database.sql(
      `SELECT snowlease_next_id() AS a, ${other.name}.snowlease_next_id() AS b, snowlease_next_id_shop() AS c,
         snowlease_next_id() AS d FROM ${numbers(50)}`,
    );
    const nodes = rows.map(({ a, b, c, d }) =>
      [decodeId(a!), decodeId(b!), decodeId(c!, layouts.sharded), decodeId(d!)]
        .map(({ node }) => node)
        .join(),
    );
    expect(new Set(nodes)).toEqual(new Set(['33,99,2,33']));
    expect(new Set(rows.flatMap(({ a, d }) => [a, d])).size).toBe(100);
  });

  test("a table's own AUTO_INCREMENT column goes on counting beside it", async () => {
    const database = await mintingDatabase(server);
    await database.sql('ALTER TABLE orders ADD n INT NOT NULL AUTO_INCREMENT UNIQUE');
    await database.install(ORDERS);
    await database.sql(`INSERT INTO orders (label) VALUES ${Array(200).fill("('a')").join()}`, insert(200));
    expectIncreasing(await database.column('SELECT id FROM orders ORDER BY n'));
    expect(await database.column('SELECT COUNT(*) FROM orders WHERE n < 1000')).toEqual(['400']);
  });

  describe('what ebec380 installed', () => {
    test('is upgraded while writers go on, with no failed insert, above a counter that led the clock', async () => {
      const database = await mintingDatabase(server);
      await released('install', database);
      await database.lead(HOUR_MS);
      // A migration cannot replace the function, so it must leave the counter as it is.
      await database.install(ORDERS);
      expect(await valuesUsed(database)).toBeGreaterThan(640);

      const upgrade = { isDone: false };
      const writing = [1, 2].map(async () => {
        const [writer, ids] = [await database.session(), [] as string[]];
        for (let after = 0; after < 3; after += Number(upgrade.isDone)) {
          await writer.query(insert(3));
          ids.push((await writer.query('SELECT MAX(id) AS id FROM orders'))[0]!.id!);
        }
        return ids;
      });
      const result = await call(['install', '--url', database.url]).finally(() => (upgrade.isDone = true));
      for (const ids of await Promise.all(writing)) expectIncreasing(ids);
      expect(result).toMatchObject({ code: 0, stderr: '' });
      expect(await valuesUsed(database)).toBeLessThan(320);
      expect(decodeId(await database.nextId()).timestamp - Date.now()).toBeCloseTo(HOUR_MS, -6);
      await expectFailureConfined(database);

      // That release's function would take a block's number for a position.
      await database.sql('DROP FUNCTION snowlease_next_id');
      await expect(released('install', database)).rejects.toThrow('has run out');
      expect((await call(['install', '--url', database.url])).code).toBe(0);
      await database.sql(insert(3));
    });

    test.runIf(server.name === 'mysql')(
      'is upgraded by a user with only the grants that it asked for',
      async () => {
        const { user, urlOf } = await limitedUser(server);
        const database = await mintingDatabase(server);
        await database.sql(
          `GRANT SELECT, INSERT, UPDATE, DELETE, CREATE, DROP, ALTER, CREATE ROUTINE, ALTER ROUTINE, EXECUTE, TRIGGER ON ${database.name}.* TO ${user}`,
        );
        const url = await urlOf(database);
        await released('install', { ...database, url });
        expect(await call(['install', '--url', url])).toMatchObject({
          code: 0,
          stderr: expect.stringContaining('as a user with LOCK TABLES'),
        });
        await database.sql(insert(3), `GRANT LOCK TABLES ON ${database.name}.* TO ${user}`);
        expect(await call(['install', '--url', url])).toMatchObject({ code: 0, stderr: '' });
        await expectFailureConfined(database);
      },
    );
  });
});
