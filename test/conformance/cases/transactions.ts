import { setTimeout as sleep } from 'node:timers/promises';
import { decodeId } from '@snowlease/core';
import { expect, test } from 'vitest';
import { digitsOf, errorWith } from '../../support/ids.ts';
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
    const options = {
      namespace: 'idle',
      idleReleaseMs: 1000,
      renewEveryMs: 100,
      onEvent: ({ type }) => events.push(type),
    };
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

  if (['pglite', 'sqlite'].includes(stage.server.name)) {
    test('transactions with no pause between them outlast many reservations', async () => {
      const events: string[] = [];
      const options = { namespace: 'busy', reservationMs: 2000, onEvent: ({ type }) => events.push(type) };
      const app = await stage.open({ poolSize: 1, options });
      for (let count = 0, end = Date.now() + 4500; Date.now() < end; count++) {
        await app.transaction((inside) => inside.insertCustomer({ email: `c${count}` }));
      }
      expect(events.filter((type) => type === 'acquired' || type === 'lost')).toEqual(['acquired']);
    });

    test('an insert in a transaction that outlasts its reservation fails with the cause, and the next one works', async () => {
      const options = { namespace: 'brief', reservationMs: 1000, statementTimeoutMs: 1000, onEvent() {} };
      const app = await stage.open({ poolSize: 1, options });
      const outlasting = app.transaction(async (inside) => {
        await inside.insertCustomer({ email: 'a' });
        await sleep(1200);
        await inside.insertCustomer({ email: 'b' });
      });
      await expect(outlasting).rejects.toEqual(errorWith('STORE_UNAVAILABLE'));
      await app.transaction((inside) => inside.insertCustomer({ email: 'c' }));
      expect(await stage.stored('customers')).toMatchObject([{ email: 'c' }]);
    });
    return;
  }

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
