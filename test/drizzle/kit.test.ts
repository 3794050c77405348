import { installSql, openSnowflake } from '@snowlease/core';
import { describe, expect, test } from 'vitest';
import { storeFor } from '../../tools/support/stores.ts';
import { GENERATED } from '../docs/blocks.ts';
import { folderForTest } from '../plan/tools.ts';
import { databaseForTest, realServers, sqlite } from '../support/databases.ts';
import { DrizzleKit } from './kit.ts';
import { isDrizzle1 } from '../conformance/fixtures/drizzle-schema.ts';

const schemaIn = (dialect: string, keyOptions = '') => {
  const short = dialect === 'postgres' ? 'pg' : dialect;
  return `
    import { snowflake, snowflakeRef } from '@snowlease/drizzle/${short}';
    import { ${short}Table as table } from 'drizzle-orm/${short}-core';
    export const customers = table('customers', { id: snowflake(${keyOptions}).primaryKey() });
    export const orders = table('orders', { id: snowflake().primaryKey(), of: snowflakeRef().references(() => customers.id) });`;
};

// drizzle-kit cannot read MariaDB's catalog.
describe.each([...realServers.filter(({ name }) => name !== 'mariadb'), ...sqlite])(
  'drizzle-kit on $name',
  (server) => {
    test('generates plain BIGINT columns, then sees no drift, and leaves the lease tables alone', async () => {
      const database = await databaseForTest(server);
      const kit = new DrizzleKit(folderForTest(GENERATED), database);
      const schema = schemaIn(server.dialect);
      const written = await kit.generate(schema);
      const types = [...written.matchAll(/["`](?:id|of)["`] (\w+)(?: PRIMARY KEY)?(?: NOT NULL)?,?\n/g)].map(
        ([, type]) => type,
      );
      expect(types).toEqual(Array(3).fill(server.dialect === 'sqlite' ? 'numeric' : 'bigint'));
      await kit.run('migrate');
      await using _ = await openSnowflake({ store: storeFor(database.url) });

      expect(await kit.generate(schema)).toBe('');
      expect(await kit.push(schema)).toEqual([]);
      expect(await database.sql(`SELECT node FROM ${database.workerTable} WHERE node >= 0`)).toHaveLength(1);
    });

    test('with no filter, push --force leaves the lease tables or drops them, and a holder keeps its node', async () => {
      const database = await databaseForTest(server);
      const kit = new DrizzleKit(folderForTest(GENERATED), database, { filters: false });
      await kit.push(schemaIn(server.dialect));
      const alerts: object[] = [];
      const onEvent = (event) => event.type === 'tableRewound' && alerts.push(event);
      const store = storeFor(database.url);
      const read = store.read.bind(store);
      let beforeRead: Promise<unknown> | undefined;
      store.read = async (...args) => (await beforeRead, read(...args));
      await using ids = await openSnowflake({ store, reservationMs: 600_000, renewEveryMs: 200, onEvent });
      const { node } = ids;
      await expect.poll(() => ids.counters.renewals).toBeGreaterThan(0);

      const push = (...more: string[]) => kit.run('push', '--force', '--verbose', ...more);
      // From 1.0 on it stops, and prints the confirmations that it wants for each drop.
      const confirm = ({ message }: Error) => push('--hints', `[${message.match(/\{ "type".*\}/g)!.join()}]`);
      const pushed = isDrizzle1 ? push().catch(confirm) : push();
      // drizzle-kit does not wait for SQLite's lock, and five renewals a second would soon meet it.
      if (server.dialect === 'sqlite') beforeRead = Promise.allSettled([pushed]);
      const output = await pushed;
      const { renewals } = ids.counters;
      await expect.poll(() => ids.counters.renewals).toBeGreaterThan(renewals + 1);
      const isDropped = isDrizzle1 || server.dialect !== 'postgres';
      expect(/DROP TABLE \S*snowlease_worker/.test(output)).toBe(isDropped);
      expect(alerts).toMatchObject(isDropped ? [{ node, kept: true }] : []);
      expect(await database.sql(`SELECT node FROM ${database.workerTable} WHERE holder IS NOT NULL`)).toEqual(
        [{ node }],
      );
    });
  },
);

describe.each(realServers.filter(({ name }) => name === 'postgres'))('drizzle-kit on $name', (server) => {
  test.each([
    ['true', {}],
    ["{ namespace: 'shop', leaseSchema: 'ids' }", { namespace: 'shop', leaseSchema: 'ids' }],
  ])('with databaseMints: %s, raw SQL gets an ID, and there is no drift', async (text, where) => {
    const database = await databaseForTest(server);
    await database.sql(...installSql('postgres', where));
    const kit = new DrizzleKit(folderForTest(GENERATED), database);
    const schema = schemaIn('postgres', `{ databaseMints: ${text} }`);
    await kit.push(schema);

    expect(await database.sql('INSERT INTO customers DEFAULT VALUES RETURNING id')).toEqual([
      { id: expect.stringMatching(/^\d{17,}$/) },
    ]);
    expect(await kit.push(schema)).toEqual([]);
  });
});
