import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { withSnowflake } from '@snowlease/kysely';
import * as stock from 'kysely';
import { mysqlPool, pgPool } from '../../conformance/fixtures/clients.ts';
import { migrationModule } from '../../kysely/shop.ts';
import { save, type Application, type Context } from './service.ts';

export function kysely({ database, folder, blocks }: Context): Application {
  const { url, dialect } = database;
  const isPostgres = dialect === 'postgres';
  const newDialect = () =>
    isPostgres
      ? new stock.PostgresDialect({ pool: pgPool(url, { url, dialect, poolSize: 2 }) })
      : new stock.MysqlDialect({ pool: mysqlPool(url, { url, dialect, poolSize: 2 }) as never });

  return {
    async createSchema() {
      const key = isPostgres ? 'SERIAL' : 'INT AUTO_INCREMENT';
      await database.sql(
        `CREATE TABLE customers (id ${key} PRIMARY KEY, name VARCHAR(255))`,
        `CREATE TABLE orders (id ${key} PRIMARY KEY, customer_id INT NOT NULL, label VARCHAR(255),
           FOREIGN KEY (customer_id) REFERENCES customers (id))`,
      );
    },

    async start(version) {
      const { options, tables } =
        version === 0
          ? {}
          : await import(save(folder, `options-${version}.ts`, blocks(version, 'ts').join('\n')));
      const db = new stock.Kysely<Record<'customers' | 'orders', Record<string, unknown>>>({
        dialect: version === 0 ? newDialect() : withSnowflake(newDialect(), { ...options, tables }),
      });
      const idOf = version === 0 ? Number : String;
      return {
        signUp: (names) =>
          db.transaction().execute(async (trx) => {
            for (const name of names) {
              const insert = trx.insertInto('customers').values({ name });
              const id = isPostgres
                ? (await insert.returning('id').executeTakeFirstOrThrow()).id
                : (await insert.executeTakeFirst()).insertId;
              await trx
                .insertInto('orders')
                .values({ customer_id: idOf(id), label: name })
                .execute();
            }
          }),
        async reorder() {
          const customers = await db
            .selectFrom('customers')
            .selectAll()
            .orderBy('id', 'desc')
            .limit(3)
            .execute();
          const orders = customers.map(({ id, name }) => ({ customer_id: idOf(id), label: name }));
          await db.insertInto('orders').values(orders).execute();
          return customers.length;
        },
        close: () => db.destroy(),
      };
    },

    async migrate(migrationFolder) {
      const { Migrator } = await migrationModule();
      const db = new stock.Kysely({ dialect: newDialect() });
      // Kysely's own provider leaves it to Node to load the files, and Node 20 cannot load TypeScript.
      const load = async (name: string) => [name, await import(join(migrationFolder, name))];
      const provider = {
        getMigrations: async () =>
          Object.fromEntries(await Promise.all(readdirSync(migrationFolder).map(load))),
      };
      const { error } = await new Migrator({ db, provider }).migrateToLatest().finally(() => db.destroy());
      if (error) throw error as Error;
    },

    drift: async () => undefined,
  };
}
