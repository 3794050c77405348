import { beforeEach, describe, expect, test } from 'vitest';
import { A, B } from '../support/ids.ts';
import { Bench, NEW_ID, targets, untyped } from './setup.ts';
import { shop } from './shop.ts';

describe.each(targets)('$title', (target) => {
  const { Customer, Order, Tag, entities } = shop(target);
  const bench = new Bench(target, entities);
  beforeEach(() => bench.database.sql('DELETE FROM customers', 'DELETE FROM orders', 'DELETE FROM tags'));
  const seed = () => bench.database.sql(`INSERT INTO customers (id, email) VALUES (${A}, 'a'), (${B}, 'b')`);

  test('the first insert of all, inside a transaction of a query runner, gets an ID', async () => {
    const runner = bench.dataSource.createQueryRunner();
    await runner.startTransaction();
    const { id } = await runner.manager.save(Customer, { email: 'a' });
    await runner.commitTransaction();
    await runner.release();
    expect(await bench.column('SELECT id FROM customers')).toEqual([id]);
  });

  test('an entity and a plain object get the IDs that are stored, and a second save updates', async () => {
    const entity = await bench.manager.save(bench.manager.create(Customer, { email: 'a' }));
    const plain = await bench.manager.save(Customer, { email: 'b' });
    entity.name = 'Ann';
    await bench.manager.save(entity);
    expect(await bench.database.sql('SELECT id, name FROM customers ORDER BY id')).toEqual([
      { id: entity.id, name: 'Ann' },
      { id: plain.id, name: 'unnamed' },
    ]);
  });

  test.each([{}, { reload: false }, { listeners: false }, { transaction: false }, { chunk: 1 }])(
    'with %j, a cascade stores each row, foreign key and junction row under the returned IDs',
    async (options) => {
      const graph = { email: 'a', orders: [{ label: 'x', tags: [{}, {}] }, { label: 'y' }] };
      const [customer] = await bench.manager.save([bench.manager.create(Customer, graph)], options);
      const [x, y] = customer!.orders;
      expect(await bench.database.sql('SELECT id, customer_id FROM orders ORDER BY label')).toEqual([
        { id: x!.id, customer_id: customer!.id },
        { id: y!.id, customer_id: customer!.id },
      ]);
      expect(await bench.database.sql('SELECT order_id, tag_id FROM order_tags ORDER BY tag_id')).toEqual(
        x!.tags.map(({ key }) => ({ order_id: x!.id, tag_id: key })),
      );
    },
  );

  test.each([BigInt(A), ` ${A} `, `0${A}`])(
    'save with the key written as "%s" updates that row',
    async (id) => {
      await seed();
      const saved = await bench.manager.save(Customer, { id: untyped(id), name: 'Ann' });
      expect(saved.id).toBe(A);
      expect(await bench.column('SELECT name FROM customers ORDER BY id')).toEqual(['Ann', 'unnamed']);
    },
  );

  test('bigints in related rows are recognised, and come back as strings', async () => {
    await seed();
    await bench.manager.insert(Tag, [{ key: A }, { key: B }]);
    const id = untyped(BigInt(A));
    const order = await bench.manager.save(Order, { label: 'x', customer: { id }, tags: [{ key: id }] });
    expect(JSON.parse(JSON.stringify(order))).toMatchObject({ customer: { id: A }, tags: [{ key: A }] });
    expect(await bench.column('SELECT tag_id FROM order_tags')).toEqual([A]);
    expect(await bench.manager.count(Tag)).toBe(2);
  });

  test('preload and remove find a row by a bigint', async () => {
    await seed();
    expect(await bench.manager.preload(Customer, { id: untyped(BigInt(A)) })).toMatchObject({
      id: A,
      email: 'a',
    });
    await bench.manager.remove(bench.manager.create(Customer, { id: untyped(BigInt(A)) }));
    expect(await bench.column('SELECT id FROM customers')).toEqual([B]);
  });

  test('a bad ID deep in a cascade is refused by name, before any statement', async () => {
    const graph = { email: 'a', orders: [{ label: 'x', tags: [{ key: '12zz' }] }] };
    const statements = await bench.statementsOf(() =>
      expect(bench.manager.save(Customer, graph)).rejects.toThrow('"12zz", given for Tag.key,'),
    );
    expect(statements).toEqual([]);
  });

  test('a null key is filled', async () => {
    expect((await bench.manager.save(Customer, { id: untyped(null), email: 'a' })).id).toMatch(NEW_ID);
  });

  test('relation IDs load as exact strings', async () => {
    await seed();
    await bench.manager.save(Order, { label: 'x', customer: { id: A }, tags: [{ key: B }] });
    expect(await bench.manager.find(Order, { loadRelationIds: true })).toMatchObject([
      { customer: A, tags: [B] },
    ]);
  });
});
