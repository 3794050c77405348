import { decodeId } from '@snowlease/core';
import { expect, test } from 'vitest';
import { digitsOf } from '../../support/ids.ts';
import type { Stage } from '../stage.ts';

export function transactions(stage: Stage) {
  test('inserts in a transaction get IDs, and reads in it are exact', async () => {
    const app = await stage.open();
    const { customer, found } = await app.transaction(async (inside) => {
      const customer = await inside.insertCustomer({ email: 'a' });
      await inside.insertOrder({ customer_id: customer.id, label: 'x' });
      return { customer, found: await inside.findOrdersOfCustomers({ equals: customer.id }) };
    });

    const stored = await stage.stored('orders');
    expect(stored).toMatchObject([{ customer_id: String(customer.id) }]);
    expect(digitsOf(found)).toEqual(digitsOf(stored));
  });

  test('the first insert, rolled back on a pool of one connection, leaves the lease standing', async () => {
    const app = await stage.open({ poolSize: 1 });
    let undone;
    const rolledBack = app.transaction(async (inside) => {
      undone = await inside.insertCustomer({ email: 'a' });
      throw new Error('changed my mind');
    });
    await expect(rolledBack).rejects.toThrow('changed my mind');

    expect(await stage.stored('customers')).toEqual([]);
    expect(await stage.heldNodes()).toMatchObject([{ node: decodeId(undone.id).node }]);
    expect(BigInt((await app.insertCustomer({ email: 'a' })).id)).toBeGreaterThan(BigInt(undone.id));
  });

  test('each transaction after an idle spell leases again, and its rollback leaves that lease standing', async () => {
    const events: string[] = [];
    const options = { namespace: 'idle', idleReleaseMs: 1000, onEvent: ({ type }) => events.push(type) };
    const app = await stage.open({ poolSize: 1, options });
    await app.transaction((inside) => inside.insertCustomer({ email: 'a' }));
    await expect.poll(() => events.at(-1)).toBe('released');

    events.length = 0;
    const rolledBack = app.transaction(async (inside) => {
      await inside.insertCustomer({ email: 'b' });
      throw new Error('changed my mind');
    });
    await expect(rolledBack).rejects.toThrow('changed my mind');
    // A lease that was rolled back with the transaction would be found lost here.
    await expect.poll(() => events.at(-1)).toBe('released');
    expect(events.filter((type) => type !== 'renewed')).toEqual(['acquired', 'released']);
  });

  if (stage.server.name === 'pglite') return;

  test('a transaction that holds the only connection outlasts a reservation', async () => {
    const events: string[] = [];
    const options = { namespace: 'brief', reservationMs: 200, onEvent: ({ type }) => events.push(type) };
    const app = await stage.open({ poolSize: 1, options });

    await app.transaction(async (inside) => {
      await inside.insertCustomer({ email: 'a' });
      events.length = 0;
      await expect.poll(() => events.filter((type) => type === 'renewed').length).toBeGreaterThan(15);
      await inside.insertCustomer({ email: 'b' });
    });
    expect(await stage.stored('customers')).toHaveLength(2);
  });
}
