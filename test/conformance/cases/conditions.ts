import { describe, expect, test } from 'vitest';
import { A, B, digitsOf } from '../../support/ids.ts';
import { ORDER_OF_A, ORDER_OF_B, type Stage } from '../stage.ts';

const MATCHING_A_ALONE = {
  'a string': { equals: A },
  'a bigint': { equals: BigInt(A) },
  'a list of strings': { in: [A, '5'] },
  'a list of bigints': { in: [BigInt(A), 5n] },
  // MySQL compares a list of mixed types as doubles.
  'a list of a string and a small number': { in: [A, 1] },
};

export function conditions(stage: Stage) {
  describe.each(Object.entries(MATCHING_A_ALONE))('with A given as %s', (_, condition) => {
    test('a find matches A alone: by key, by an unindexed column, and through a relation', async () => {
      await stage.seedTwins();
      const app = await stage.shared();

      expect(digitsOf(await app.findCustomers(condition))).toEqual([A]);
      expect(digitsOf(await app.findOrdersByRef(condition))).toEqual([ORDER_OF_A]);
      expect(digitsOf(await app.findOrdersOfCustomers(condition))).toEqual([ORDER_OF_A]);
    });

    test('an update and a delete touch A alone', async () => {
      await stage.seedTwins();
      const app = await stage.shared();

      await app.renameCustomers(condition, 'renamed');
      expect((await stage.stored('customers')).map((row) => row.name)).toEqual(['renamed', 'unnamed']);
      await app.deleteOrdersByRef(condition);
      expect(digitsOf(await stage.stored('orders'))).toEqual([ORDER_OF_B]);
      await app.deleteCustomers(condition);
      expect(digitsOf(await stage.stored('customers'))).toEqual([B]);
    });
  });

  test('a list that holds null never deletes B', async () => {
    await stage.seedTwins();
    const app = await stage.shared();
    // Prisma 7 refuses a null in a list, which is as safe.
    const deleted = await app.deleteOrdersByRef({ in: [A, null] }).then(
      () => true,
      () => false,
    );

    expect(deleted).toBe(!stage.isPrisma || stage.fixture === 'prisma-8');
    expect(digitsOf(await stage.stored('orders'))).toEqual(deleted ? [ORDER_OF_B] : [ORDER_OF_A, ORDER_OF_B]);
  });

  test('greater than A is B', async () => {
    await stage.seedTwins();
    const app = await stage.shared();
    expect(digitsOf(await app.findCustomers({ greaterThan: A }))).toEqual([B]);
    expect(digitsOf(await app.findOrdersByRef({ greaterThan: BigInt(A) }))).toEqual([ORDER_OF_B]);
  });

  test.each([-1, '-1', -1n, ' -1\r\n', '-9223372036854775808'])(
    '%o is before every ID as a cursor, and matches no row as a key or in a list',
    async (none) => {
      await stage.seedTwins();
      const app = await stage.shared();

      expect(digitsOf(await app.findCustomers({ greaterThan: none }))).toEqual([A, B]);
      expect(await app.findCustomers({ equals: none })).toEqual([]);
      expect(await app.findOrdersOfCustomers({ in: [none] })).toEqual([]);
      expect(digitsOf(await app.findOrdersByRef({ in: [none, A] }))).toEqual([ORDER_OF_A]);
      await app.renameCustomers({ equals: none }, 'renamed');
      await app.deleteCustomers({ in: [none] });
      expect((await stage.stored('customers')).map((row) => row.name)).toEqual(['unnamed', 'unnamed']);
    },
  );

  test('a search by ID or by text gives the text column the text as it was typed', async () => {
    await stage.database.sql(
      `INSERT INTO customers (id, email) VALUES (7, 'seven'), (${A}, '007'), (${B}, '7')`,
    );
    const app = await stage.shared();
    expect(digitsOf(await app.searchCustomers('007'))).toEqual(['7', A]);
    expect(digitsOf(await app.searchCustomers('7'))).toEqual(['7', B]);
  });

  // Prisma has no expressions.
  if (!stage.isPrisma)
    test('text that is built from an ID is compared as text', async () => {
      await stage.seedTwins();
      const app = await stage.shared();
      expect(digitsOf(await app.findOrdersByNumber!(`INV-${ORDER_OF_B}`))).toEqual([ORDER_OF_B]);
      expect(await app.findOrdersByNumber!('INV-5')).toEqual([]);
    });

  test('an update writes every digit of an ID column, or clears it', async () => {
    await stage.seedTwins();
    const app = await stage.shared();
    await app.setOrderRef(ORDER_OF_A, BigInt(B));
    await app.setOrderRef(BigInt(ORDER_OF_B), null);
    expect((await stage.stored('orders')).map((row) => row.ref_id)).toEqual([B, null]);
  });
}
