import { idRange, monthlyPartitionsSql } from '@snowlease/core';
import { runSql } from '@snowlease/test-servers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openSession } from '../../tools/support/session.ts';
import { realServers, type TestDatabase, type TestServer } from '../support/databases.ts';
import { call } from './call.ts';
import { doctor, limitedUser, run, usedDatabase } from './run.ts';

const DAY_MS = 86_400_000;
const today = new Date();
const monthStart = (later: number) => Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + later);
const idAt = (time: number) => idRange(time, time + DAY_MS).min;
const suffix = (later: number) => new Date(monthStart(later)).toISOString().slice(0, 7).replace('-', '_');

async function partitions({ url }: TestDatabase, ...args: string[]) {
  const { code, stdout, stderr } = await call([
    'partitions',
    '--json',
    '--url',
    url,
    '--table',
    'events',
    ...args,
  ]);
  return { code, stderr, ...(code === 0 && JSON.parse(stdout)) };
}

describe.each(realServers)('on $name', (server: TestServer) => {
  const isPostgres = server.dialect === 'postgres';
  const named = (part: string) => (isPostgres ? `events_${part}` : `p${part}`);

  /** `bounds` are the upper bounds of partitions that someone else made, by their names. */
  async function withEvents(bounds: Record<string, bigint> = {}) {
    const database = await usedDatabase(server);
    const entries = Object.entries(bounds);
    const create = 'CREATE TABLE events (id BIGINT PRIMARY KEY CHECK (id > 0), label VARCHAR(9))';
    const lists = entries.map(([name, to]) => `PARTITION ${name} VALUES LESS THAN (${to})`);
    await database.sql(
      ...(isPostgres
        ? [
            `${create} PARTITION BY RANGE (id)`,
            ...entries.map(
              ([name, to], at) =>
                `CREATE TABLE ${name} PARTITION OF events FOR VALUES FROM (${entries[at - 1]?.[1] ?? 'MINVALUE'}) TO (${to})`,
            ),
          ]
        : [`${create} ${lists.length > 0 ? `PARTITION BY RANGE (id) (${lists.join()})` : ''}`]),
    );
    return database;
  }
  const idsIn = async (database: TestDatabase, name: string) =>
    (
      await database.sql(`SELECT id FROM ${isPostgres ? name : `events PARTITION (${name})`} ORDER BY id`)
    ).map(({ id }) => BigInt(id!));

  test('a new table gets its months and a partition for old keys, and later runs add only what is missing', async () => {
    const database = await withEvents();
    expect(await partitions(database, '--ahead', '1')).toMatchObject({
      created: ['old', suffix(0), suffix(1)].map(named),
      until: new Date(monthStart(2)).toISOString(),
    });
    const edge = idAt(monthStart(1));
    await database.sql(`INSERT INTO events (id) VALUES (599), (${edge - 1n}), (${edge})`);

    expect((await partitions(database, '--ahead', '1')).created).toEqual([]);
    expect((await partitions(database, '--ahead', '2')).created).toEqual([named(suffix(2))]);
    const held = await Promise.all(['old', suffix(0), suffix(1)].map((part) => idsIn(database, named(part))));
    expect(held).toEqual([[599n], [edge - 1n], [edge]]);
  });

  test('four runs at once all succeed, and each partition is made once', async () => {
    const database = await withEvents();
    const results = await Promise.all(
      [1, 2, 3, 4].map(() => run(['partitions', '--json', '--url', database.url, '--table', 'events'])),
    );
    expect(results.map(({ code, stderr }) => [code, stderr])).toEqual(Array(4).fill([0, '']));
    expect(results.flatMap(({ stdout }) => JSON.parse(stdout).created)).toHaveLength(5);
  });

  if (!isPostgres) {
    test("a run looks for the table only after another run's turn, in which it may be missing", async () => {
      const database = await withEvents();
      const other = await openSession(database.url);
      onTestFinished(() => other.end());
      await other.query("DO GET_LOCK(CONCAT('snowlease partitions ', CRC32(DATABASE())), 0)");
      // MariaDB's ALTER TABLE renames the table in the same way, but too briefly to meet on purpose.
      await other.query('RENAME TABLE events TO being_altered');

      const result = partitions(database, '--ahead', '0');
      const waiting = `SELECT 1 FROM information_schema.processlist WHERE db = DATABASE() AND state = 'User lock'`;
      await expect.poll(() => other.query(waiting)).toHaveLength(1);
      await other.query('RENAME TABLE being_altered TO events');
      await other.query('DO RELEASE_ALL_LOCKS()');
      expect(await result).toMatchObject({ code: 0, created: ['old', suffix(0)].map(named) });
    });
  }

  test('it goes by bounds: other names count, and a month that is half there gets its other half', async () => {
    const middle = idAt(monthStart(1) + 14 * DAY_MS);
    const database = await withEvents({ mine: idAt(monthStart(1)), [named(suffix(1))]: middle });
    expect((await partitions(database, '--ahead', '2')).created).toEqual([
      named(`${suffix(1)}_2`),
      named(suffix(2)),
    ]);
    await database.sql(`INSERT INTO events (id) VALUES (${middle})`);
    expect(await idsIn(database, named(`${suffix(1)}_2`))).toEqual([middle]);
  });

  test('after months with no run it fills the gap, and a month that was dropped stays dropped', async () => {
    const database = await withEvents({
      first: idAt(monthStart(-4)),
      second: idAt(monthStart(-3)),
      third: idAt(monthStart(-2)),
    });
    await database.sql(isPostgres ? 'DROP TABLE second' : 'ALTER TABLE events DROP PARTITION second');
    expect((await partitions(database, '--ahead', '0')).created).toEqual([-2, -1, 0].map(suffix).map(named));
  });

  test("it goes on from monthlyPartitionsSql's partitions, after which key 599 can be stored", async () => {
    const database = await withEvents();
    await database.sql(
      ...monthlyPartitionsSql(server.dialect, { table: 'events', from: monthStart(0), to: monthStart(2) }),
    );
    expect((await partitions(database, '--ahead', '2')).created).toContain(named(suffix(2)));
    await database.sql('INSERT INTO events (id) VALUES (599)');
  });

  test('--from adds earlier months, and --dry-run changes nothing', async () => {
    const database = await withEvents();
    const from = ['--ahead', '0', '--from', new Date(monthStart(-2)).toISOString()];
    expect((await partitions(database, ...from, '--dry-run')).statements.join()).toContain(named(suffix(-2)));
    expect((await partitions(database, ...from)).created).toEqual(
      ['old', ...[-2, -1, 0].map(suffix)].map(named),
    );
  });

  test('a missing table, another layout and an unknown namespace are refused', async () => {
    const database = await usedDatabase(server);
    expect(await partitions(database)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('no table "events"'),
    });
    expect(await partitions(database, '--layout', 'discord')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('is pinned to'),
    });
    expect(await partitions(database, '--namespace', 'shop')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('give --layout'),
    });
  });

  test.each([
    [-1, 'fail partitions'],
    [10, 'warn partitions'],
  ])('with the last bound %i days away, doctor says "%s" until the command has run', async (days, fault) => {
    const database = await withEvents({ only_one: idAt(Date.now() + days * DAY_MS) });
    expect((await doctor(database.url)).faults).toEqual([fault]);
    await partitions(database, '--ahead', '1');
    const after = await doctor(database.url);
    expect([after.faults, after.message('partitions')]).toEqual([
      [],
      expect.stringContaining('events has partitions until'),
    ]);
  });

  test('doctor leaves a table alone whose ranges are not of IDs', async () => {
    expect((await doctor((await withEvents({ small: 1_000_000n })).url)).message('partitions')).toBe('');
  });

  if (isPostgres) {
    test("an unrelated table with a partition's name is an error, and nothing is added", async () => {
      const database = await withEvents();
      await database.sql(`CREATE TABLE ${named(suffix(1))} (other INT)`);
      expect(await partitions(database)).toMatchObject({
        code: 3,
        stderr: expect.stringContaining(`"${named(suffix(1))}" already exists`),
      });
      expect(await database.sql('SELECT 1 FROM pg_inherits')).toEqual([]);
    });

    /** A table whose rows a user may read only as their label, in a schema that gives that user every new table. */
    async function withPolicy() {
      const { user, urlOf } = await limitedUser(server);
      const database = await withEvents();
      await database.sql(
        `ALTER DEFAULT PRIVILEGES GRANT SELECT, TRUNCATE ON TABLES TO ${user}`,
        'ALTER DEFAULT PRIVILEGES GRANT DELETE ON TABLES TO PUBLIC',
        `GRANT SELECT ON events TO ${user}`,
        'ALTER TABLE events ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY',
        "CREATE POLICY own ON events USING (label = 'mine')",
      );
      const url = await urlOf(database);
      const month = named(suffix(0));
      async function expectClosed() {
        const id = idAt(Date.now());
        await database.sql(`INSERT INTO events VALUES (${id}, 'mine'), (${id + 1n}, 'theirs')`);
        expect(await runSql(url, 'SELECT label FROM events')).toEqual([{ label: 'mine' }]);
        expect(await runSql(url, `SELECT label FROM ${month}`)).toEqual([]);
        for (const write of ['TRUNCATE', 'DELETE FROM']) {
          await expect(runSql(url, `${write} ${month}`)).rejects.toThrow('permission denied');
        }
        expect(
          await database.sql(`SELECT 1 FROM pg_class WHERE relname = '${month}' AND relforcerowsecurity`),
        ).toHaveLength(1);
      }
      return { database, month, expectClosed };
    }

    test('a new partition is as closed as its table', async () => {
      const { database, expectClosed } = await withPolicy();
      expect((await partitions(database)).closed).toEqual([]);
      await expectClosed();
    });

    test("so is one of monthlyPartitionsSql's", async () => {
      const { database, expectClosed } = await withPolicy();
      await database.sql(
        ...monthlyPartitionsSql('postgres', { table: 'events', from: monthStart(0), to: monthStart(1) }),
      );
      await expectClosed();
    });

    test('doctor finds a partition that was left open earlier, and the next run closes it', async () => {
      const { database, month, expectClosed } = await withPolicy();
      await database.sql(
        `CREATE TABLE ${month} PARTITION OF events FOR VALUES FROM (MINVALUE) TO (${idAt(monthStart(3))})`,
      );
      expect((await partitions(database, '--ahead', '0', '--dry-run')).statements).toHaveLength(4);
      expect((await doctor(database.url)).faults).toEqual(['fail partitions']);
      expect((await partitions(database)).closed).toEqual([month]);
      await expectClosed();
      expect((await doctor(database.url)).faults).toEqual([]);
    });

    test("it does not wait for a writer's open transaction", async () => {
      const database = await withEvents({ first: idAt(monthStart(1)) });
      const writer = await openSession(database.url);
      onTestFinished(() => writer.end());
      await writer.query('BEGIN');
      await writer.query('INSERT INTO events (id) VALUES (1)');
      expect((await partitions(database, '--ahead', '1')).created).toHaveLength(1);
    });
  } else {
    test('rows that went to the last partition move to their months, and none is lost', async () => {
      const database = await withEvents();
      await partitions(database, '--ahead', '0');
      const [next, far] = [idAt(monthStart(1)), idAt(monthStart(9))];
      await database.sql(`INSERT INTO events (id) VALUES (${next}), (${far})`);
      await partitions(database, '--ahead', '1');
      expect([await idsIn(database, named(suffix(1))), await idsIn(database, 'future')]).toEqual([
        [next],
        [far],
      ]);
    });

    test('a table with rows is partitioned only with --rewrite', async () => {
      const database = await withEvents();
      await database.sql('INSERT INTO events (id) VALUES (599)');
      expect(await partitions(database)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining('--rewrite'),
      });
      await partitions(database, '--rewrite');
      expect(await idsIn(database, 'pold')).toEqual([599n]);
    });
  }
});
