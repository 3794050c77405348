import type { Knex } from 'knex';
import pg from 'pg';
import { beforeEach, describe, expect, test } from 'vitest';
import { servers } from '../support/databases.ts';
import { A, B, configFor, useShop } from './shop.ts';

const roundingTypes = new pg.TypeOverrides();
roundingTypes.setTypeParser(20, Number);
roundingTypes.setTypeParser(1016 as never, (text) => JSON.parse(`[${text.slice(1, -1)}]`));

describe.each(servers)('Knex reads on $name', (server) => {
  const shop = useShop(server);
  const postgres = server.dialect === 'postgres';
  const open = (connection: object) => shop.open(configFor(shop.database, connection));
  // On both, a BIGINT that is no ID is a number.
  const numeric = () => (postgres ? open({ types: roundingTypes }) : shop.db);

  beforeEach(() =>
    shop.database.sql(
      `INSERT INTO customers (id, email) VALUES (7, 'old'), (${A}, 'new')`,
      `INSERT INTO orders VALUES (8, 7, 'old', NULL, 5), (${B}, ${A}, 'new', 9, 6)`,
      `INSERT INTO notes VALUES (1, 8, 1e18, 'x', '{"id": 5}'), (2, ${B}, 0, 'y', '{"order": ${B}}')`,
    ),
  );

  const old = (db: Knex) => db('orders as o').where('o.label', 'old');
  test.each<[string, (db: Knex) => unknown, unknown]>([
    ['every column', old, [{ id: '8', customer_id: '7', label: 'old', ref_id: null, amount: 5 }]],
    ['pluck', (db) => db('orders').orderBy('id').pluck('orders.id'), ['8', B]],
    [
      'aliases',
      (db) => old(db).first('id as a', { b: 'o.id' }, db.ref('id').as('c'), 'amount as id'),
      { a: '8', b: '8', c: '8', id: 5 },
    ],
    [
      'a join with a table that is not listed',
      (db) => old(db).join('notes', 'order_id', 'o.id').first('notes.id', 'o.id as order', 'order_id'),
      { id: 1, order: '8', order_id: 8 },
    ],
    [
      'aggregates',
      (db) =>
        old(db).min('id as low').max('id', { as: 'high' }).max({ most: 'amount' }).count('id as n').first(),
      { low: '8', high: '8', most: 5, n: 1 },
    ],
    ['an aggregate with no alias', async (db) => Object.values((await old(db).min('o.id'))[0]!), ['8']],
    [
      'a derived table',
      (db) => db.from(old(db).select('id as x', 'amount').as('t')),
      [{ x: '8', amount: 5 }],
    ],
    ['a common table', (db) => db.with('t', old(db).max('id as x')).from('t').select('x as y'), [{ y: '8' }]],
    [
      'a common table joined to a table that is not listed',
      (db) =>
        db
          .with('t', old(db).select('id', 'amount'))
          .from('notes')
          .join('t', 't.id', 'order_id')
          .select('notes.id', 't.id as order'),
      [{ id: 1, order: '8' }],
    ],
    [
      'a derived table joined to a table that is not listed',
      (db) =>
        db('notes').join(old(db).select('id').as('t'), 't.id', 'order_id').select('t.id as t', 'notes.id'),
      [{ t: '8', id: 1 }],
    ],
    [
      'a derived table in a callback, under the name of a column',
      (db) =>
        db
          .from(((inner) => void inner.from('orders').where('label', 'old').as('amount')) as never)
          .first('id', 'amount'),
      { id: '8', amount: 5 },
    ],
    [
      'a common table that hides a listed table',
      (db) => db.with('orders', db('notes').select('id')).from('orders').where('id', 1),
      [{ id: 1 }],
    ],
    [
      'a join whose last column of a name is no ID',
      async (db) => (await old(db).join('notes', 'order_id', 'o.id').first()).id,
      1,
    ],
    [
      'a subquery in the condition of a union',
      (db) => db('notes').select('id').whereIn('order_id', old(db).select('id')).union(db('notes').min('id')),
      [{ id: 1 }],
    ],
    [
      'a union',
      (db) => db.unionAll([old(db).select('id'), old(db).select('customer_id')]),
      [{ id: '8' }, { id: '7' }],
    ],
    ['a subquery as a column', (db) => db.select(old(db).select('id').as('x')), [{ x: '8' }]],
    [
      'a subquery in a condition',
      (db) => db('notes').whereIn('order_id', old(db).select('id')).select('id'),
      [{ id: 1 }],
    ],
    [
      'a stream',
      (db) => db('orders').select('id', 'amount').orderBy('id').stream().toArray(),
      [
        { id: '8', amount: 5 },
        { id: B, amount: 6 },
      ],
    ],
  ])('through %s, small IDs are strings and other columns are as before', async (_, read, expected) => {
    expect(await read(numeric())).toEqual(expected);
  });

  test('a foreign key that is not listed is never rounded, in a query, a stream or raw SQL', async () => {
    const db = numeric();
    const expected = [{ order_id: 8 }, { order_id: B }];
    const query = () => db('notes').select('order_id').orderBy('id');
    const raw = await db.raw(query().toQuery());
    expect(await query()).toEqual(expected);
    expect(await query().stream().toArray()).toEqual(expected);
    expect(postgres ? raw.rows : raw[0]).toEqual(expected);
  });

  test('in JSON built by the database, IDs are strings and the rest is as before', async () => {
    const object = postgres ? 'json_build_object' : 'json_object';
    const list = postgres ? 'json_agg' : 'json_arrayagg';
    const json = `${list}(${object}('id', id, 'amount', amount, 'text', 'a"${A}', 'ratio', 0.${A}))`;
    const query = () =>
      shop.db.from(
        shop
          .db('orders')
          .select(shop.db.raw(`${json} as list`))
          .as('t'),
      );
    const rest = { text: `a"${A}`, ratio: Number(`0.${A}`) };
    const expected = [
      {
        list: [
          { id: '8', amount: 5, ...rest },
          { id: B, amount: 6, ...rest },
        ],
      },
    ];
    expect(await query()).toEqual(expected);
    expect(await query().stream().toArray()).toEqual(expected);
  });

  test('in a stored document, only an integer that would be rounded becomes a string', async () => {
    const built = shop.db.raw(`${postgres ? 'json_build_array' : 'json_array'}(1) as built`);
    const rows = await shop
      .db('notes')
      .join('orders', 'orders.id', 'order_id')
      .select('doc', built)
      .orderBy('notes.id');
    expect(rows.map(({ doc }) => doc)).toEqual([{ id: 5 }, { order: B }]);
  });

  test('of two columns with one name, the last keeps its own type', async () => {
    const db = numeric();
    expect(await old(db).first('amount as x', db.raw("'007' as x"))).toEqual({ x: '007' });
  });

  test('rows as arrays have their IDs as strings', async () => {
    const options = postgres ? { rowMode: 'array' } : { rowsAsArray: true };
    expect(await old(numeric()).select('id', 'amount').options(options)).toEqual([['8', 5]]);
  });

  if (postgres) {
    test('arrays of IDs and of JSON are exact', async () => {
      const { rows } = await numeric().raw(
        `select array_agg(id) as ids, array_agg(jsonb_build_object('id', id)) as docs from orders where id > 8`,
      );
      expect(rows).toEqual([{ ids: [B], docs: [{ id: B }] }]);
    });

    test('a parser that gives bigints still does, for every column but the IDs', async () => {
      const types = new pg.TypeOverrides();
      types.setTypeParser(20, BigInt);
      const query = open({ types })('orders').join('notes', 'order_id', 'orders.id').where('label', 'new');
      expect(await query.first('orders.id', 'order_id')).toEqual({ id: B, order_id: BigInt(B) });
    });
    return;
  }

  test('raw SQL gives small IDs as strings, under any alias and in every result', async () => {
    const db = open({ multipleStatements: true });
    const [results] = await db.raw(
      'select min(1) as n; do 1; select o.id as x, amount from orders o where id = 8',
    );
    expect([results[0], results[2]]).toEqual([[{ n: 1 }], [{ x: '8', amount: 5 }]]);
  });

  test('nested tables have their IDs as strings', async () => {
    const query = (nestTables) => old(shop.db).first('id', 'amount').options({ nestTables });
    expect(await query(true)).toEqual({ o: { id: '8', amount: 5 } });
    expect(await query('_')).toEqual({ o_id: '8', o_amount: 5 });
  });

  test.each([
    [{ bigNumberStrings: true }, 6],
    [{ bigNumberStrings: true, supportBigNumbers: true }, '6'],
    [{ typeCast: (field, next) => (field.type === 'LONGLONG' ? Number(next()) : next()) }, 6],
    [{ typeCast: (field, next) => (field.type === 'LONGLONG' ? BigInt(field.string()) : next()) }, 6n],
  ])('under %o, IDs are exact and another BIGINT is %o', async (settings, amount) => {
    expect(await open(settings)('orders').where('label', 'new').first('id', 'amount')).toEqual({
      id: B,
      amount,
    });
  });

  test('under jsonStrings, a document is the stored text', async () => {
    expect(await open({ jsonStrings: true })('notes').where({ id: 2 }).pluck('doc')).toEqual([
      `{"order": ${B}}`,
    ]);
  });
});
