import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { A, B } from '../support/ids.ts';
import { Bench, NEW_ID, realTargets, untyped } from './setup.ts';
import { shop } from './shop.ts';

describe.each(realTargets)('$title', (target) => {
  const { Customer, Tag, entities } = shop(target);
  const bench = new Bench(target, entities);
  beforeEach(() => bench.database.sql('DELETE FROM customers', 'DELETE FROM tags'));
  const insert = () => bench.dataSource.createQueryBuilder().insert();
  const storedIds = () => bench.column('SELECT id FROM customers ORDER BY email');

  test.each([
    ['a column list without the ID', () => insert().into(Customer, ['email'])],
    ['a table name', () => insert().into('customers')],
    ['a clone', () => insert().into(Customer).clone()],
    ['listeners off', () => insert().into(Customer).callListeners(false)],
    ['updateEntity off', () => insert().into(Customer).updateEntity(false)],
    ['its own transaction', () => insert().into(Customer).useTransaction(true)],
    [
      "a repository's builder",
      () => bench.dataSource.getRepository(Customer).createQueryBuilder('c').insert(),
    ],
    [
      'a builder made by another',
      () => bench.dataSource.createQueryBuilder().delete().createQueryBuilder().insert().into(Customer),
    ],
  ])('the builder, with %s, returns the stored IDs', async (_, builder) => {
    const result = await builder()
      .values(untyped([{ email: 'a' }, { email: 'b' }]))
      .execute();
    const ids = await storedIds();
    expect(ids).toEqual([expect.stringMatching(NEW_ID), expect.stringMatching(NEW_ID)]);
    expect(result.identifiers).toEqual(ids.map((id) => ({ id })));
    expect(result.generatedMaps.map(({ id }) => id)).toEqual(ids);
  });

  test('rows in descending order each keep their own ID and their own defaults', async () => {
    const rows = [
      { id: B, email: 'b', name: 'Bo' },
      { id: A, email: 'a' },
    ];
    await bench.manager.insert(Customer, rows);
    expect(rows).toEqual([
      { id: B, email: 'b', name: 'Bo' },
      { id: A, email: 'a', name: 'unnamed' },
    ]);
  });

  test('a bulk insert sends as many statements as TypeORM alone does', async () => {
    const plain = await new target.typeorm.DataSource(bench.settings()).initialize();
    onTestFinished(() => plain.destroy());
    const alone = await bench.statementsOf(() =>
      plain.manager.insert(Customer, [
        { id: A, email: 'a' },
        { id: B, email: 'b' },
      ]),
    );
    const filled = await bench.statementsOf(() =>
      bench.manager.insert(Customer, [{ email: 'c' }, { email: 'd' }]),
    );
    expect(filled).toHaveLength(alone.length);
  });

  test('one object given three times, and a frozen one, make four rows', async () => {
    const row = {};
    const { identifiers } = await bench.manager.insert(Tag, [row, row, row, Object.freeze({})]);
    expect(await bench.column('SELECT tag_id FROM tags ORDER BY tag_id')).toEqual(
      identifiers.map(({ key }) => key),
    );
    expect(identifiers).toHaveLength(4);
  });

  test('a failed insert leaves no ID on the objects', async () => {
    const rows = [{ email: 'a' }, { email: 'a' }];
    await expect(bench.manager.insert(Customer, rows)).rejects.toThrow(/duplicate/i);
    expect(rows).toEqual([{ email: 'a' }, { email: 'a' }]);
  });

  test('subscribers run once a row, and after an upsert see the stored ID', async () => {
    await bench.manager.insert(Customer, { id: A, email: 'a' });
    const dataSource = await bench.open();
    const seen: string[] = [];
    dataSource.subscribers.push({
      beforeInsert: ({ entity }) => void (entity.email = entity.email.toLowerCase()),
      afterInsert: ({ entity }) => void seen.push(entity.id),
    });
    await dataSource.manager.upsert(Customer, [{ email: 'A' }, { email: 'B' }], ['email']);
    expect(seen).toEqual(await storedIds());
    expect(seen[0]).toBe(A);
  });

  test("a subscriber's error rolls back an upsert that has its own transaction", async () => {
    const dataSource = await bench.open();
    dataSource.subscribers.push({ afterInsert: () => Promise.reject(new Error('refused')) });
    const builder = dataSource.createQueryBuilder().insert().into(Customer).useTransaction(true);
    await expect(builder.values({ email: 'a' }).orIgnore().execute()).rejects.toThrow('refused');
    expect(await storedIds()).toEqual([]);
  });

  test('an ID given as SQL is left to the database', async () => {
    await bench.manager.insert(Tag, { key: () => `${A} + 1` });
    expect(await bench.column('SELECT tag_id FROM tags')).toEqual([B]);
  });

  test('INSERT … SELECT with no ID stores nothing, even where errors are ignored', async () => {
    const sql = target.server.dialect === 'mysql' ? 'INSERT IGNORE' : 'INSERT';
    await bench.manager.query(`${sql} INTO customers (email) SELECT 'a'`).catch(() => {});
    expect(await storedIds()).toEqual([]);
  });
});
