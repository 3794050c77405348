// Lease tables that are restored or dropped under running processes, with no operator's step.
import { decodeId, openBackfill, openSegments, openSnowflake, type SnowleaseError } from '@snowlease/core';
import { LeaseInspector } from '@snowlease/core/inspect';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { storeFor } from '../../tools/support/stores.ts';
import { databaseForTest, realServers } from '../support/databases.ts';
import { errorWith } from '../support/ids.ts';

const isSpare = (node) => node % 8 === 3;

describe.each(realServers)('on $name', (server) => {
  const qualify = (table: string) => `${server.dialect === 'postgres' ? 'snowlease.' : ''}snowlease_${table}`;

  /** Tables that have been in use for an hour, and sources that all share one connection. */
  async function setUp() {
    const database = await databaseForTest(server);
    const store = storeFor(database.url);
    const close = vi.spyOn(store, 'close').mockResolvedValue();
    vi.spyOn(store, 'reconnect').mockResolvedValue();
    onTestFinished(() => (close.mockRestore(), store.close()));

    const open = async (options?) => {
      const ids = await openSnowflake({ store, onEvent() {}, ...options });
      onTestFinished(() => ids.close());
      return ids;
    };
    const endCaution = () =>
      database.sql(
        `UPDATE ${qualify('worker')} SET reserved_until = reserved_until - 3600000 WHERE node < 0`,
      );
    const createdAt = async (table: string) => {
      const where = `table_schema = DATABASE() AND table_name = '${table}'`;
      const [row] = await database.sql(
        `SELECT CONCAT(create_time) AS at FROM information_schema.tables WHERE ${where}`,
      );
      return row!.at;
    };

    /** Returns a function that puts a table back as it is now. */
    async function backUp(table: string) {
      const name = qualify(table);
      await database.sql(`CREATE TABLE backup AS SELECT * FROM ${name}`);
      return async () => {
        if (server.dialect === 'postgres')
          return database.sql(
            'BEGIN',
            `TRUNCATE ${name}`,
            `INSERT INTO ${name} SELECT * FROM backup`,
            'COMMIT',
          );
        // MySQL dates a table to the second, and no real restore is that quick.
        const recreate = () => database.sql('DROP TABLE IF EXISTS fresh', `CREATE TABLE fresh LIKE ${name}`);
        await expect.poll(() => recreate().then(() => createdAt('fresh'))).not.toBe(await createdAt(name));
        await database.sql(
          'INSERT INTO fresh SELECT * FROM backup',
          `RENAME TABLE ${name} TO lost, fresh TO ${name}`,
        );
        return database.sql('DROP TABLE lost');
      };
    }
    return { database, store, open, endCaution, backUp };
  }

  // The tests below cover the SQL of the other servers.
  test.runIf(server === realServers[0]).each(['restored', 'dropped'])(
    '80 holders start, the table is %s with none of their rows, and 80 more start: no node is held twice',
    async (fate) => {
      const { database, open, endCaution, backUp } = await setUp();
      await (await open()).close();
      await endCaution();
      const restore = await backUp('worker');
      const startMany = async () => {
        const holders: Awaited<ReturnType<typeof open>>[] = [];
        while (holders.length < 80)
          holders.push(await open({ reservationMs: 120_000, renewEveryMs: 60_000 }));
        return holders;
      };
      const holders = await startMany();
      const nodes = holders.map(({ node }) => node);

      await (fate === 'restored'
        ? restore()
        : database.sql(`DROP TABLE ${qualify('worker')}, ${qualify('namespace')}`));
      const newcomers = await startMany();
      expect(nodes.filter(isSpare)).toEqual([]);
      expect(newcomers.map(({ node }) => node).filter(isSpare)).toHaveLength(80);
      expect(new Set([...nodes, ...newcomers.map(({ node }) => node)]).size).toBe(160);
      expect(Math.abs(decodeId(newcomers[0]!.next()).timestamp - Date.now())).toBeLessThan(5000);
    },
  );

  test('a holder puts back its row and its namespace after a drop, and keeps its node', async () => {
    const { database, open } = await setUp();
    const ids = await open({ renewEveryMs: 20 });
    const { node } = ids;
    const rewound = new Promise((resolve) => ids.on('tableRewound', resolve));
    await database.sql(`DROP TABLE ${qualify('worker')}, ${qualify('namespace')}`);

    expect(await rewound).toMatchObject({ node, kept: true });
    expect(ids.counters).toMatchObject({ acquisitions: 1, losses: 0 });
    const inspector = new LeaseInspector(server.dialect, (sql) => database.sql(sql));
    expect((await inspector.leases()).leases).toMatchObject([{ node, state: 'held' }]);
    expect(await inspector.namespace()).toBeDefined();
  });

  test('after a restore, one process more than there are spares waits, unless it names its node', async () => {
    const { open, endCaution, backUp } = await setUp();
    const options = { datacenterId: 0, acquireTimeoutMs: 0 };
    await (await open(options)).close();
    const restore = await backUp('worker');
    await restore();

    for (let spares = 0; spares < 4; spares++) await open(options);
    await expect(open(options)).rejects.toEqual(errorWith('NO_FREE_NODE', /restored, and 4 of 4 spare/));
    expect((await open({ ...options, workerId: 5 })).node).toBe(5);
    await endCaution();
    expect((await open(options)).node).not.toSatisfy(isSpare);
  });

  test('a holder leaves its spare when the caution ends, with no alert', async () => {
    const { open, endCaution } = await setUp();
    const events: string[] = [];
    const ids = await open({ renewEveryMs: 20, onEvent: ({ type }) => events.push(type) });
    expect(ids.node).toSatisfy(isSpare);
    await endCaution();

    await expect
      .poll(() => events.filter((type) => type !== 'renewed'))
      .toEqual(['acquired', 'acquired', 'released']);
    expect(ids.node).not.toSatisfy(isSpare);
  });

  test('a counter that loses commits repeats no number, though the same backup is restored twice', async () => {
    const { store, backUp } = await setUp();
    const errors: SnowleaseError[] = [];
    const draw = async () => {
      await using numbers = await openSegments({
        store,
        name: 'a',
        step: 100,
        onError: (error) => errors.push(error),
      });
      return await numbers.take(70);
    };
    const taken = await draw();
    const restore = await backUp('segment');
    taken.push(...(await draw()));
    expect(taken.at(-1)).toBeLessThan(1000n);
    for (let times = 0; times < 2; times++) {
      await restore();
      taken.push(...(await draw()));
    }

    expect(new Set(taken).size).toBe(280);
    expect(taken[140]).toBeGreaterThan(1_000_000_000n);
    expect(errors).toEqual(Array(2).fill(errorWith('TABLE_REWOUND', 'may have lost commits')));
  });

  test('a backfill refuses to go on after a restore, and a new one avoids its node', async () => {
    const { store, backUp } = await setUp();
    const options = { store, backfillNodes: [[1000, 1001]] as const };
    const at = (day: number) => [Date.UTC(2026, 1, day)];
    await using first = await openBackfill(options);
    const [early] = await first.take(at(1));
    const restore = await backUp('worker');
    await first.take(at(2));
    await restore();

    await expect(first.take(at(3))).rejects.toEqual(errorWith('TABLE_REWOUND', 'open a new backfill'));
    await using second = await openBackfill(options);
    expect(decodeId((await second.take(at(2)))[0]!).node).not.toBe(decodeId(early!).node);
  });
});
