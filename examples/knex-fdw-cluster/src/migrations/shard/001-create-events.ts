import { snowflakeColumn } from '@snowlease/knex';
import type { Knex } from 'knex';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('events', (table) => {
    snowflakeColumn(table);
    table.text('type').notNullable();
    table.text('detail').notNullable();
  });
}

export async function down(db: Knex): Promise<void> {
  await db.schema.dropTable('events');
}
