import { defineConfig as plainConfig } from '@prisma/orm-postgres/config';
import plainPostgres from '@prisma/orm-postgres/runtime';
import { postgres } from '@snowlease/prisma/8';
import { emitModels, type UntypedClient } from '../../../support/prisma-8.ts';
import type { OpenApp } from './app.ts';

const MODELS = `
model Customer {
  id     snowlease.Id @id
  email  String       @unique
  name   String       @default("unnamed")
  orders Order[]

  @@map("customers")
}

model Order {
  id          snowlease.Id   @id
  customer_id snowlease.Ref
  label       String
  ref_id      snowlease.Ref?
  amount      BigInt?
  customer    Customer       @relation(fields: [customer_id], references: [id])

  @@map("orders")
}`;

/** Prisma 8 alone takes bigints, and its results are converted by hand. */
export const open: OpenApp<unknown> = async (url, ours) => {
  const emitted = ours
    ? emitModels(MODELS)
    : emitModels(MODELS.replace(/snowlease\.\w+/g, 'BigInt'), plainConfig);
  const contract = JSON.parse((await emitted).contractJson);
  const db: UntypedClient = (ours ? postgres : plainPostgres)({
    contract,
    url,
    verifyContractSignature: false,
  });
  const { Customer, Order } = db.orm.public;
  return {
    toId: ours ? String : (id) => id,
    insertOne: (order) => Order.create(order),
    insertMany: (orders) => Order.createAndCount(orders),
    async readAsJson() {
      const customers = await Customer.include('orders').all();
      return JSON.stringify(ours ? customers : withStringIds(customers));
    },
    close: () => db.close(),
  };
};

/** With the keys in the order that Prisma 8 gives them. */
const withStringIds = (customers) =>
  customers.map(({ email, id, name, orders }) => ({
    email,
    id: id.toString(),
    name,
    orders: orders.map((order) => ({
      amount: order.amount?.toString() ?? null,
      customer_id: order.customer_id.toString(),
      id: order.id.toString(),
      label: order.label,
      ref_id: order.ref_id?.toString() ?? null,
    })),
  }));
