import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import {
  defineConfig as prismaConfig,
  postgres15,
  postgresDriver,
  prisma7Schema,
} from '@prisma/orm-postgres/config';
import { installSql } from '@snowlease/core';
import { defineConfig } from '@snowlease/prisma/8/config';
import { describe, expect, test } from 'vitest';
import { emit, emitModels } from '../../tools/support/prisma-8.ts';
import { GENERATED, ROOT } from '../docs/blocks.ts';
import { save } from '../plan/services/service.ts';
import { folderForTest } from '../plan/tools.ts';
import { databaseForTest, realServers } from '../support/databases.ts';
import { emptyFolder } from '../support/folders.ts';
import { errorWith } from '../support/ids.ts';
import { connect, control, SHOP } from './shop.ts';

const withReference = (type: string) => `
model Customer {
  id     snowlease.Id @id
  orders Order[]
}
model Order {
  id         snowlease.Id @id
  customerId ${type}
  customer   Customer @relation(fields: [customerId], references: [id])
}`;

const PRISMA_7 = `datasource db {
  provider = "postgresql"
}
model Customer {
  id BigInt @id /// @snowflake
}`;
const requiredCapabilities = [...postgres15, ...postgresDriver];

test.each(['BigInt', 'BigInt(as: number)', 'snowlease.Id'])(
  'a foreign key of type %s is refused',
  async (type) => {
    await expect(emitModels(withReference(type))).rejects.toThrow(
      /Order.customerId refers to Customer.id.*snowlease.Ref/,
    );
  },
);

test('a key that would change at each update is refused', async () => {
  await expect(emitModels('model A {\n  id snowlease.Id @id @onUpdate(snowflake())\n}')).rejects.toThrow(
    'A.id cannot get a new ID',
  );
});

test("Prisma 7's mark is refused in either version's schema, in a file or a folder", async () => {
  const folder = emptyFolder();
  const file = save(folder, 'schema.prisma', PRISMA_7);
  for (const path of [file, folder]) {
    const contract = prisma7Schema(path, { requiredCapabilities });
    await expect(emit(defineConfig({ contract }))).rejects.toThrow("Line 5 has Prisma 7's mark");
  }
  const models = 'model A {\n  id snowlease.Id @id\n  /// @snowflake\n  of BigInt\n}';
  await expect(emitModels(models)).rejects.toThrow("Prisma 7's mark");
});

test("the client refuses a contract that Prisma's own configuration made from such a schema", async () => {
  const contract = prisma7Schema(save(emptyFolder(), 'schema.prisma', PRISMA_7), { requiredCapabilities });
  const emitted = await emit(prismaConfig({ contract }));
  expect(() => connect({}, emitted)).toThrow(errorWith('INVALID_OPTION', '/// @snowflake'));
});

describe.each(realServers.filter(({ name }) => name === 'postgres'))('on $name', (server) => {
  test.each([
    ['', {}],
    ['namespace: "shop", leaseSchema: "ids"', { namespace: 'shop', leaseSchema: 'ids' }],
  ])('with databaseMints(%s), raw SQL gets an ID too, and there is no drift', async (text, where) => {
    const database = await databaseForTest(server);
    await database.sql(...installSql('postgres', where));
    const emitted = await emitModels(
      `model Note {\n  id snowlease.Id @id @default(databaseMints(${text}))\n}`,
    );
    const tables = await control(database.url, emitted);
    await tables.init();

    const { Note } = connect({ url: database.url, snowlease: where }, emitted).orm.public;
    const rows = [
      ...(await database.sql('INSERT INTO "Note" DEFAULT VALUES RETURNING id')),
      await Note.create({}),
    ];
    expect(rows).toEqual(Array(2).fill({ id: expect.stringMatching(/^\d{17,}$/) }));
    expect(await tables.verify()).toMatchObject({ ok: true });
  });
});

test('IDs are strings in the types, and a key is optional in an insert', async () => {
  const folder = folderForTest(GENERATED);
  save(folder, 'contract.d.ts', SHOP.contractDts);
  save(
    folder,
    'tsconfig.json',
    JSON.stringify({
      compilerOptions: { strict: true, module: 'nodenext', skipLibCheck: true, noEmit: true },
    }),
  );
  save(
    folder,
    'types.ts',
    `import { postgres } from '@snowlease/prisma/8';
    import { expectTypeOf } from 'vitest';
    import type { Contract } from './contract.js';
    declare const contract: Contract;
    const db = postgres({ contract, url: '', snowlease: { shardFrom: { Order: 'customerId' } } });
    const { Customer, Order } = db.orm.public;

    expectTypeOf((await Order.create({ customerId: '1' })).id).toEqualTypeOf<string>();
    const [customer] = await Customer.where((each) => each.id.gt('1')).include('orders').all();
    expectTypeOf(customer!.orders[0]!.refId).toEqualTypeOf<string | null>();
    expectTypeOf((await Order.aggregate((all) => ({ id: all.max('id') }))).id).toEqualTypeOf<string | null>();
    expectTypeOf((await db.query(db.sql.public.orders.select('id').build()))[0]!.id).toEqualTypeOf<string>();
    // @ts-expect-error a number may have lost digits
    await Order.create({ customerId: 1 });
    // @ts-expect-error a reference is not filled
    await Order.create({});
    // @ts-expect-error
    postgres({ contract, url: '', snowlease: { workerID: 1 } });`,
  );
  const tsc = [join(ROOT, 'node_modules/typescript/bin/tsc'), '-p', folder];
  expect((await promisify(execFile)(process.execPath, tsc).catch((error) => error)).stdout).toBe('');
});
