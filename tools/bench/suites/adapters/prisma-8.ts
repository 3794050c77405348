import { defineConfig as plainConfig } from '@prisma/orm-postgres/config';
import plainPostgres from '@prisma/orm-postgres/runtime';
import { postgres } from '@snowlease/prisma/8';
import { emitModels, type UntypedClient } from '../../../support/prisma-8.ts';
import { withStringIds, type OpenApp } from './app.ts';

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
