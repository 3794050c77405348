import { withSnowflake } from '@snowlease/knex';
import connect from 'knex';
import { importExample } from '../../docs/blocks.ts';
import { save, type Application, type Context } from './service.ts';

export function knex({ database, folder, blocks }: Context): Application {
  const isPostgres = database.dialect === 'postgres';
  const open = (settings = {}) =>
    connect({
      client: isPostgres ? 'pg' : 'mysql2',
      connection: isPostgres ? database.url : { uri: database.url, ...settings },
      pool: { min: 0, max: 2 },
    });

  return {
    async createSchema() {
      const db = open();
      await db.schema
        .createTable('customers', (table) => {
          table.increments();
          table.string('name');
        })
        .createTable('orders', (table) => {
          table.increments();
          table
            .integer('customer_id')
            .unsigned()
            .notNullable()
            .references('customers.id')
            .onUpdate('CASCADE');
          table.string('label');
        });
      await db.destroy();
    },

    async start(version) {
      const db = open(version === 0 ? {} : { supportBigNumbers: true, bigNumberStrings: true });
      if (version >= 4) {
        const { options, tables } = await import(save(folder, 'options.ts', blocks(4, 'ts').join('\n')));
        withSnowflake(db, { ...options, tables });
      }

      const recipe = await importExample('migrating.md', 'Knex');
      async function addCustomers(trx, rows) {
        if (isPostgres || version >= 4)
          return (await trx('customers').insert(rows).returning('id')).map(({ id }) => id);
        if (version === 0) {
          const [first] = await trx('customers').insert(rows);
          return rows.map((_, index) => first + index);
        }
        return recipe.addCustomers(trx, rows);
      }

      return {
        signUp: (names) =>
          db.transaction(async (trx) => {
            const ids = await addCustomers(
              trx,
              names.map((name) => ({ name })),
            );
            await trx('orders').insert(names.map((label, index) => ({ customer_id: ids[index], label })));
          }),
        async reorder() {
          const customers = await db('customers').orderBy('id', 'desc').limit(3);
          const idOf = version === 0 ? Number : String;
          await db('orders').insert(
            customers.map(({ id, name }) => ({ customer_id: idOf(id), label: name })),
          );
          return customers.length;
        },
        close: () => db.destroy(),
      };
    },

    async migrate(directory) {
      const db = open();
      await db.migrate.latest({ directory }).finally(() => db.destroy());
    },

    drift: async () => undefined,
  };
}
