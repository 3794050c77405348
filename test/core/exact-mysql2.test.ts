// The stand-in for a mysql2 pool asks for every BIGINT as a string, for speed. No caller may notice that.
import { idFromDriver, withLosslessReads } from '@snowlease/core/adapter';
import mysql from 'mysql2';
import { describe, expect, onTestFinished, test } from 'vitest';
import { databaseForTest, realServers } from '../support/databases.ts';

const VALUES = [
  '0',
  '-7',
  '9007199254740991',
  '-9007199254740991',
  '9007199254740993',
  '-9007199254740993',
  'NULL',
];
const ALL = 'SELECT * FROM numbers ORDER BY place';

const QUERIES = {
  'rows as objects': { sql: ALL },
  'rows as arrays': { sql: ALL, rowsAsArray: true },
  'nested tables': { sql: ALL, nestTables: true },
  'no cast': { sql: ALL, typeCast: false },
  'a text that hides a BIGINT of its name': {
    sql: 'SELECT big AS a, digits AS a FROM numbers ORDER BY place',
  },
  'several results': { sql: `DO 1; ${ALL}; SELECT COUNT(*) AS n FROM numbers` },
  'a write and then a read': { sql: `DELETE FROM numbers WHERE place < 0; ${ALL}` },
  'no rows': { sql: 'DELETE FROM numbers WHERE place < 0' },
};

const FORMS = {
  callback: (pool, options) =>
    new Promise((resolve, reject) =>
      pool.callbacks.query(options, [], (error, rows) => (error ? reject(error) : resolve(rows))),
    ),
  promise: async (pool, options) => (await pool.promises.query(options))[0],
  stream: (pool, options) => pool.callbacks.query(options).stream().toArray(),
};

describe.each(realServers.filter(({ dialect }) => dialect === 'mysql'))('on $name', (server) => {
  test.each(Object.entries(FORMS))('a %s gets what mysql2 gives with supportBigNumbers', async (_, run) => {
    const { url, sql } = await databaseForTest(server);
    await sql(
      'CREATE TABLE numbers (place INT, big BIGINT, padded BIGINT(20) ZEROFILL, digits VARCHAR(20))',
      `INSERT INTO numbers VALUES ${VALUES.map((value, at) => `(${at}, ${value}, 42, '42')`).join()}`,
    );
    const open = (settings, wrap) => {
      const pool = mysql.createPool({ uri: url, multipleStatements: true, ...settings });
      onTestFinished(() => pool.promise().end());
      return { callbacks: wrap(pool), promises: wrap(pool.promise()) };
    };
    const stock = open({ supportBigNumbers: true }, (pool) => pool);
    const ours = open({}, (pool) => withLosslessReads(pool, { isIdName: () => false }));

    expect(await run(ours, { sql: `${ALL} LIMIT 2, 3` })).toMatchObject([
      { big: 9007199254740991, padded: 42, digits: '42' },
      { big: -9007199254740991 },
      { big: '9007199254740993' },
    ]);
    for (const [name, options] of Object.entries(QUERIES)) {
      expect({ [name]: await run(ours, options) }).toEqual({ [name]: await run(stock, options) });
    }
    await expect(run(ours, { sql: 'SELECT * FROM missing' })).rejects.toThrow(/doesn't exist/);
  });

  test('a query method that the application has put on its pool is still called, and its rows are exact', async () => {
    const pool = mysql.createPool(server.url).promise();
    onTestFinished(() => pool.end());
    const logged: unknown[] = [];
    const query = pool.query.bind(pool);
    pool.query = ((sql) => (logged.push(sql), query(sql))) as never;
    const [rows] = await withLosslessReads(pool, { isIdName: () => false }).query(
      'SELECT 9007199254740993 AS n',
    );
    expect([logged.length, rows]).toEqual([1, [{ n: '9007199254740993' }]]);
  });

  test('only the columns that are expected to hold IDs are strings', async () => {
    const { url, sql } = await databaseForTest(server);
    await sql(
      'CREATE TABLE keyed (id BIGINT, padded_id BIGINT(20) ZEROFILL, short_id INT, amount BIGINT)',
      'INSERT INTO keyed VALUES (7, 7, 7, 7), (NULL, 9007199254740993, NULL, 9007199254740993)',
    );
    const pool = mysql.createPool(url).promise();
    onTestFinished(() => pool.end());
    const converters = ({ name }) => (name.endsWith('id') ? idFromDriver : undefined);
    const lossless = withLosslessReads(pool, { isIdName: () => false, convertersFor: () => converters });
    const [rows] = await lossless.query('SELECT * FROM keyed');

    expect(rows).toMatchObject([
      { id: '7', padded_id: '7', short_id: '7', amount: 7 },
      { id: null, short_id: null, amount: '9007199254740993' },
    ]);
  });
});
