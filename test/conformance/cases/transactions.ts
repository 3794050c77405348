import { decodeId } from '@snowlease/core';
import { expect, test } from 'vitest';
import { digitsOf, errorWith } from '../../support/ids.ts';
import { skippingLease } from '../clock.ts';
import { soon, type Stage } from '../stage.ts';

const RESERVATION_MS = 30_000;

export function transactions(stage: Stage) {
  test('inserts in a transaction get IDs, and reads in it are exact', async () => {
    const app = await stage.shared();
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
    const { options, events, skip } = skippingLease();
    const idleReleaseMs = 300_000;
    const app = await stage.open({ poolSize: 1, options: { ...options, idleReleaseMs, renewEveryMs: 10 } });
    const idle = () => soon(() => (skip(idleReleaseMs), events.at(-1))).toBe('released');
    await app.transaction((inside) => inside.insertCustomer({ email: 'a' }));
    await idle();

    events.length = 0;
    const rolledBack = app.transaction(async (inside) => {
      await inside.insertCustomer({ email: 'b' });
      throw new Error('changed my mind');
    });
    await expect(rolledBack).rejects.toThrow('changed my mind');
    // A lease that was rolled back with the transaction would be found lost at its next renewal.
    const sinceRollback = events.length;
    await soon(() => events.slice(sinceRollback)).toContain('renewed');
    await idle();
    expect(events.filter((type) => type !== 'renewed')).toEqual(['acquired', 'released']);
  });

  if (['pglite', 'sqlite'].includes(stage.server.name)) {
    test('transactions with no pause between them outlast many reservations', async () => {
      const { options, events, skip } = skippingLease();
      const app = await stage.open({ poolSize: 1, options: { ...options, reservationMs: RESERVATION_MS } });
      for (let count = 0; count < 12; count++) {
        await app.transaction(async (inside) => {
          await inside.insertCustomer({ email: `c${count}` });
          skip(RESERVATION_MS / 4);
        });
      }
      expect(events.filter((type) => type === 'acquired' || type === 'lost')).toEqual(['acquired']);
    });

    if (stage.server.name === 'sqlite')
      test('an import in one transaction of five minutes works with the default reservation', async () => {
        const { options, skip } = skippingLease();
        const app = await stage.open({ options });
        await app.transaction(async (inside) => {
          for (let minute = 0; minute <= 5; minute++) {
            await inside.insertCustomer({ email: `c${minute}` });
            skip(60_000);
          }
        });
        expect(await stage.stored('customers')).toHaveLength(6);
      });

    test('an insert in a transaction that outlasts its reservation fails with the remedy, and the next one works', async () => {
      const { options, skip } = skippingLease();
      // After a failed renewal the insert would go on trying for some seconds.
      const onEvent = ({ type }) => type === 'renewalFailed' && skip(RESERVATION_MS);
      const app = await stage.open({
        poolSize: 1,
        options: { ...options, onEvent, reservationMs: RESERVATION_MS, statementTimeoutMs: 1000 },
      });
      const outlasting = app.transaction(async (inside) => {
        await inside.insertCustomer({ email: 'a' });
        skip(RESERVATION_MS + 1);
        await inside.insertCustomer({ email: 'b' });
      });
      await expect(outlasting).rejects.toEqual(errorWith('STORE_UNAVAILABLE', 'reservationMs'));
      await app.transaction((inside) => inside.insertCustomer({ email: 'c' }));
      expect(await stage.stored('customers')).toMatchObject([{ email: 'c' }]);
    });
    return;
  }

  // Their pg drivers close a connection on which a statement has failed. The others leave it to the program to roll back.
  if (stage.server.name === 'postgres' && ['drizzle', 'prisma', 'prisma-strings'].includes(stage.fixture))
    test('a raw transaction that fails midway does not spoil the pool', async () => {
      const app = await stage.open({ poolSize: 1 });
      await expect(app.raw('begin; select 1/0; commit')).rejects.toThrow('division by zero');
      await app.insertCustomer({ email: 'a' });
      expect(await app.findCustomers()).toHaveLength(1);
    });

  test('a transaction that holds the only connection outlasts a reservation', async () => {
    const { options, events, skip } = skippingLease();
    const app = await stage.open({ poolSize: 1, options: { ...options, renewEveryMs: 10 } });

    await app.transaction(async (inside) => {
      await inside.insertCustomer({ email: 'a' });
      events.length = 0;
      skip(RESERVATION_MS + 1);
      await soon(() => events.filter((type) => type === 'renewed').length).toBeGreaterThan(2);
      await inside.insertCustomer({ email: 'b' });
    });
    expect(await stage.stored('customers')).toHaveLength(2);
  });
}
