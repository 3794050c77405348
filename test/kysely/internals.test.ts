// What packages/kysely/src/internals.ts assumes of Kysely.
import { idsOf, withSnowflake } from '@snowlease/kysely';
import { Kysely, MssqlDialect, MysqlDialect, PostgresDialect, SqliteDialect } from 'kysely';
import { PostgresJSDialect } from 'kysely-postgres-js';
import { expect, test, vi } from 'vitest';
import { errorWith } from '../support/ids.ts';

const client = {} as never;

test.each([
  [PostgresDialect, 'pool'],
  [MysqlDialect, 'pool'],
  [SqliteDialect, 'database'],
  [PostgresJSDialect, 'postgres'],
])('%o passes its settings to Object.freeze as it creates a driver', (Dialect, setting) => {
  const dialect = new Dialect({ [setting]: client } as never);
  using freeze = vi.spyOn(Object, 'freeze');
  dialect.createDriver();
  expect(freeze.mock.calls.filter(([given]) => (given as object)[setting] === client)).toHaveLength(1);
});

test('Object.freeze is itself again after the driver is created, even if that throws', () => {
  const { freeze } = Object;
  const stock = new PostgresDialect({ pool: client });
  withSnowflake(stock, { tables: ['orders'] }).createDriver();
  stock.createDriver = () => JSON.parse('');
  expect(() => withSnowflake(stock, { tables: ['orders'] }).createDriver()).toThrow(SyntaxError);
  expect(Object.freeze).toBe(freeze);
});

test('another database, what is no dialect, and an instance with no adapter are refused', async () => {
  const options = { tables: ['orders'] };
  const db = new Kysely({ dialect: new PostgresDialect({ pool: client }) });
  expect(() => withSnowflake(new MssqlDialect(client), options)).toThrow(
    errorWith('UNSUPPORTED', 'PostgreSQL'),
  );
  expect(() => withSnowflake(db as never, options)).toThrow(errorWith('INVALID_OPTION', 'dialect'));
  await expect(idsOf(db)).rejects.toEqual(errorWith('INVALID_OPTION', 'withSnowflake'));
});
