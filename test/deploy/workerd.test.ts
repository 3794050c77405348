import { describe, expect, test } from 'vitest';
import { createTables } from '../conformance/tables.ts';
import { databaseForTest, realServers, sqlite } from '../support/databases.ts';
import { bundle, requireFrom, startWorkerd } from './runtimes.ts';

const FOR_WORKERD = { conditions: ['workerd', 'worker'], external: ['cloudflare:*', 'node:*'] };

type Worker = ReturnType<typeof startWorkerd>;

const ask = async ({ workerd }: Worker, path: string) =>
  (await workerd.dispatchFetch(`http://worker/${path}`)).json();

/** Abandons the opening, and renewals at their read and at their write. After each, requests arrive together. */
async function insertThroughAbandonedRequests(worker: Worker, routes: string[]): Promise<unknown[]> {
  const ids: unknown[] = [];
  for (const route of routes) {
    for (const statement of [1, 2]) {
      // A request inserts as usual until it is the one that has to renew.
      const abandon = async () => {
        const answer = await ask(worker, `${route}?abandon=${statement}`);
        if (answer !== 'abandoned') ids.push(answer);
        return answer;
      };
      await expect.poll(abandon, { interval: 250 }).toBe('abandoned');
      ids.push(...(await Promise.all(Array.from({ length: 5 }, () => ask(worker, route)))));
    }
  }
  return ids;
}

describe.each(sqlite)('a Worker with D1', () => {
  const script = bundle('d1-worker.ts', { ...FOR_WORKERD, platform: 'neutral', external: ['postgres'] });
  const start = async () => startWorkerd(await script, { d1Databases: ['DB'] });

  test('goes on inserting after requests that ended in the middle of the lease', async () => {
    const worker = await start();
    const database = await worker.workerd.getD1Database('DB');
    for (const sql of createTables('sqlite')) await database.prepare(sql).run();
    const ids = await insertThroughAbandonedRequests(worker, ['drizzle', 'kysely']);

    const { results } = await database.prepare("SELECT id || '' AS id FROM customers").all();
    expect(results.map(({ id }) => id)).toEqual(expect.arrayContaining(ids));
    expect(new Set(ids).size).toBe(ids.length);
    // kysely-d1 draws a warning of its own.
    expect(worker.log.filter((line) => !line.startsWith('kysely:'))).toEqual([]);
  });

  test('mints with no process, and with a clock that stands still and steps back', async () => {
    expect(await ask(await start(), 'clock')).toEqual({
      isIncreasing: true,
      refusal: 'SEQUENCE_EXHAUSTED',
      hasProcess: false,
    });
  });
});

describe.each(realServers.filter(({ name }) => name === 'postgres'))(
  'a Worker with $name over TCP',
  (server) => {
    test('goes on inserting after requests that ended in the middle of the lease', async () => {
      const database = await databaseForTest(server);
      await database.sql(...createTables());
      const script = await bundle('postgres-worker.ts', {
        ...FOR_WORKERD,
        platform: 'node',
        banner: requireFrom("'/'"),
      });
      const worker = startWorkerd(script, {
        compatibilityFlags: ['nodejs_compat'],
        bindings: { URL: database.url },
      });
      const ids = await insertThroughAbandonedRequests(worker, ['drizzle', 'kysely', 'source']);
      ids.push(await ask(worker, 'postgres-js'), await ask(worker, 'postgres-js'));

      expect((await database.sql('SELECT id FROM customers')).map(({ id }) => id)).toEqual(
        expect.arrayContaining(ids),
      );
      expect(new Set(ids).size).toBe(ids.length);
      expect(worker.log).toEqual([]);
    });
  },
);
