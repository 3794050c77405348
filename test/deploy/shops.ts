// The same few operations through each ORM, on the conformance suite's tables.
import * as forDrizzle from '@snowlease/drizzle';
import * as forKysely from '@snowlease/kysely';
import { eq } from 'drizzle-orm';
import { Kysely, type Dialect, type Generated } from 'kysely';
import { schemaFor } from '../conformance/fixtures/drizzle-schema.ts';

export type DialectName = 'postgres' | 'mysql' | 'sqlite';

export interface Shop {
  /** Resolves to the ID that the ORM reports. */
  insert(email: string): Promise<string>;
  find(id: string): Promise<{ id: string; email: string }[]>;
  transaction(work: (inside: Shop) => Promise<unknown>): Promise<unknown>;
}

export function drizzleShop(stock, dialect: DialectName, options = {}) {
  const { customers } = schemaFor({ dialect });
  const on = (db): Shop => ({
    async insert(email) {
      const insert = db.insert(customers).values({ email });
      const [{ id }] = await (dialect === 'mysql' ? insert.$returningId() : insert.returning());
      return id;
    },
    find: async (id) =>
      db.select({ id: customers.id, email: customers.email }).from(customers).where(eq(customers.id, id)),
    transaction: (work) => db.transaction((tx) => work(on(tx))),
  });
  const db = forDrizzle.withSnowflake(stock, options);
  return { ...on(db), db };
}

export function kyselyShop(stock: object, dialect: DialectName, options = {}): Shop {
  const on = (db: Kysely<{ customers: { id: Generated<string>; email: string } }>): Shop => ({
    async insert(email) {
      const insert = db.insertInto('customers').values({ email });
      if (dialect === 'mysql') return String((await insert.executeTakeFirstOrThrow()).insertId);
      return (await insert.returning('id').executeTakeFirstOrThrow()).id;
    },
    find: (id) => db.selectFrom('customers').select(['id', 'email']).where('id', '=', id).execute(),
    transaction: (work) => db.transaction().execute((tx) => work(on(tx))),
  });
  return on(
    new Kysely({ dialect: forKysely.withSnowflake(stock as Dialect, { tables: ['customers'], ...options }) }),
  );
}

/** `prisma` has the extension. */
export function prismaShop(prisma): Shop {
  return {
    insert: async (email) =>
      String((await prisma.customer.create({ data: { email }, select: { id: true } })).id),
    async find(id) {
      const rows = await prisma.customer.findMany({ where: { id } });
      return rows.map((row) => ({ id: String(row.id), email: row.email }));
    },
    transaction: (work) =>
      prisma.$transaction((tx) => work(prismaShop(tx)), { timeout: 60_000, maxWait: 60_000 }),
  };
}
