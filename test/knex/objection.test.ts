import { knexSnakeCaseMappers, Model } from 'objection';
import { describe, expect, test } from 'vitest';
import { servers } from '../support/databases.ts';
import { A, NEW_ID, useShop } from './shop.ts';

class Order extends Model {
  static override tableName = 'orders';
  id!: string;
  customerId!: string;
  label!: string;
}

class Customer extends Model {
  static override tableName = 'customers';
  static override relationMappings = {
    orders: {
      relation: Model.HasManyRelation,
      modelClass: Order,
      join: { from: 'customers.id', to: 'orders.customerId' },
    },
  };
  id!: string;
  email!: string;
  orders!: Order[];
}

describe.each(servers)('Knex with mappers and Objection on $name', (server) => {
  const shop = useShop(server);
  const open = (idColumns = ['customerId', 'refId']) =>
    shop.open(knexSnakeCaseMappers(), { tables: ['customers', { name: 'orders', idColumns }] });

  test.each(['customerId', 'customer_id'])(
    'a column listed as %s is found under either spelling',
    async (listed) => {
      const db = open([listed]);
      await db('customers').insert({ id: 7, email: 'a' });
      const returned = await db('orders')
        .insert({ customerId: 7, label: 'x' })
        .returning(['id', 'customerId']);
      expect(returned).toEqual([{ id: expect.stringMatching(NEW_ID), customerId: '7' }]);
      expect(await db('orders').select('customerId as boughtBy')).toEqual([{ boughtBy: '7' }]);
      for (const column of ['customerId', 'customer_id']) {
        await expect(db('orders').where(column, '7x')).rejects.toMatchObject({ code: 'INVALID_ID' });
      }
    },
  );

  test('a mapped table and key are filled, and postProcessResponse sees each result once', async () => {
    await shop.database.sql('CREATE TABLE gift_cards (card_no BIGINT PRIMARY KEY, pin_code INT UNIQUE)');
    const mappers = knexSnakeCaseMappers();
    let results = 0;
    const postProcessResponse = (result) => (results++, mappers.postProcessResponse(result));
    const db = shop.open(
      { ...mappers, postProcessResponse },
      { tables: [{ name: 'giftCards', key: 'cardNo' }] },
    );
    const upsert = () =>
      db('giftCards')
        .insert([{ pinCode: 1 }, { pinCode: 2 }])
        .onConflict('pinCode')
        .merge()
        .returning('cardNo');
    const returned = [await upsert(), await upsert()];
    const rows = await shop.database.sql('SELECT card_no FROM gift_cards ORDER BY pin_code');
    const expected = rows.map(({ card_no }) => ({ cardNo: card_no }));
    expect(returned).toEqual([expected, expected]);
    expect(results).toBe(2);
  });

  test("a wrapIdentifier that needs the query's context still gets it", async () => {
    const db = shop.open({ wrapIdentifier: (name, wrap, context) => wrap(context.rename(name)) });
    const context = { rename: (name: string) => name };
    const returned = await db('customers').queryContext(context).insert({ email: 'a' }, ['id', 'email']);
    expect(returned).toEqual(await shop.customers());
  });

  test('insertGraph gives each model its stored ID, and both ways to load it agree', async () => {
    const db = open();
    const graph = { email: 'a', orders: [{ label: 'x' }, { label: 'y' }] };
    const customer = await db.transaction(async (trx) => await Customer.query(trx).insertGraph(graph));
    const stored = await shop.database.sql('SELECT id, customer_id FROM orders ORDER BY label');
    const orders = stored.map(({ id, customer_id }) => ({ id, customerId: customer_id }));
    const expected = { id: (await shop.customers())[0]!.id, orders };
    expect(orders).toHaveLength(2);
    expect(customer).toMatchObject(expected);
    const query = () => Customer.query(db).findById(customer.id);
    const sorted = (orders) => orders.orderBy('label');
    expect(await query().withGraphFetched('orders').modifyGraph('orders', sorted)).toMatchObject(expected);
    expect(await query().withGraphJoined('orders').orderBy('orders.label')).toMatchObject(expected);
  });

  test('upsertGraph under a small ID keeps the old rows and fills the new', async () => {
    const db = open();
    await shop.database.sql(
      "INSERT INTO customers (id, email) VALUES (7, 'a')",
      "INSERT INTO orders (id, customer_id, label) VALUES (8, 7, 'x')",
    );
    await Customer.query(db).upsertGraph({ id: '7', orders: [{ id: '8', label: 'kept' }, { label: 'new' }] });
    expect(await Customer.query(db).withGraphJoined('orders').orderBy('orders.id')).toMatchObject([
      {
        id: '7',
        orders: [
          { id: '8', customerId: '7', label: 'kept' },
          { id: expect.stringMatching(NEW_ID), customerId: '7', label: 'new' },
        ],
      },
    ]);
  });

  test('a model that meets a row gets its ID, and findById refuses a rounded number', async () => {
    const db = open();
    await db('customers').insert({ id: A, email: 'a' });
    expect(await Customer.query(db).insert({ email: 'a' }).onConflict('email').merge()).toMatchObject({
      id: A,
    });
    await expect(Customer.query(db).findById(Number(A))).rejects.toMatchObject({ code: 'ID_PRECISION_LOST' });
  });
});
