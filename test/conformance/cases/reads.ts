import type { DataSource } from 'typeorm';
import { expect, test } from 'vitest';
import { A, B, errorWith } from '../../support/ids.ts';
import type { Row } from '../app.ts';
import { LOOKALIKES, ORDER_OF_A, ORDER_OF_B, overTheWire, type Stage } from '../stage.ts';
import { isDrizzle1 } from '../fixtures/drizzle-schema.ts';

const TWINS = [
  { id: A, orders: [{ id: ORDER_OF_A, customer_id: A, ref_id: A }] },
  { id: B, orders: [{ id: ORDER_OF_B, customer_id: B, ref_id: B }] },
];

export function reads(stage: Stage) {
  // Prisma has no relation joins on MariaDB or SQLite, so it never aggregates into JSON there.
  const hasJsonAggregation = !(stage.isPrisma && ['mariadb', 'sqlite'].includes(stage.server.name));

  test.each(['customersWithOrders', ...(hasJsonAggregation ? ['customersWithOrdersAsJson'] : [])])(
    '%s gives every ID as an exact string in JSON, at any depth',
    async (operation) => {
      await stage.seedTwins();
      const app = await stage.shared();
      expect(overTheWire(await app[operation]())).toMatchObject(TWINS);
    },
  );

  test('an aggregate of an ID column is an exact string in JSON', async () => {
    await stage.seedTwins();
    const app = await stage.shared();
    expect(JSON.stringify(await app.greatestCustomerId())).toContain(`"id":"${B}"`);
  });

  if (stage.orm === 'typeorm') {
    test.each(['maximum', 'minimum'])(
      '%s(), which gives a number, refuses to round an ID',
      async (method) => {
        await stage.seedTwins();
        const orders = ((await stage.shared()).orm as DataSource).getRepository('Order');
        await expect(orders[method]('id')).rejects.toEqual(errorWith('ID_PRECISION_LOST'));
        expect(await orders[method]('amount')).toBe(12);
      },
    );
  }

  test('IDs that look unchanged as numbers are exact, in a stream too', async () => {
    const ids = ['7', ...LOOKALIKES, A];
    await stage.database.sql(
      `INSERT INTO customers (id, email) VALUES ${ids.map((id) => `(${id}, '${id}')`).join()}`,
    );
    const app = await stage.shared();
    expect(overTheWire(await app.findCustomers()).map((row) => row.id)).toEqual(ids);
    if (!app.streamCustomers) return;

    const streamed: unknown[] = [];
    for await (const { id } of await app.streamCustomers()) streamed.push(id);
    expect(streamed).toEqual(ids);
  });

  test('an ID in a BIGINT that is declared as no ID is exact, or the read names the column', async () => {
    await stage.seedTwins();
    await stage.database.sql(`UPDATE orders SET amount = ${A}`);
    const app = await stage.shared();
    const reads = [
      () => app.findOrdersByRef({ equals: A }),
      async () => (await app.customersWithOrders())[0]!.orders as Row[],
    ];

    // Drizzle's fixture asks for a number there, as `drizzle-kit pull` does. Before 1.0, its SQLite columns convert nothing.
    const mustRound = stage.orm === 'drizzle' && (stage.server.dialect !== 'sqlite' || isDrizzle1);
    for (const read of reads) {
      const outcome = await read().then(
        (rows) => overTheWire(rows)[0].amount,
        (error) => error,
      );
      expect(outcome).toEqual(mustRound ? errorWith('INVALID_OPTION', 'amount') : A);
    }
  });

  test('small IDs from the days of auto-increment are strings in JSON too', async () => {
    await stage.database.sql(
      "INSERT INTO customers (id, email) VALUES (1, 'old')",
      "INSERT INTO orders (id, customer_id, label) VALUES (2, 1, 'old')",
    );
    const app = await stage.shared();
    expect(overTheWire(await app.customersWithOrders())).toMatchObject([
      { id: '1', orders: [{ id: '2', customer_id: '1', ref_id: null }] },
    ]);
  });

  test('a BIGINT that is no ID keeps the type that its ORM and driver give it', async () => {
    await stage.seedTwins();
    const app = await stage.shared();
    const [order] = await app.findOrdersByRef({ equals: A });

    const { dialect } = stage.server;
    const isBuilder = ['knex', 'kysely'].includes(stage.fixture);
    const isNumber =
      dialect === 'sqlite' || (isBuilder && dialect === 'mysql') || stage.fixture.startsWith('drizzle');
    expect(order!.amount).toBe(stage.isPrisma ? 12n : isNumber ? 12 : '12');
  });

  test('a driver set to round BIGINT gives exact IDs, or is refused with the name of the setting', async () => {
    await stage.seedTwins();
    const outcome = await stage
      .open({ roundingDriver: true })
      .then((app) => app.customersWithOrders())
      .then(
        (rows) => ({ rows: overTheWire(rows) }),
        ({ code, message }) => ({ code, message }),
      );

    const setting =
      /setTypeParser|types|bigIntAsNumber|supportBigNumbers|bigNumberStrings|typeCast|parseInt8/;
    const refused = { code: 'UNSAFE_DRIVER', message: expect.stringMatching(setting) };
    expect(outcome).toMatchObject('rows' in outcome ? { rows: TWINS } : refused);
  });

  // postgres.js has no such mode.
  if (stage.server.dialect === 'postgres' && !stage.fixture.endsWith('postgres-js')) {
    test("pg's binary mode, which garbles IDs, is refused by name before a row is stored", async () => {
      const inserting = stage
        .open({ binaryDriver: true })
        .then((app) => app.insertCustomer({ id: A, email: 'a' }));
      await expect(inserting).rejects.toEqual(errorWith('UNSAFE_DRIVER', 'binary: true'));
      expect(await stage.stored('customers')).toEqual([]);
    });
  }

  test('nothing global is patched', async () => {
    const app = await stage.shared();
    await app.insertCustomer({ email: 'a' });
    const { default: pg } = await import('pg');

    expect(() => JSON.stringify(1n)).toThrow(TypeError);
    expect(pg.types.getTypeParser(20)(A)).toBe(A);
  });
}
