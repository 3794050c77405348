import { decodeId } from '@snowlease/core';
import { expect, test } from 'vitest';
import { A, B, digitsOf, errorWith, expectIncreasing } from '../../support/ids.ts';
import { countingSource, customers, LOOKALIKES, overTheWire, type Stage } from '../stage.ts';
import { tapWire } from '../wire.ts';

export function writes(stage: Stage) {
  test('an insert gets an ID of the leased node, the same in the result, the table and the JSON', async () => {
    const app = await stage.open();
    const before = Date.now();
    const row = await app.insertCustomer({ email: 'a' });

    const [stored] = await stage.stored('customers');
    expect(row.id).toBe(stage.fixture === 'prisma' ? BigInt(stored!.id!) : stored!.id);
    expect(overTheWire(row).id).toBe(stored!.id);
    const { node, timestamp } = decodeId(row.id);
    expect((await stage.heldNodes()).map((lease) => lease.node)).toEqual([node]);
    expect(timestamp).toBeGreaterThanOrEqual(before);
    expect(timestamp).toBeLessThanOrEqual(Date.now());
  });

  test('a bulk insert takes one batch, for just the rows that lack an ID', async () => {
    const ids = countingSource();
    const app = await stage.open({ options: { ids } });
    await app.insertCustomers([{ email: 'x' }, { id: '7', email: 'y' }, { email: 'z' }]);

    expect(ids.batches).toEqual([2]);
    expect(await stage.stored('customers')).toMatchObject([
      { id: '7', email: 'y' },
      { id: A, email: 'x' },
      { id: B, email: 'z' },
    ]);
  });

  test('rows given in descending order of ID each keep their own', async () => {
    const app = await stage.shared();
    const given = [
      { id: B, email: 'b' },
      { id: A, email: 'a' },
    ];
    const returned = await app.insertCustomers(given);

    expect(await stage.stored('customers')).toMatchObject(given.toReversed());
    expect(digitsOf(returned ?? given)).toEqual([B, A]);
  });

  test.each([
    ['string', A],
    ['bigint', BigInt(A)],
    ['string with spaces around it', ` ${A}\r\n`],
  ])('an ID and a foreign key supplied as a %s are kept', async (_, id) => {
    const app = await stage.shared();
    const customer = await app.insertCustomer({ id, email: 'a' });
    const order = await app.insertOrder({ customer_id: id, ref_id: id, label: 'x' });

    expect(overTheWire(customer).id).toBe(A);
    expect(await stage.stored('orders')).toMatchObject([{ id: String(order.id), customer_id: A, ref_id: A }]);
  });

  test('an ID column that is not a key stays empty', async () => {
    const app = await stage.shared();
    const customer = await app.insertCustomer({ email: 'a' });
    await app.insertOrder({ customer_id: customer.id, label: 'x' });
    expect(await stage.stored('orders')).toMatchObject([{ customer_id: String(customer.id), ref_id: null }]);
  });

  test('an upsert that meets no row stores the ID that it returns', async () => {
    const app = await stage.shared();
    const row = await app.upsertCustomer({ email: 'a', name: 'first' });
    expect(await stage.stored('customers')).toEqual([{ id: String(row.id), email: 'a', name: 'first' }]);
  });

  test("an upsert that meets a row keeps that row's ID and returns it, however often it is repeated", async () => {
    await stage.seedTwins();
    const app = await stage.shared();
    const values = { email: 'b', name: 'changed' };

    expect(overTheWire(await app.upsertCustomer(values)).id).toBe(B);
    expect(overTheWire(await app.upsertCustomer(values)).id).toBe(B);
    expect(await stage.stored('customers')).toEqual([
      { id: A, email: 'a', name: 'unnamed' },
      { id: B, email: 'b', name: 'changed' },
    ]);
  });

  test.each(LOOKALIKES)(
    'an upsert that meets %s, which looks unchanged as a number, returns it',
    async (id) => {
      await stage.database.sql(`INSERT INTO customers (id, email) VALUES (${id}, 'a')`);
      const app = await stage.shared();
      expect(overTheWire(await app.upsertCustomer({ email: 'a', name: 'changed' })).id).toBe(id);
    },
  );

  if (['typeorm', 'knex'].includes(stage.orm))
    test('an upsert of several rows returns the stored IDs, read with no clause that TiDB refuses', async () => {
      await stage.seedTwins();
      const app = await stage.shared();
      const returned = await app.upsertCustomers!(
        ['b', 'new', 'a'].map((email) => ({ email, name: 'changed' })),
      );

      const added = (await stage.stored('customers')).find(({ email }) => email === 'new')!;
      expect(digitsOf(returned)).toEqual([B, added.id, A]);
      if (stage.server.dialect !== 'mysql') return;
      const readsBack = stage.statements.filter((sql) => /^\(?select/i.test(sql));
      expect(readsBack).not.toEqual([]);
      expect(readsBack.join()).not.toMatch(/lock in share mode|for share/i);
    });

  // Prisma cannot skip duplicates on SQLite.
  if (!(stage.isPrisma && stage.server.dialect === 'sqlite'))
    test('one object that is changed and inserted three times, ignoring conflicts, makes three rows', async () => {
      const app = await stage.shared();
      const values = { email: '' };
      for (values.email of ['a', 'b', 'c', 'a']) await app.insertCustomerIgnoring!(values);
      expect(await stage.stored('customers')).toMatchObject([{ email: 'a' }, { email: 'b' }, { email: 'c' }]);
    });

  if (stage.server.dialect === 'mysql' && ['typeorm', 'kysely', 'drizzle'].includes(stage.orm))
    test('an ignoring insert from a select, which would store the ID 0, is refused', async ({ skip }) => {
      await stage.seedTwins();
      await stage.database.sql('DELETE FROM notes');
      const app = await stage.shared();
      if (!app.copyEmailsIgnoring) skip('This version of the ORM cannot build one.');

      await expect(app.copyEmailsIgnoring!()).rejects.toEqual(errorWith('UNSUPPORTED', 'notes'));
      expect(await stage.stored('notes')).toEqual([]);
    });

  test('an upsert that updates only the ID keeps the stored one, and changes nothing else', async () => {
    await stage.seedTwins();
    const before = await stage.stored('customers');
    const app = await stage.shared();

    expect(overTheWire(await app.upsertIdAlone({ email: 'b', name: 'changed' })).id).toBe(B);
    expect(await stage.stored('customers')).toEqual(before);
  });

  test("an upsert that updates only the ID still gets the server's error for text that is too long", async () => {
    const app = await stage.shared();
    await expect(app.upsertIdAlone({ email: 'a', name: 'x'.repeat(101) })).rejects.toThrow(/too long/);
    expect(await stage.stored('customers')).toEqual([]);
  });

  test('inserts that start together get different IDs from one lease', async () => {
    const app = await stage.open({ poolSize: stage.server.name === 'pglite' ? 1 : 5 });
    const rows = await Promise.all(customers(20).map((values) => app.insertCustomer(values)));

    const stored = digitsOf(await stage.stored('customers'));
    expectIncreasing(stored);
    expect(digitsOf(rows).sort()).toEqual(stored);
    expect(await stage.heldNodes()).toHaveLength(1);
  });

  test('an insert sends no more statements than one with a ready-made ID', async () => {
    const { statements } = stage;
    const app = await stage.shared();
    const statementsOf = async (values) => {
      statements.length = 0;
      await app.insertCustomer(values);
      return statements.length;
    };
    await app.insertCustomer({ email: 'warm-up' });

    const readyMade = await statementsOf({ id: A, email: 'a' });
    expect(await statementsOf({ email: 'b' })).toBeLessThanOrEqual(readyMade);
    expect(statements.join()).toMatch(/insert/i);
  });

  // SQLite has no wire to tap.
  if (stage.server.dialect !== 'sqlite')
    test('once the lease is taken, inserts send nothing about it on any connection', async () => {
      const wire = await tapWire(stage.database.url);
      const app = await stage.open({ url: wire.url, options: { namespace: 'tapped' } });
      let count = 0;
      const sentBy = async (inserts: number) => {
        wire.take();
        while (inserts-- > 0) await app.insertCustomer({ email: `c${count++}` });
        return wire.take();
      };

      expect(await sentBy(1)).toContain('snowlease_worker');
      // A renewal, which a timer starts, may fall into one round.
      await expect.poll(() => sentBy(10)).toMatch(/^(?![^]*snowlease_)[^]*c\d/);
    });

  test('a raw insert with no ID fails, and stores nothing', async () => {
    const app = await stage.shared();
    const ignoring = stage.server.dialect === 'mysql' ? 'IGNORE' : '';
    await expect(app.raw("INSERT INTO customers (email) VALUES ('a')")).rejects.toThrow(/id/);
    // With IGNORE, MySQL would store 0 if the CHECK were not there.
    await app.raw(`INSERT ${ignoring} INTO customers (email) SELECT 'b'`).catch(() => {});
    expect(await stage.stored('customers')).toEqual([]);
  });
}
