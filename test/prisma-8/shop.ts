import { createPostgresControlClient } from '@prisma/orm-postgres/control';
import { postgres } from '@snowlease/prisma/8';
import { defineConfig } from '@snowlease/prisma/8/config';
import { onTestFinished } from 'vitest';
import { emitModels, type UntypedClient } from '../../tools/support/prisma-8.ts';
import { emptyFolder } from '../support/folders.ts';

export const SHOP = await emitModels(`
model Customer {
  id     snowlease.Id @id
  email  String       @unique
  note   String?
  orders Order[]
}

model Order {
  id         snowlease.Id   @id
  customerId snowlease.Ref  @map("customer_id")
  refId      snowlease.Ref?
  note       Jsonb?
  customer   Customer       @relation(fields: [customerId], references: [id])
  tags       Tag[]

  @@map("orders")
}

model Tag {
  id     snowlease.Id @id
  name   String       @unique
  orders Order[]
}

model OrderTag {
  orderId snowlease.Ref
  tagId   snowlease.Ref
  order   Order         @relation(fields: [orderId], references: [id])
  tag     Tag           @relation(fields: [tagId], references: [id])

  @@id([orderId, tagId])
}

model Task {
  id   snowlease.Id @id
  type String

  @@discriminator(type)
}

model Feature {
  priority Int

  @@base(Task, "feature")
  @@map("features")
}`);

/** What `prisma db init` and `prisma db verify` do. `verify` gives the differences. */
export async function control(url: string, { contractJson }: { contractJson: string }) {
  const client = createPostgresControlClient({
    extensions: defineConfig({ contract: 'a.prisma' }).extensions,
  });
  const contract = JSON.parse(contractJson);
  await client.connect(url);
  onTestFinished(() => client.close());
  return {
    async init() {
      const invocation = { binName: 'prisma' } as never;
      (await client.dbInit({ contract, mode: 'apply', migrationsDir: emptyFolder(), invocation })).assertOk();
    },
    verify: () => client.schemaVerify({ contract, strict: true }),
  };
}

/** A client that is closed when the test ends. */
export function connect(settings: object, { contractJson } = SHOP): UntypedClient {
  const db = postgres({ contract: JSON.parse(contractJson), ...settings });
  onTestFinished(() => db.close());
  return db;
}
