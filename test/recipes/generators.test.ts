import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PrismaPg } from '@prisma/adapter-pg';
import { openSnowflake } from '@snowlease/core';
import { withSnowflake } from '@snowlease/drizzle';
import { drizzle } from 'drizzle-orm/node-postgres';
import { expect, onTestFinished, test } from 'vitest';
import { storeFor } from '../../tools/support/stores.ts';
import { createTables } from '../conformance/tables.ts';
import { blocksIn, ROOT, sectionOf } from '../docs/blocks.ts';
import { DrizzleKit } from '../drizzle/kit.ts';
import { databaseForTest, realServers, type TestServer } from '../support/databases.ts';
import { A } from '../support/ids.ts';
import { onPostgres, project, recipe } from './recipe.ts';

/** With the lease tables, which a generator must leave out. */
async function shop(server: TestServer) {
  const database = await databaseForTest(server);
  await database.sql(...createTables());
  await (await openSnowflake({ store: storeFor(database.url) })).close();
  return database;
}

test.each(onPostgres)('prisma-zod-generator agrees with the client on inputs and rows', async (server) => {
  const { url } = await shop(server);
  const { folder, save, run } = project();
  const conformance = readFileSync(join(ROOT, 'test/conformance/fixtures/prisma-schema.prisma'), 'utf8');
  const [ids] = blocksIn(sectionOf('prisma.md', 'IDs as strings'), 'prisma');
  save('schema.prisma', conformance + ids + recipe('prisma-zod-generator', 'prisma'));
  await run([process.execPath, join(ROOT, 'scripts/prisma-generate.mjs'), 'schema.prisma']);
  const load = (path: string) => import(join(folder, 'generated', path));

  const prisma = new (await load('postgresql/client.ts')).PrismaClient({ adapter: new PrismaPg(url) });
  onTestFinished(() => prisma.$disconnect());
  const { OrderCreateOneSchema } = await load('zod/schemas/createOneOrder.schema.ts');
  const { OrderFindManySchema } = await load('zod/schemas/findManyOrder.schema.ts');
  const { OrderCreateResultSchema } = await load('zod/schemas/results/index.ts');
  await prisma.customer.create({ data: { id: A, email: 'a' } });

  const data = { customer_id: A, ref_id: A, label: 'x', amount: 5n };
  const order = await prisma.order.create(OrderCreateOneSchema.parse({ data }));
  expect(OrderCreateResultSchema.parse(order)).toEqual({ ...data, id: expect.stringMatching(/^\d{17,}$/) });
  const where = { id: { in: [order.id], not: { equals: A } }, amount: { gt: 1n } };
  expect(await prisma.order.findMany(OrderFindManySchema.parse({ where }))).toEqual([order]);
  for (const bad of [{ ref_id: Number(A) }, { ref_id: BigInt(A) }, { amount: '5' }]) {
    expect(OrderCreateOneSchema.safeParse({ data: { ...data, ...bad } }).success).toBe(false);
  }
});

// On MariaDB it also marks every nullable column as generated, with or without the recipe.
test.each(realServers.filter(({ name }) => name !== 'mariadb'))(
  'kysely-codegen on $name types IDs as strings, and nothing else anew',
  async (server) => {
    const { url } = await shop(server);
    const { folder, saveScript, run } = project();
    saveScript('kysely-codegen');
    await run(['kysely-codegen'], { DATABASE_URL: url });

    const types = readFileSync(join(folder, 'db.d.ts'), 'utf8');
    expect(/interface Orders \{([^}]*)\}/.exec(types)![1]!.trim().split(/\n\s*/)).toEqual([
      `amount: ${server.dialect === 'mysql' ? 'number' : 'Int8'} | null;`,
      'customer_id: string;',
      'id: Generated<string>;',
      'label: string;',
      'ref_id: string | null;',
    ]);
    expect(types).not.toMatch(/snowlease/i);
  },
);

test.each(onPostgres)('the schema that drizzle-kit pulls fills and reads IDs', async (server) => {
  const database = await shop(server);
  const { folder, saveScript, run } = project();
  await new DrizzleKit(folder, database).run('pull');
  await run([process.execPath, saveScript('drizzle-kit pull')]);

  const { customers, orders, ...others } = await import(join(folder, 'schema.ts'));
  const db = withSnowflake(drizzle(database.url));
  onTestFinished(() => db.$client.end());
  await db.insert(customers).values({ id: A, email: 'a' });
  await db.insert(orders).values({ customerId: A, refId: A, label: 'x', amount: 5 });
  const [stored] = await database.sql('SELECT id FROM orders');
  expect(await db.select().from(orders)).toEqual([
    { id: stored!.id, customerId: A, refId: A, label: 'x', amount: 5 },
  ]);
  expect(others).toEqual({});
});
