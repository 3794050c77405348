// What packages/knex/src/internals and core's repair of results assume of Knex and the drivers, checked on them alone.
import knex from 'knex';
import pg from 'pg';
import QueryStream from 'pg-query-stream';
import mysql from 'mysql2';
import { describe, expect, onTestFinished, test } from 'vitest';
import { realServers } from '../support/databases.ts';
import { configFor } from './shop.ts';

describe.each(['pg', 'mysql2'])("Knex's %s client", (name) => {
  const db = knex({ client: name });
  const compilerOf = (builder) => db.client.queryCompiler(builder);

  test('has the methods that the adapter overrides or calls', () => {
    const missing = (object, names: string) =>
      names.split(' ').filter((each) => typeof object[each] !== 'function');
    expect(
      missing(
        db.client,
        'queryCompiler parameter runner query stream _query _stream releaseConnection destroy getPoolSettings',
      ),
    ).toEqual([]);
    expect(missing(db.client.runner({}), 'ensureConnection query')).toEqual([]);
    const conditions =
      'whereBasic whereIn whereBetween havingBasic havingIn havingBetween onVal onIn onBetween';
    expect(
      missing(compilerOf(db('a')), `toSQL having withWrapped _prepInsert _prepUpdate ${conditions}`),
    ).toEqual([]);
  });

  test('describes an upsert as the adapter reads it', () => {
    const upsert = db('a').withSchema('s').insert({ x: 1 }).onConflict('x').merge(['y']);
    expect(compilerOf(upsert)).toMatchObject({
      method: 'insert',
      single: { table: 'a', schema: 's', insert: { x: 1 }, onConflict: ['x'], merge: { updates: ['y'] } },
    });
  });

  test('writes the lists that _prepInsert returns, and reads what to merge only afterwards', () => {
    const compiler = compilerOf(db('a').insert({ x: 1 }).onConflict('x').merge());
    const prepare = compiler._prepInsert.bind(compiler);
    compiler._prepInsert = (rows) => {
      expect(prepare(rows)).toEqual({ columns: ['x'], values: [[1]] });
      compiler.single.merge = { updates: { z: 3 } };
      return { columns: ['y'], values: [[2]] };
    };
    expect(compiler.toSQL()).toMatchObject({
      sql: expect.stringMatching(/\(.y.\).* .z. = \?$/),
      bindings: [2, 3],
    });
  });

  test("tells a schema builder from a query by its _sequence, and keeps a tool's instance as knex", () => {
    expect(['_sequence' in db.schema, '_sequence' in db('a'), '_sequence' in db.raw('')]).toEqual([
      true,
      false,
      false,
    ]);
    for (const tool of [db.migrate, db.seed]) expect(tool).toHaveProperty('knex.client.config.client', name);
  });

  test('describes a select as the adapter reads it', () => {
    const select = db('a').join('b', 'x', 'y').max('x', { as: 'm' }).where('x', '>', 1).as('t');
    expect([select['_single'], ...select['_statements']]).toMatchObject([
      { table: 'a', as: 't' },
      { grouping: 'join', table: 'b' },
      { grouping: 'columns', type: 'aggregate', method: 'max', value: 'x', alias: 'm' },
      { type: 'whereBasic', column: 'x', operator: '>', value: 1, asColumn: false },
    ]);
    expect(db.ref('x').withSchema('s').as('y')).toMatchObject({ ref: 'x', _schema: 's', _alias: 'y' });
  });
});

describe.each(realServers)('on $name', (server) => {
  test("a transaction's client comes from the class, begins with BEGIN, and compiles as it gets a connection", async () => {
    const db = knex(configFor(server));
    onTestFinished(() => db.destroy());
    const steps: string[] = [];
    class Client extends db.client.constructor {
      query(connection, statement) {
        steps.push(statement.sql ?? statement.slice(0, 5));
        return super.query(connection, statement);
      }
      runner(builder) {
        const runner = super.runner(builder);
        const ensure = runner.ensureConnection.bind(runner);
        runner.ensureConnection = (use) =>
          ensure((...args) => {
            steps.push('before');
            const result = use(...args);
            steps.push('after');
            return result;
          });
        return runner;
      }
    }
    Object.setPrototypeOf(db.client, Client.prototype);
    await db.transaction((trx) => trx.raw('select 1'));
    expect(steps).toEqual(['BEGIN', 'before', 'select 1', 'after', 'COMMI']);
  });

  if (server.dialect === 'postgres') {
    test("a query stream's cursor takes its parsers from its result, and emits rows first", async () => {
      const client = new pg.Client(server.url);
      await client.connect();
      onTestFinished(() => client.end());
      const stream = new QueryStream('select 1 as n');
      stream.cursor._result._types = { getTypeParser: () => () => 'parsed' };
      stream.cursor.on('row', (row, { fields }) => (row.name = fields[0].name));
      expect(await client.query(stream).toArray()).toEqual([{ n: 'parsed', name: 'n' }]);
    });
  } else {
    test('a typeCast that is set when a query reports its fields is used for its rows', async () => {
      const connection = mysql.createConnection(server.url);
      onTestFinished(() => connection.destroy());
      const query = connection.query('select 1 as n');
      query.on('fields', () => (query['options'].typeCast = () => 'cast'));
      expect(await query.stream().toArray()).toEqual([{ n: 'cast' }]);
    });
  }
});
