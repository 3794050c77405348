import { beforeEach, describe, expect, test } from 'vitest';
import { A, B } from '../support/ids.ts';
import { Bench, realTargets, untyped } from './setup.ts';
import { shop } from './shop.ts';

describe.each(realTargets)('$title', (target) => {
  const { And, Between, Equal, In, MoreThanOrEqual, Not, Or, Raw, Brackets } = target.typeorm;
  const { Customer, Order, entities } = shop(target);
  const bench = new Bench(target, entities);
  beforeEach(() =>
    bench.database.sql(
      'DELETE FROM customers',
      `INSERT INTO customers (id, email) VALUES (${A}, 'a'), (${B}, 'b')`,
      `INSERT INTO orders (id, label, customer_id, ref_id) VALUES (${A}, 'a', ${A}, ${A}), (${B}, 'b', ${B}, ${B})`,
    ),
  );
  const orders = () => bench.manager.createQueryBuilder(Order, 'o');
  const where = (condition: unknown) => bench.manager.find(Order, { where: untyped(condition) });

  const FINDS: Record<string, (id) => Promise<{ id: string }[]>> = {
    Between: (id) => where({ refId: Between(id, id) }),
    'In, with a small number': (id) => where({ refId: In([id, 1]) }),
    'nested operators': (id) => where({ refId: And(Not(MoreThanOrEqual(B)), Or(Equal(id), Equal('1'))) }),
    Raw: (id) => where({ refId: Raw((column) => `${column} = :id`, { id }) }),
    'an operator on a relation': (id) => where({ customer: In([id]) }),
    'a page with a join': (id) =>
      bench.manager.find(Order, {
        where: { refId: In([id, null]) },
        relations: { customer: true },
        order: { id: 'DESC' },
        take: 1,
      }),
    whereInIds: (id) => orders().whereInIds([id]).getMany(),
    'SQL with =': (id) => orders().where('o.refId = :id', { id }).getMany(),
    'SQL with a bare name': (id) => orders().where('ref_id=:id').setParameter('id', id).getMany(),
    'SQL with a list that holds null': (id) =>
      orders()
        .where('o.refId in (:...ids)', { ids: [id, null] })
        .getMany(),
    'SQL with a literal in the list': (id) => orders().where('o.refId IN (:id, 1)', { id }).getMany(),
    'SQL with a literal first in the list': (id) =>
      orders().where('o.refId IN (NULL, :id)', { id }).getMany(),
    'SQL that uses a parameter twice': (id) =>
      orders().where('o.refId IN (:id, 1) OR o.refId = :id', { id }).getMany(),
    'SQL with a quoted literal in the list': (id) =>
      orders().where("o.refId IN ('1', :id)", { id }).getMany(),
    'SQL with a range from a literal': (id) => orders().where('o.refId BETWEEN 1 AND :id', { id }).getMany(),
    'SQL with a range from a quoted literal': (id) =>
      orders().where("o.refId BETWEEN '1' AND :id", { id }).getMany(),
    'SQL with a range up to a literal': (id) =>
      orders().where(`o.refId BETWEEN :id AND ${A}`, { id }).getMany(),
    'SQL with a list of tuples': (id) =>
      orders().where("(o.label, o.refId) IN (('a', :id), (:label, :id))", { id, label: 'b' }).getMany(),
    Brackets: (id) =>
      orders()
        .where(new Brackets((inner) => inner.where('o.refId = :id', { id })))
        .getMany(),
    "a join's condition": (id) => orders().innerJoin('o.customer', 'c', 'c.id = :id', { id }).getMany(),
    'a subquery': (id) =>
      orders()
        .where((outer) => {
          const inner = outer.subQuery().select('i.id').from(Order, 'i');
          return `o.id IN ${inner.where('i.refId IN (:...ids)', { ids: [id, null] }).getQuery()}`;
        })
        .getMany(),
    'a subquery whose parameters are set on the outer builder': (id) =>
      orders()
        .where(
          `o.id IN (${bench.manager.createQueryBuilder(Order, 'i').select('i.id').where('i.refId IN (:id, 1)').getQuery()})`,
        )
        .setParameter('id', id)
        .getMany(),
    'SQL that also asks whether the parameter is null': (id) =>
      orders().where('o.refId = :id OR :id IS NULL', { id }).getMany(),
    'a relation builder': (id) => orders().relation(Customer, 'orders').of(id).loadMany(),
  };

  if (target.server.dialect === 'postgres') FINDS.Any = (id) => where({ refId: target.typeorm.Any([id]) });
  else {
    FINDS['SQL with tuples in one parameter'] = (id) =>
      orders()
        .where('(o.label, o.refId) IN (:pairs)', { pairs: ['a', 'b'].map((label) => [label, id]) })
        .getMany();
  }

  test.each(Object.keys(FINDS))(
    '%s matches A alone, and refuses what is no ID before any query',
    async (name) => {
      const find = async (id: unknown) => (await FINDS[name]!(id)).map((order) => order.id);
      expect(await find(A)).toEqual([A]);
      expect(await find(BigInt(A))).toEqual([A]);
      const statements = await bench.statementsOf(async () => {
        await expect(find(`${A}x`)).rejects.toMatchObject({ code: 'INVALID_ID' });
        await expect(find(Number(A))).rejects.toMatchObject({ code: 'ID_PRECISION_LOST' });
      });
      expect(statements).toEqual([]);
    },
  );

  test.each([
    ['a bigint', BigInt(A)],
    ['a list of bigints', [BigInt(A)]],
    ['a string', A],
  ])('update and delete take %s as the key', async (_, key) => {
    const repository = bench.dataSource.getRepository(Order);
    await repository.update(untyped(key), { label: 'changed' });
    expect(await bench.column('SELECT label FROM orders ORDER BY id')).toEqual(['changed', 'b']);
    await bench.dataSource.transaction((manager) => manager.delete(Order, key));
    expect(await bench.column('SELECT id FROM orders')).toEqual([B]);
  });

  test('count and exists refuse what is no ID', async () => {
    await expect(bench.manager.countBy(Order, { id: '1x' })).rejects.toMatchObject({ code: 'INVALID_ID' });
    await expect(bench.manager.existsBy(Order, { id: '1x' })).rejects.toMatchObject({ code: 'INVALID_ID' });
  });

  test('the relation builder writes exact IDs, and refuses a rounded one', async () => {
    await bench.database.sql(`INSERT INTO tags (tag_id) VALUES (${A}), (${B})`);
    const tags = orders().relation(Order, 'tags').of(BigInt(A));
    await tags.add([A, BigInt(B)]);
    await tags.remove(BigInt(A));
    expect(await bench.database.sql('SELECT order_id, tag_id FROM order_tags')).toEqual([
      { order_id: A, tag_id: B },
    ]);
    await expect(tags.add(Number(A))).rejects.toMatchObject({ code: 'ID_PRECISION_LOST' });
    await expect(tags.remove(Number(A))).rejects.toMatchObject({ code: 'ID_PRECISION_LOST' });
    const customer = orders().relation(Order, 'customer').of(A);
    await expect(customer.set('1x')).rejects.toMatchObject({ code: 'INVALID_ID' });
  });

  test("a subquery's own column named id is not taken for the entity's", async () => {
    const labels = "SELECT id FROM (SELECT 'a' AS id) t WHERE id = :text";
    await orders().delete().where(`label IN (${labels}) AND id = :id`, { text: 'a', id: A }).execute();
    expect(await bench.column('SELECT id FROM orders')).toEqual([B]);
    const after = orders().delete().where(`label IN (${labels}) AND id = :id`, { text: 'a', id: '1x' });
    await expect(after.execute()).rejects.toMatchObject({ code: 'INVALID_ID' });
  });

  test.each([
    ['o.id = :q OR o.label = :q', 'tea', [B]],
    ['o.id = :q OR o.label = :q', `${A}x`, []],
    ['o.id = :q OR o.label = :q', A, [A]],
    ['o.id = :q OR LOWER(o.label) LIKE :q', 't%', [B]],
    ['o.id IN (:...q) OR o.label IN (:...q)', ['tea', ` ${A}`], [A, B]],
    ['o.id <> :q AND o.label = :q', 'tea', [B]],
    ["o.label = :q AND o.label <> 'id = :other' /* o.id = :other */", 'tea', [B]],
  ])('in %s, the use of %o that is no ID is untouched', async (condition, q, expected) => {
    await bench.database.sql(`UPDATE orders SET label = 'tea' WHERE id = ${B}`);
    const query = orders().where(condition, { q }).orderBy('o.id');
    expect((await query.getMany()).map(({ id }) => id)).toEqual(expected);
    expect(query.getParameters()).toEqual({ q });
  });

  test('a shared parameter that an update stores must still be an ID', async () => {
    const update = orders()
      .update()
      .set({ refId: () => ':q' })
      .where('label = :q', { q: 'a' });
    await expect(update.execute()).rejects.toMatchObject({ code: 'INVALID_ID' });
  });

  test("an alias means each subquery's own table", async () => {
    const from = (table: string) => `SELECT 1 FROM ${table} x WHERE x.id = :${table}`;
    await bench.database.sql('CREATE TABLE codes (id VARCHAR(9))', "INSERT INTO codes VALUES ('007')");
    const find = (parameters: object) =>
      orders()
        .where(`EXISTS (${from('codes')}) AND EXISTS (${from('customers')})`, parameters)
        .getCount();
    expect(await find({ codes: '007', customers: A })).toBe(2);
    await expect(find({ codes: '007', customers: '1x' })).rejects.toMatchObject({ code: 'INVALID_ID' });
  });

  test('preload finds nothing for -1', async () => {
    expect(await bench.manager.preload(Order, { id: '-1' })).toBeUndefined();
  });

  test("the caller's operator and list are not changed", async () => {
    const ids = [BigInt(A)];
    const operator = In(ids);
    await where({ id: operator });
    await orders().where('o.id IN (:...ids)', { ids }).getMany();
    expect(operator.value).toEqual([BigInt(A)]);
  });
});
