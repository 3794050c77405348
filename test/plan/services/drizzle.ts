import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withSnowflake } from '@snowlease/drizzle';
import { desc } from 'drizzle-orm';
import * as onMysql from 'drizzle-orm/mysql2';
import * as onPg from 'drizzle-orm/node-postgres';
import { mysqlPool, pgPool } from '../../conformance/fixtures/clients.ts';
import { DrizzleKit } from '../../drizzle/kit.ts';
import { linesOf, save, type Application, type Context, type Version } from './service.ts';

export function drizzle({ database, folder, blocks }: Context): Application {
  const { url, dialect } = database;
  const isPostgres = dialect === 'postgres';
  const kit = new DrizzleKit(folder, database);
  let snapshot: Version = 0;
  let migrated = 0;

  function schemaOf(version: Version): string {
    const key = "id: core.serial('id').primaryKey(),";
    const reference = isPostgres
      ? "integer('customer_id')"
      : "bigint('customer_id', { mode: 'number', unsigned: true })";
    const before = `// customers\n${key}\n// orders\n${key}\ncustomer_id: core.${reference}.notNull(),`;
    const wide = version === 0 ? before : blocks(2, 'ts')[0]!;
    const linesFor = (table: string) =>
      version === 4
        ? linesOf(wide, table).replace(/^id:.*/m, () => linesOf(blocks(4, 'ts')[1]!, table))
        : linesOf(wide, table);
    const short = isPostgres ? 'pg' : 'mysql';
    return `
      import { snowflake, snowflakeRef } from '@snowlease/drizzle/${short}';
      import { sql } from 'drizzle-orm';
      import * as core from 'drizzle-orm/${short}-core';
      export const customers = core.${short}Table('customers', { ${linesFor('customers')} name: core.text() });
      export const orders = core.${short}Table('orders', { ${linesFor('orders')} label: core.text() }, (own) => [
        core.foreignKey({ name: 'of_customer', columns: [own.customer_id], foreignColumns: [customers.id] }),
      ]);`;
  }

  return {
    async createSchema() {
      // MariaDB refuses the `serial AUTO_INCREMENT` that drizzle-kit writes.
      await kit.generate(schemaOf(0), (written) =>
        written.replaceAll('serial AUTO_INCREMENT', 'bigint unsigned AUTO_INCREMENT'),
      );
      await kit.run('migrate');
    },

    async start(version) {
      const { customers, orders } = await import(save(folder, `schema-${version}.ts`, schemaOf(version)));
      const client = (isPostgres ? pgPool : mysqlPool)(url, { url, dialect, poolSize: 2 });
      const db = (isPostgres ? onPg : (onMysql as unknown as typeof onPg)).drizzle({
        client: client as never,
      });
      const { options } = version === 4 ? await import(save(folder, 'options.ts', blocks(4, 'ts')[0]!)) : {};
      if (version > 0) withSnowflake(db, options);

      async function addCustomer(tx, name: string) {
        const insert = tx.insert(customers).values({ name });
        if (isPostgres) return (await insert.returning())[0].id;
        return version === 2 ? String((await insert)[0].insertId) : (await insert.$returningId())[0].id;
      }
      return {
        signUp: (names) =>
          db.transaction(async (tx) => {
            for (const name of names)
              await tx.insert(orders).values({ customer_id: await addCustomer(tx, name), label: name });
          }),
        async reorder() {
          const newest = await db.select().from(customers).orderBy(desc(customers.id)).limit(3);
          await db.insert(orders).values(newest.map(({ id, name }) => ({ customer_id: id, label: name })));
          return newest.length;
        },
        close: () => new Promise<void>((resolve) => client.end(() => resolve())),
      };
    },

    async migrate(migrations) {
      await kit.generate(
        schemaOf(snapshot),
        () => readFileSync(join(migrations, 'migration.sql'), 'utf8'),
        '--custom',
      );
      migrated++;
      await kit.run('migrate');
    },

    /** `generate` compares with a snapshot, which the plan says to update. `push` compares with the database. */
    async drift(version) {
      if (version !== snapshot) await kit.generate(schemaOf((snapshot = version)), () => 'SELECT 1;');
      // The plan allows a push only at the end, and drizzle-kit cannot read MariaDB's catalog.
      const isMariadb = JSON.stringify(await database.sql('SELECT version()')).includes('MariaDB');
      return migrated === 3 && !isMariadb ? kit.push(schemaOf(version)) : undefined;
    },
  };
}
