import { expect, test } from 'vitest';
import { A, errorWith } from '../../support/ids.ts';
import type { Operations } from '../app.ts';
import { ORDER_OF_A, type Stage } from '../stage.ts';

const BAD_VALUES = [
  ['a number beyond 2^53', Number(A), 'ID_PRECISION_LOST'],
  ['scientific notation', '3.19807E+17', 'ID_PRECISION_LOST'],
  ['an ID followed by a letter', `${A}x`, 'INVALID_ID'],
  ['hexadecimal', '0x1F', 'INVALID_ID'],
  ['empty text', '', 'INVALID_ID'],
  ['2^63', '9223372036854775808', 'INVALID_ID'],
  ['less than -2^63', '-9223372036854775809', 'INVALID_ID'],
  ['a fraction', -1.5, 'INVALID_ID'],
  ['a megabyte of digits', '9'.repeat(2 ** 20), 'INVALID_ID'],
] as const;

type Uses = Record<string, (app: Operations, bad: unknown) => Promise<unknown>>;

const STORING: Uses = {
  'the key of an insert': (app, id) => app.insertCustomer({ id, email: 'x' }),
  'a key in a bulk insert': (app, id) => app.insertCustomers([{ email: 'x' }, { id, email: 'y' }]),
  'a foreign key': (app, id) => app.insertOrder({ customer_id: id, label: 'x' }),
  'another ID column': (app, id) => app.insertOrder({ customer_id: A, ref_id: id, label: 'x' }),
  'the value of an update': (app, id) => app.setOrderRef(ORDER_OF_A, id),
};

const COMPARING: Uses = {
  'a find': (app, id) => app.findCustomers({ equals: id }),
  'a list': (app, id) => app.findCustomers({ in: [A, id] }),
  'a range': (app, id) => app.findCustomers({ greaterThan: id }),
  'a relation': (app, id) => app.findOrdersOfCustomers({ equals: id }),
  'an update': (app, id) => app.renameCustomers({ equals: id }, 'x'),
  'a delete': (app, id) => app.deleteOrdersByRef({ equals: id }),
};

export function badInput(stage: Stage) {
  async function expectRefused(uses: Uses, bad: unknown, code: string) {
    await stage.seedTwins();
    const app = await stage.shared();

    for (const [use, run] of Object.entries(uses)) {
      const outcome = await (async () => run(app, bad))().catch((error) => error);
      expect({ use, outcome }).toEqual({ use, outcome: errorWith(code) });
    }
    expect(stage.statements.filter((sql) => /customers|orders/.test(sql))).toEqual([]);
  }

  test.each(BAD_VALUES)('%s is a typed error in every use, before any query', (_, bad, code) =>
    expectRefused({ ...STORING, ...COMPARING }, bad, code),
  );

  test.each([
    ['-5', '-6'],
    [-1, -2],
    [-1n, -2n],
  ])('the old key %o can be stored, referred to, found and deleted', async (id, orderId) => {
    const app = await stage.shared();
    const ids = (rows) => rows.map((row) => String(row.id));
    expect(ids([await app.insertCustomer({ id, email: 'system' })])).toEqual([String(id)]);
    await app.insertOrder({ id: orderId, customer_id: id, label: 'old' });
    const order = await app.insertOrder({ customer_id: id, ref_id: orderId, label: 'new' });
    await app.setOrderRef(orderId, id);
    expect((await stage.stored('orders')).map((row) => [row.customer_id, row.ref_id].map(String))).toEqual([
      [String(id), String(id)],
      [String(id), String(orderId)],
    ]);
    expect(ids(await app.findOrdersOfCustomers({ equals: id }))).toEqual([String(orderId), String(order.id)]);
    // Prisma has no join into JSON on MariaDB.
    const asJson =
      stage.isPrisma && stage.server.name === 'mariadb' ? [] : await app.customersWithOrdersAsJson();
    for (const customer of [...(await app.customersWithOrders()), ...asJson]) {
      expect(ids([customer]).concat(ids(customer.orders).sort())).toEqual(
        [id, orderId, order.id].map(String),
      );
    }
    expect(ids([await app.upsertCustomer({ email: 'system', name: 'again' })])).toEqual([String(id)]);
    // Text that is no ID must not stand for this row.
    expect(await app.searchCustomers('nobody').catch(() => [])).toEqual([]);
    await app.deleteCustomers({ equals: id });
    expect(await stage.stored('customers')).toEqual([]);
  });
}
