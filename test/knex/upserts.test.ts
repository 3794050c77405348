import { describe, expect, test } from 'vitest';
import { servers } from '../support/databases.ts';
import { A, B, NEW_ID, statementsOf, useShop } from './shop.ts';

describe.each(servers)('Knex upserts on $name', (server) => {
  const shop = useShop(server);
  const existing = () => shop.database.sql(`INSERT INTO customers VALUES (${A}, 'a', 'old')`);
  const rows = () => shop.database.sql('SELECT * FROM customers ORDER BY email');

  test.each([
    ['every column', undefined],
    ['a list with the key in it', ['id', 'name']],
    ['values with the key among them', { id: B, name: 'new' }],
  ])('a merge of %s changes the row but not its ID', async (_, updates) => {
    await existing();
    const upsert = shop.db('customers').insert({ id: B, email: 'a', name: 'new' }).onConflict('email');
    expect(await upsert.merge(updates as never).returning('id')).toEqual([{ id: A }]);
    expect(await rows()).toEqual([{ id: A, email: 'a', name: 'new' }]);
  });

  test('a merge of the key alone changes nothing, and returns the stored ID', async () => {
    await existing();
    const upsert = shop.db('customers').insert({ email: 'a' }).onConflict('email').merge(['id']);
    expect(await upsert.returning('id')).toEqual([{ id: A }]);
    expect(await rows()).toEqual([{ id: A, email: 'a', name: 'old' }]);
  });

  test("a merge of many rows returns each row's stored ID, in the order given", async () => {
    const given = Array.from({ length: 450 }, (_, index) => ({ email: String(999 - index), name: 'new' }));
    await shop.db('customers').insert(given.filter((_, index) => index % 2).map(({ email }) => ({ email })));
    const before = await shop.customers();
    const returned = await shop
      .db('customers')
      .insert(given)
      .onConflict('email')
      .merge()
      .returning(['id', 'email']);
    expect(returned).toEqual((await shop.customers()).toReversed());
    expect(returned).toEqual(expect.arrayContaining(before));
  });

  test('an ignoring insert returns only the rows that it stored', async () => {
    await existing();
    const insert = (...emails: string[]) =>
      shop
        .db('customers')
        .insert(emails.map((email) => ({ email })))
        .onConflict('email')
        .ignore()
        .returning('id');
    expect(await insert('a')).toEqual([]);
    const returned = [...(await insert('a', 'b')), ...(await insert('c'))];
    expect([{ id: A }, ...returned]).toEqual(
      await shop.database.sql('SELECT id FROM customers ORDER BY email'),
    );
  });

  if (server.dialect === 'postgres') {
    test('a merge into an aliased table, with a condition, keeps the ID', async () => {
      await existing();
      const upsert = shop.db('customers as c').insert({ email: 'a' }).onConflict('email').merge(['id']);
      expect(await upsert.where('c.id', BigInt(A) as never).returning('id')).toEqual([{ id: A }]);
    });
    return;
  }

  test('without returning, an ignored row resolves to null in its place', async () => {
    await existing();
    const insert = shop.db('customers').insert([{ email: 'a' }, { email: 'b' }]);
    expect(await insert.onConflict().ignore()).toEqual([null, (await shop.customers())[1]!.id]);
  });

  test('a merge that changes one row needs no conflict column and no second statement', async () => {
    await existing();
    const statements = statementsOf(shop.db);
    expect(await shop.db('customers').insert({ email: 'a', name: 'new' }).onConflict().merge()).toEqual([A]);
    expect(statements).toHaveLength(1);
  });

  test("rows that meet under the column's collation, or each other, get the stored ID", async () => {
    await existing();
    const given = ['A', 'b', 'B'].map((email) => ({ email }));
    const ids = await shop.db('customers').insert(given).onConflict('email').merge();
    const { id } = (await shop.customers())[1]!;
    expect(ids).toEqual([A, id, id]);
  });

  test('a met row that the conflict columns do not identify resolves to null, never to a wrong ID', async () => {
    await shop.database.sql(`INSERT INTO customers VALUES (${A}, 'a', 'same'), (${B}, 'b', 'same')`);
    const insert = () =>
      shop.db('customers').insert([
        { email: 'b', name: 'same' },
        { email: String(Math.random()), name: 'other' },
      ]);
    expect(await insert().onConflict('name').merge()).toEqual([null, expect.stringMatching(NEW_ID)]);
    expect(await insert().onConflict().merge()).toEqual([null, expect.stringMatching(NEW_ID)]);
  });

  test("a row committed after a transaction's snapshot is found when a merge meets it", async () => {
    const returned = await shop.db.transaction(async (trx) => {
      await trx('customers');
      await existing();
      return trx('customers')
        .insert([{ email: 'a' }, { email: 'b' }])
        .onConflict('email')
        .merge()
        .returning(['id', 'email']);
    });
    expect(returned).toEqual(await shop.customers());
  });

  test('upsert(), which is REPLACE, is refused for a row with no ID', async () => {
    await existing();
    await expect(shop.db('customers').upsert({ email: 'a' })).rejects.toMatchObject({ code: 'UNSUPPORTED' });
    await shop.db('customers').upsert({ id: A, email: 'a', name: 'new' });
    expect(await rows()).toEqual([{ id: A, email: 'a', name: 'new' }]);
  });
});
