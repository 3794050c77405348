import { layouts } from '@snowlease/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { countingSource, warningsWith } from '../conformance/stage.ts';
import { databaseForTest } from '../support/databases.ts';
import { A, errorWith } from '../support/ids.ts';
import { realTargets } from './setup.ts';

const AS_NUMBER = { to: (value) => value, from: (value) => Number(value) };

describe.each(realTargets)('$title', ({ typeorm, adapter, server }) => {
  /** An order's `owner` leads to `customers.id` through a table that has no entity. Its `copy` has no foreign key. */
  async function shop(ownerId: string, copy: string) {
    const database = await databaseForTest(server);
    await database.sql(
      'CREATE TABLE customers (id BIGINT PRIMARY KEY)',
      'CREATE TABLE profiles (id BIGINT PRIMARY KEY, FOREIGN KEY (id) REFERENCES customers (id))',
      'CREATE TABLE orders (id INT PRIMARY KEY, owner BIGINT, copy BIGINT, FOREIGN KEY (owner) REFERENCES profiles (id))',
      `INSERT INTO customers VALUES (${ownerId})`,
      `INSERT INTO profiles VALUES (${ownerId})`,
      `INSERT INTO orders VALUES (1, ${ownerId}, ${copy})`,
    );
    return async (columns: object, options = {}) => {
      const entities = [
        { name: 'Customer', tableName: 'customers', columns: { id: adapter.snowflakeColumn() } },
        { name: 'Order', tableName: 'orders', columns: { id: { type: Number, primary: true }, ...columns } },
      ].map((schema) => new typeorm.EntitySchema<object>(schema));
      const dataSource = new typeorm.DataSource({ type: server.dialect, url: database.url, entities });
      onTestFinished(() => (dataSource.isInitialized ? dataSource.destroy() : undefined));
      return (await adapter.withSnowflake(dataSource, options).initialize()).getRepository('Order');
    };
  }

  test('a number over a foreign key that holds an ID is refused at start-up, and the remedy works', async () => {
    const start = await shop(A, '0');
    for (const column of [{ type: Number }, { type: 'bigint', transformer: AS_NUMBER }]) {
      await expect(start({ customerId: { name: 'owner', ...column } })).rejects.toEqual(
        errorWith('INVALID_OPTION', 'Order.customerId as a JavaScript number'),
      );
    }
    const exact = { type: 'bigint', transformer: { ...AS_NUMBER, from: BigInt } };
    expect(await (await start({ owner: exact })).find()).toEqual([{ id: 1, owner: BigInt(A) }]);
    expect(await (await start({ owner: adapter.snowflakeReference() })).find()).toEqual([
      { id: 1, owner: A },
    ]);
  });

  test('one that holds small values goes on working, with a warning if new IDs will be large', async () => {
    const start = await shop('7', '8');
    const warnings = warningsWith('modelRounds');
    for (const options of [{ layout: layouts.safeInteger }, { ids: countingSource() }, {}]) {
      expect(warnings()).toEqual([]);
      const orders = await start({ owner: { type: Number }, copy: { type: Number } }, options);
      expect(await orders.find()).toEqual([{ id: 1, owner: 7, copy: 8 }]);
    }
    expect(warnings()).toEqual([expect.stringMatching(/^Order.owner refers to a Snowflake key/)]);
  });

  test('with no foreign key, the read that would round fails, unless a transformer asks for it', async () => {
    const start = await shop('7', A);
    await expect((await start({ copy: { type: Number } })).find()).rejects.toEqual(
      errorWith('INVALID_OPTION', 'Order.copy as a JavaScript number'),
    );
    const orders = await start({ copy: { type: 'bigint', transformer: AS_NUMBER } });
    expect(await orders.find()).toEqual([{ id: 1, copy: Number(A) }]);
  });
});
