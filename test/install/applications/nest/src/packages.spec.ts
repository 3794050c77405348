// Jest has a `require` and globals of its own. These are the entry points that the shop does not use.
import { createTestIds } from '@snowlease/core/testing';
import { snowflakeColumn, withSnowflake } from '@snowlease/knex';
import knex from 'knex';

it.each(['core/adapter', 'core/inspect', 'prisma', 'prisma/runtime'])('loads @snowlease/%s', (name) => {
  expect(Object.keys(require(`@snowlease/${name}`))).not.toEqual([]);
});

it.each([
  ['a lease', {}, /^\d{17,19}$/],
  ['test IDs', { ids: createTestIds() }, /^132271570944000000$/],
])('inserts through Knex with %s', async (_, options, expected) => {
  const config = { client: 'better-sqlite3', connection: { filename: ':memory:' }, useNullAsDefault: true };
  const db = withSnowflake(knex(config), { tables: ['tags'], ...options });
  await db.schema.createTable('tags', (table) => void snowflakeColumn(table));
  await db('tags').insert({});
  expect(await db('tags')).toEqual([{ id: expect.stringMatching(expected) }]);
  await db.destroy();
});
