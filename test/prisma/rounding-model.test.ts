import { snowflake } from '@snowlease/prisma';
import { expect, onTestFinished, test } from 'vitest';
import { warningsWith } from '../conformance/stage.ts';
import { databaseForTest, realServers } from '../support/databases.ts';
import { A, errorWith } from '../support/ids.ts';
import { adapterFor } from './blog.ts';
import { PrismaClient as MysqlClient } from './rounding-model/generated/mysql/client.ts';
import { PrismaClient } from './rounding-model/generated/postgresql/client.ts';

test.each(realServers)(
  'on $name, an Int or a Float over a foreign key gets a warning, and is refused once it holds an ID',
  async (server) => {
    const database = await databaseForTest(server);
    const toCustomer = (column: string) => `FOREIGN KEY (${column}) REFERENCES customers (key_id)`;
    await database.sql(
      'CREATE TABLE customers (key_id BIGINT PRIMARY KEY)',
      `CREATE TABLE orders (id INT PRIMARY KEY, customer_id BIGINT, payer BIGINT,
         ${toCustomer('customer_id')}, ${toCustomer('payer')})`,
      `INSERT INTO customers VALUES (7), (${A})`,
      'INSERT INTO orders VALUES (1, 7, 7)',
    );
    const warnings = warningsWith('modelRounds');
    const Client = (server.dialect === 'mysql' ? MysqlClient : PrismaClient) as typeof PrismaClient;
    const prisma = new Client({ adapter: adapterFor(database.url) }).$extends(snowflake());
    onTestFinished(() => prisma.$disconnect());

    for (const _ of ['first', 'second']) {
      expect(await prisma.order.findMany()).toEqual([{ id: 1, customerId: 7, payer: 7 }]);
    }
    expect(warnings().map((message) => message.split(' ')[0])).toEqual(['Order.customerId', 'Order.payer']);

    for (const [column, field] of [
      ['payer', 'payer'],
      ['customer_id', 'customerId'],
    ]) {
      await prisma.$disconnect();
      await database.sql(`UPDATE orders SET ${column} = ${A}`);
      const refusal = errorWith('INVALID_OPTION', `Order.${field} as a JavaScript number`);
      await expect(prisma.$transaction((tx) => tx.customer.count())).rejects.toEqual(refusal);
      await expect(prisma.order.findMany()).rejects.toEqual(refusal);
    }
  },
);
