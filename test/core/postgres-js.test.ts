import { openSnowflake, postgresJsStore } from '@snowlease/core';
import { freePort } from '@snowlease/test-servers';
import postgres4 from 'postgres';
import postgres3 from 'postgres-3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startChild } from '../support/children.ts';
import { databaseForTest, realServers } from '../support/databases.ts';
import { errorWith } from '../support/ids.ts';

const VERSIONS = [
  { version: 3, postgres: postgres3 as unknown as typeof postgres4, module: 'postgres-3' },
  { version: 4, postgres: postgres4, module: 'postgres' },
];

describe.each(realServers.filter(({ name }) => name === 'postgres'))('on $name', (server) => {
  describe.each(VERSIONS)('postgres.js $version', ({ postgres, module }) => {
    function storeOn(url: string, settings = {}) {
      const sql = postgres(url, { max: 1, ...settings });
      onTestFinished(() => sql.end());
      return { sql, store: postgresJsStore(postgres, sql) };
    }

    test("leases beside the pool's only connection, whatever the application's conversions", async () => {
      const database = await databaseForTest(server);
      const types = { rounding: { to: 20, from: [20], parse: Number, serialize: String } };
      const { sql, store } = storeOn(database.url, { types, transform: postgres.camel });
      const held = () => database.sql(`SELECT node FROM ${database.workerTable} WHERE holder IS NOT NULL`);
      await sql.begin(async () => {
        await using ids = await openSnowflake({ store });
        expect(await held()).toEqual([{ node: ids.node }]);
      });
      expect(await held()).toEqual([]);
    });

    test('keeps its node when the server ends its session', async () => {
      const database = await databaseForTest(server);
      const events: string[] = [];
      const onEvent = ({ type }) => events.push(type);
      await using _ = await openSnowflake({ store: storeOn(database.url).store, renewEveryMs: 100, onEvent });
      const ended = await database.sql(
        'SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()',
      );
      events.length = 0;
      await expect.poll(() => events.filter((type) => type === 'renewed').length).toBeGreaterThan(2);
      expect([ended.length, events.includes('lost')]).toEqual([1, false]);
    });

    test('passes over a host that is down', async () => {
      const { url } = await databaseForTest(server);
      const { hostname, port } = new URL(url);
      const { store } = storeOn(
        url.replace(`${hostname}:${port}`, `${hostname}:${await freePort()},${hostname}:${port}`),
      );
      await using ids = await openSnowflake({ store });
      expect(ids.status.canMint).toBe(true);
    });

    test('a wrong password is named', async () => {
      const { store } = storeOn(Object.assign(new URL(server.url), { password: 'wrong' }).href);
      await expect(openSnowflake({ store })).rejects.toThrow(/password/);
    });

    test('does not keep the process alive', async () => {
      const { url } = await databaseForTest(server);
      const script = new URL('./children/postgres-js.ts', import.meta.url);
      expect(await startChild(script, { url, module }).ended).toMatchObject({ code: 0, stdout: 'true\n' });
    });
  });
});

test('the arguments in the wrong order are refused', () => {
  const sql = postgres4();
  expect(() => postgresJsStore(sql as never, postgres4 as never)).toThrow(
    errorWith('INVALID_OPTION', 'first argument'),
  );
});
