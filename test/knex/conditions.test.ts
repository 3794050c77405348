import type { Knex } from 'knex';
import mysql from 'mysql2/promise';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { servers } from '../support/databases.ts';
import { A, B, statementsOf, useShop } from './shop.ts';

describe.each(servers)('Knex conditions on $name', (server) => {
  const shop = useShop(server);
  beforeEach(() =>
    shop.database.sql(
      `INSERT INTO customers (id, email) VALUES (7, 'c')`,
      `INSERT INTO orders (id, customer_id, label, ref_id) VALUES (1, 7, 'a', ${A}), (2, 7, 'b', ${B})`,
      `INSERT INTO notes (id, order_id, body) VALUES (1, ${A}, '${A}'), (2, ${B}, '${B}')`,
    ),
  );

  describe.each<[string, (db: Knex, id) => Knex.QueryBuilder]>([
    ['an object', (db, id) => db('orders').where({ ref_id: id })],
    ['a ref', (db, id) => db({ o: 'orders' }).where(db.ref('o.ref_id') as never, id)],
    ['a group in a group', (db, id) => db('orders').where((q) => void q.orWhere({ ref_id: id }))],
    ['a mixed list', (db, id) => db('orders').whereIn('ref_id', [id, null, 1])],
    ['a range', (db, id) => db('orders').whereBetween('ref_id', [1, id])],
    [
      'tuples',
      (db, id) =>
        db('orders').whereIn(
          ['customer_id', 'ref_id'],
          [
            [7, id],
            [7, null],
            [7, 1],
          ],
        ),
    ],
    ['having', (db, id) => db('orders').groupBy('label', 'ref_id').havingIn('ref_id', [id, 1])],
    [
      'a join',
      (db, id) =>
        db('customers').join('orders as o', (on) => on.on((inner) => inner.onIn('o.ref_id', [id, 1]))),
    ],
    [
      'an outer table in a subquery',
      (db, id) => db('orders as o').whereExists(db('notes').whereIn('o.ref_id', [id, null])),
    ],
  ])('through %s', (_, query) => {
    test('an ID matches that ID alone, as a string or a bigint', async () => {
      const labels = async (id) =>
        (await query(shop.db, id).select('label', 'ref_id')).map(({ label }) => label);
      expect(await labels(A)).toEqual(['a']);
      expect(await labels(BigInt(A))).toEqual(['a']);
    });

    test('text that is no ID is refused before any query', async () => {
      const statements = statementsOf(shop.db);
      await expect(query(shop.db, `${A}x`)).rejects.toMatchObject({
        code: 'INVALID_ID',
        message: expect.stringContaining('orders.ref_id'),
      });
      expect(statements).toEqual([]);
    });
  });

  test('a comparison with a column, a subquery or raw SQL is left as it is', async () => {
    const { db } = shop;
    // Knex's types leave out whereColumn.
    const query = db('orders')
      .modify((orders) => orders['whereColumn']('ref_id', '>', 'id'))
      .where('ref_id', db('notes').min('order_id'))
      .whereIn('customer_id', db('customers').select('id'))
      .where('id', db.raw('2 - 1'));
    expect(await query.pluck('label')).toEqual(['a']);
  });

  test('the text of a query matches the same ID as the query', async () => {
    const result = await shop.db.raw(
      shop
        .db('orders')
        .select('label')
        .whereIn('ref_id', [BigInt(A) as never, 1])
        .toQuery(),
    );
    expect(result.rows ?? result[0]).toEqual([{ label: 'a' }]);
  });

  test.each(['order_id', 'body'])(
    'a mixed list on %s, which is not listed, matches one ID alone',
    async (column) => {
      expect(await shop.db('notes').whereIn(column, [A, null]).pluck('id')).toEqual([1]);
      expect(await shop.db('notes').whereIn(column, [A, 1]).pluck('id')).toEqual([1]);
      expect(await shop.db('notes').whereBetween(column, [1, A]).pluck('id')).toEqual([1]);
      const tuples = [1, 2].map((id) => [id, A]);
      expect(await shop.db('notes').whereIn(['id', column], tuples).pluck('id')).toEqual([1]);
      expect(await shop.db('notes').whereNotIn(['id', column], tuples).pluck('id')).toEqual([2]);
      expect(await shop.db('notes').whereNotIn(column, [A, null]).pluck('id')).toEqual([]);
    },
  );

  test('a number that has lost digits is refused for a column that is only named like an ID', async () => {
    const notes = () => shop.db('notes');
    const order_id = Number(A);
    for (const query of [
      notes().insert({ id: 3, order_id }),
      notes().update({ order_id }),
      notes().where({ order_id }),
    ]) {
      await expect(query).rejects.toMatchObject({ code: 'ID_PRECISION_LOST' });
    }
  });

  test('a column of the same name in a table that is not listed takes any value', async () => {
    const query = shop.db('orders').whereIn('id', shop.db('notes').select('id').where('id', '>', -1));
    expect(await query.orderBy('id').pluck('label')).toEqual(['a', 'b']);
  });

  if (server.dialect === 'mysql') {
    test('a column in another letter case is the same column', async () => {
      await expect(shop.db('orders').where('REF_ID', `${A}x`)).rejects.toMatchObject({ code: 'INVALID_ID' });
    });

    test('an ID is still a number to the database under stringifyObjects', async () => {
      const db = shop.open({ connection: { uri: shop.database.url, stringifyObjects: true } as never });
      expect(await db('orders').whereIn('ref_id', [A, null]).pluck('label')).toEqual(['a']);
    });

    test("a query that is only built has plain bindings, which mysql2's execute matches exactly", async () => {
      const connection = await mysql.createConnection(shop.database.url);
      onTestFinished(() => connection.end());
      const labels = () => shop.db('orders').select('label');
      const one = labels().where({ ref_id: BigInt(A) });
      expect(one.toSQL().bindings).toEqual([A]);

      const tuples = labels().whereIn(
        ['customer_id', 'ref_id'],
        [
          [7, A],
          [7, 1],
        ],
      );
      for (const query of [one, tuples, labels().whereIn('ref_id', [A, null, 1, shop.db.raw('1 + 1')])]) {
        const { sql, bindings } = query.toSQL().toNative();
        expect((await connection.execute(sql, bindings as string[]))[0]).toEqual([{ label: 'a' }]);
      }
    });

    test("an ID is exact against a listed view's computed column, in a stream too, and is logged as a string", async () => {
      await shop.database.sql('CREATE VIEW refs AS SELECT label, coalesce(ref_id, 0) AS id FROM orders');
      const db = shop.open({}, { tables: ['refs'] });
      const logged: unknown[] = [];
      db.on('query', ({ bindings }) => logged.push(bindings));
      const query = () => db('refs').select('label').where({ id: A });

      expect([await query(), await query().stream().toArray()]).toEqual([[{ label: 'a' }], [{ label: 'a' }]]);
      expect(logged).toEqual([[A], [A]]);
    });

    test('a bigint bound in raw SQL matches one ID alone', async () => {
      const query = shop.db('orders').whereRaw('coalesce(ref_id, 0) = ?', [BigInt(A) as never]);
      expect(await query.pluck('label')).toEqual(['a']);
    });
  }
});
