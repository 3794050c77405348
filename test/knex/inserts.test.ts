import { describe, expect, test, vi } from 'vitest';
import { servers } from '../support/databases.ts';
import { A, B, NEW_ID, statementsOf, useShop } from './shop.ts';

describe.each(servers)('Knex inserts on $name', (server) => {
  const shop = useShop(server);
  const postgres = server.dialect === 'postgres';
  const schema = () => (postgres ? 'public' : shop.database.name);
  const stored = (...emails: string[]) =>
    emails.map((email) => ({ id: expect.stringMatching(NEW_ID), email }));

  test('each way to name the table fills the key', async () => {
    const { db } = shop;
    await db.insert({ email: 'a' }).into('customers');
    await db('customers').withSchema(schema()).insert({ email: 'b' });
    await db(`${schema()}.customers`).insert({ email: 'c' });
    await db(db.ref('customers').withSchema(schema())).insert({ email: 'd' });
    await db.withUserParams({ tenant: 1 })('customers').insert({ email: 'e' });
    expect(await shop.customers()).toEqual(stored('a', 'b', 'c', 'd', 'e'));
  });

  test('a table listed with a schema is filled in that schema alone', async () => {
    const db = shop.open({}, { tables: [`${schema()}.customers`, 'elsewhere.notes'] });
    await db('customers').withSchema(schema()).insert({ email: 'a' });
    expect(await shop.customers()).toEqual(stored('a'));
    await expect(db('notes').withSchema(schema()).insert({ body: 'x' })).rejects.toThrow(
      /not-null|default value/,
    );
  });

  test("the caller's rows and builder are unchanged, so a second run takes new IDs", async () => {
    const { db } = shop;
    await db('customers').insert({ id: A, email: 'a' });
    const rows = Object.freeze([Object.freeze({ customer_id: BigInt(A), label: 'x' })]);
    const insert = db('orders').insert(rows).returning('id');
    const sql = insert.toQuery();
    const returned = [...(await insert), ...(await insert)];
    expect(insert.toQuery()).toBe(sql);
    expect(returned).toEqual(await shop.database.sql('SELECT id FROM orders ORDER BY id'));
    expect(returned).toHaveLength(2);
  });

  test('a key that is undefined or null is filled, and one given as SQL is kept', async () => {
    const { db } = shop;
    await db('customers').insert([
      { id: undefined, email: 'a' },
      { id: null, email: 'b' },
      { id: db.raw('40 + 2'), email: 'c' },
    ]);
    expect(await shop.customers()).toEqual([...stored('a', 'b'), { id: '42', email: 'c' }]);
  });

  test('batchInsert gives IDs in row order across its chunks, and returns them', async () => {
    const rows = ['a', 'b', 'c', 'd', 'e'].map((email) => ({ email }));
    const returned = await shop.db
      .batchInsert<{ id?: string; email: string }>('customers', rows, 2)
      .returning('id');
    expect(returned).toEqual(await shop.database.sql('SELECT id FROM customers ORDER BY email'));
    expect(returned).toEqual(await shop.database.sql('SELECT id FROM customers ORDER BY id'));
  });

  test('returning gives whole rows in the order of the insert, without a warning', async () => {
    const warn = vi.fn<(message: string) => void>();
    const db = shop.open({ log: { warn } });
    const rows = [
      { id: B, email: 'b' },
      { id: 7, email: 'old' },
      { id: A, email: 'a' },
    ];
    expect(await db('customers').insert(rows, '*')).toEqual(
      rows.map(({ id, email }) => ({ id: String(id), email, name: 'unnamed' })),
    );
    expect(warn).not.toHaveBeenCalled();
  });

  test('an insert that returns its key is one statement, whose bindings a logger can serialise', async () => {
    const db = shop.open();
    const logged: string[] = [];
    db.on('query', ({ bindings }) => logged.push(JSON.stringify(bindings)));
    const [{ id }] = await db('customers').insert({ email: 'a' }).returning('id');
    await db('customers').where({ id: BigInt(id) });
    expect(logged).toEqual([`["a","${id}"]`, `["${id}"]`]);
  });

  test('a savepoint that is rolled back loses its own rows alone', async () => {
    await shop.db.transaction(async (trx) => {
      await shop.db('customers').insert({ email: 'a' }).transacting(trx);
      const undone = trx.transaction(async (savepoint) => {
        await savepoint('customers').insert({ email: 'b' });
        throw new Error('undo');
      });
      await expect(undone).rejects.toThrow('undo');
      await trx.transaction((savepoint) => savepoint('customers').insert({ email: 'c' }));
    });
    expect(await shop.customers()).toEqual(stored('a', 'c'));
  });

  test('queries started together on a transaction run in order, though the insert waits for its ID', async () => {
    const take = () => new Promise<bigint[]>((resolve) => setTimeout(resolve, 20, [BigInt(A)]));
    const db = shop.open({}, { ids: { take } as never });
    const [, read] = await db.transaction((trx) =>
      Promise.all([trx('customers').insert({ email: 'a' }), trx('customers').pluck('id')]),
    );
    expect(read).toEqual([A]);
  });

  test("an insert in raw SQL's bindings gets its ID", async () => {
    const { db } = shop;
    await db.raw('? /* more SQL */', [db('customers').insert({ email: 'a' })]);
    expect(await shop.customers()).toEqual(stored('a'));
  });

  test('an INSERT … SELECT with no key fails, and one that selects a key keeps it', async () => {
    const { db } = shop;
    await db('customers').insert({ id: A, email: 'a' });
    const copy = (columns: string, values: string) =>
      db.into(db.raw(`orders (${columns})`)).insert(db('customers').select(db.raw(values)));
    await expect(copy('customer_id, label', 'id, email')).rejects.toThrow(/not-null|default value/);
    await copy('id, customer_id, label', 'id + 1, id, email');
    expect(await db('orders').pluck('id')).toEqual([B]);
  });

  test('a table that is not listed is written as before', async () => {
    const statements = statementsOf(shop.db);
    await shop.db('notes').insert({ id: 1, mass: 1e18 });
    expect(statements).toEqual([expect.stringMatching(/^insert into .notes. \(.id., .mass.\) values/)]);
    expect(await shop.db('notes').first('id', 'mass')).toEqual({ id: 1, mass: 1e18 });
  });

  test('a key of another name is filled, even in an empty row, and a table with no key gets none', async () => {
    await shop.database.sql(
      'CREATE TABLE tickets (no BIGINT PRIMARY KEY)',
      'CREATE TABLE links (ticket BIGINT)',
    );
    const tables = [
      { name: 'tickets', key: 'no' },
      { name: 'links', key: false as const, idColumns: ['ticket'] },
    ];
    const db = shop.open({}, { tables });
    const returned = await db('tickets').insert({}).returning('no');
    expect(returned).toEqual(await shop.database.sql('SELECT no FROM tickets'));
    await db('links').insert({ ticket: 7 });
    expect(await db('links')).toEqual([{ ticket: '7' }]);
    await expect(db('links').insert({ ticket: '12zz' })).rejects.toMatchObject({ code: 'INVALID_ID' });
  });

  if (postgres) {
    test('an insert into an aliased table fills the key', async () => {
      await shop.db('customers as c').insert({ email: 'a' });
      await shop.db({ c: 'customers' }).insert({ email: 'b' });
      expect(await shop.customers()).toEqual(stored('a', 'b'));
    });

    test('inserts inside with(), as a builder or a callback, get IDs beside the outer one', async () => {
      const { db } = shop;
      await db
        .with('a', db('customers').insert({ email: 'a' }).returning('id'))
        .with('b', (query) => void query.insert({ email: 'b' }).into('customers'))
        .insert({ customer_id: db('a').select('id'), label: 'x' })
        .into('orders');
      const customers = await shop.customers();
      expect(customers).toEqual(stored('a', 'b'));
      expect(await db('orders').select('id', 'customer_id')).toEqual([
        { id: expect.stringMatching(NEW_ID), customer_id: customers[0]!.id },
      ]);
    });

    test('a streamed insert gets its IDs, and a failure to get them is an error on the stream', async () => {
      const insert = (db) =>
        db('customers').insert({ email: 'a' }).returning(['id', 'email']).stream().toArray();
      const down = shop.open({}, { ids: { take: () => Promise.reject(new Error('no IDs')) } as never });
      await expect(insert(down)).rejects.toThrow('no IDs');
      expect(await insert(shop.db)).toEqual(stored('a'));
    });
  } else {
    test('without returning, an insert resolves to the ID of each row', async () => {
      const ids = await shop.db('customers').insert([{ email: 'a' }, { id: 7, email: 'b' }]);
      expect(ids).toEqual((await shop.customers()).map(({ id }) => id));
    });

    test("beside an AUTO_INCREMENT column, an insert still resolves to that column's value", async () => {
      await shop.database.sql(
        'CREATE TABLE posts (id INT AUTO_INCREMENT PRIMARY KEY, public_id BIGINT UNIQUE, slug VARCHAR(9) UNIQUE)',
      );
      const db = shop.open({}, { tables: [{ name: 'posts', key: 'public_id' }] });
      expect(await db('posts').insert({ slug: 'a' })).toEqual([1]);
      const upsert = () =>
        db('posts').insert({ slug: 'b' }).onConflict('slug').merge().returning('public_id');
      const returned = [await upsert(), await upsert()];
      const rows = await shop.database.sql("SELECT public_id FROM posts WHERE slug = 'b'");
      expect(returned).toEqual([rows, rows]);
    });
  }
});
