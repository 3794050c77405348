import { snowflakeColumn, withSnowflake } from '@snowlease/knex';
import knex from 'knex';
import { NAMESPACE, TABLE, type Database, type Demo } from './demo.js';

interface Note {
  id: string;
  text: string;
}

export async function withKnex({ url, dialect }: Database): Promise<Demo> {
  const config =
    dialect === 'postgres'
      ? { client: 'pg', connection: url }
      : { client: 'mysql2', connection: { uri: url } };
  const db = withSnowflake(knex(config), { tables: [TABLE], namespace: NAMESPACE });

  if (!(await db.schema.hasTable(TABLE))) {
    await db.schema.createTable(TABLE, (table) => {
      snowflakeColumn(table);
      table.string('text').notNullable();
    });
  }
  await db<Note>(TABLE).insert({ text: 'Knex, single' });
  await db<Note>(TABLE).insert([{ text: 'Knex, bulk 1' }, { text: 'Knex, bulk 2' }]);

  const rows = await db<Note>(TABLE).orderBy('id', 'desc').limit(3);
  return { rows, close: () => db.destroy() };
}
