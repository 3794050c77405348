// The stand-in for a pg pool, apart from any ORM.
import { promisify } from 'node:util';
import { idFromDriver, withLosslessReads } from '@snowlease/core/adapter';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { databaseForTest, realServers } from '../support/databases.ts';

const { INT8 } = pg.types.builtins;
const INT8_ARRAY = 1016;
const ID = '9007199254740993';

const withNumberFor = (type) => ({
  getTypeParser: (oid, format) => (oid === type ? Number : pg.types.getTypeParser(oid, format)),
});

const queryOf = (client) => promisify(client.query);
const borrow = (pool) =>
  new Promise((resolve) =>
    pool.connect((_, connection, release) => {
      onTestFinished(() => release());
      resolve(connection);
    }),
  );

describe.each(realServers.filter(({ dialect }) => dialect === 'postgres'))('on $name', (server) => {
  test('a parser that rounded no list is not trusted with a single BIGINT', async () => {
    const { url } = await databaseForTest(server);
    const pool = new pg.Pool({ connectionString: url });
    onTestFinished(() => pool.end());
    const exact = withLosslessReads(pool, { isIdName: () => false });

    for (const type of [INT8_ARRAY, INT8]) {
      const { rows } = await exact.query({ text: `SELECT ${ID}::bigint AS id`, types: withNumberFor(type) });
      expect(rows).toEqual([{ id: ID }]);
    }
  });

  test('a write that returns rows is exact, and one that returns none keeps its other settings', async () => {
    const { url, sql } = await databaseForTest(server);
    await sql('CREATE TABLE keyed (id BIGINT)');
    const pool = new pg.Pool({ connectionString: url, max: 1, types: withNumberFor(INT8) });
    onTestFinished(() => pool.end());
    const exact = withLosslessReads(pool, { isIdName: () => false });

    await exact.query({
      text: 'insert into keyed values ($1)',
      values: [ID],
      name: 'adding',
      rowMode: 'array',
    });
    expect((await exact.query('SELECT name FROM pg_prepared_statements')).rows).toEqual([{ name: 'adding' }]);
    expect((await exact.query('update keyed set id = id\nReturning id')).rows).toEqual([{ id: ID }]);
    expect(await exact.query('update keyed set id = id; select id from keyed')).toMatchObject([
      { rowCount: 1 },
      { rows: [{ id: ID }] },
    ]);
  });

  test.each(['pool', 'connection'])(
    "a %s's callback gets exact rows, a failure, or a refusal",
    async (kind) => {
      const { url } = await databaseForTest(server);
      const pool = new pg.Pool({ connectionString: url, max: 1, types: withNumberFor(INT8) });
      onTestFinished(() => pool.end());
      const exact = withLosslessReads(pool, {
        isIdName: () => false,
        convertersFor: () => () => idFromDriver,
      });
      const query = queryOf(kind === 'pool' ? exact : await borrow(exact));

      const both = `SELECT ${ID}::bigint AS id, 7::bigint AS old`;
      expect((await query(both)).rows).toEqual([{ id: ID, old: '7' }]);
      expect((await query('SELECT $1::bigint AS id', [ID])).rows).toEqual([{ id: ID }]);
      await expect(query('SELECT 1 / 0')).rejects.toMatchObject({ code: '22012' });
      await expect(query(`SELECT ${ID}::float8 AS id`)).rejects.toMatchObject({ code: 'UNSAFE_DRIVER' });
    },
  );
});
