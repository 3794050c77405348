import * as onMysql from '@snowlease/drizzle/mysql';
import * as onPg from '@snowlease/drizzle/pg';
import * as onSqlite from '@snowlease/drizzle/sqlite';
import { mysqlTable } from 'drizzle-orm/mysql-core';
import { pgTable } from 'drizzle-orm/pg-core';
import { sqliteTable } from 'drizzle-orm/sqlite-core';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { isId } from '@snowlease/core';
import { ROOT } from '../docs/blocks.ts';
import { readJson } from '../install/shell.ts';
import { A } from '../support/ids.ts';

// Drizzle 1.0, on which `npm run test:lowest` runs this, has the helpers built in.
const isDrizzle1 = readJson(ROOT, 'test/node_modules/drizzle-orm/package.json').version.startsWith('1.');
const helpers = isDrizzle1 ? 'drizzle-orm/zod' : 'drizzle-zod';
const { createInsertSchema, createSelectSchema }: typeof import('drizzle-zod') = await import(helpers);

const TABLES = {
  pg: pgTable('orders', { id: onPg.snowflake().primaryKey(), of: onPg.snowflakeRef().notNull() }),
  mysql: mysqlTable('orders', { id: onMysql.snowflake().primaryKey(), of: onMysql.snowflakeRef().notNull() }),
  sqlite: sqliteTable('orders', {
    id: onSqlite.snowflake().primaryKey(),
    of: onSqlite.snowflakeRef().notNull(),
  }),
};
const accepted = (schema: z.ZodType, values: unknown[]) =>
  values.filter((of) => schema.safeParse({ of }).success);

describe.each(Object.entries(TABLES))(`${helpers} on %s`, (_, table) => {
  test('a reference is a required string, and a key is optional in an insert', () => {
    expect(accepted(createInsertSchema(table), [A, {}, null, undefined, 3.19e17, BigInt(A)])).toEqual([A]);
    expect(createSelectSchema(table).parse({ id: A, of: A })).toEqual({ id: A, of: A });
    expect(z.toJSONSchema(createInsertSchema(table), { io: 'input' })).toMatchObject({
      properties: { id: { type: 'string' }, of: { type: 'string' } },
      required: ['of'],
    });
  });

  test('the digits are checked: by Drizzle 1.0 itself, or else by one refinement', () => {
    const schema = isDrizzle1
      ? createInsertSchema(table)
      : createInsertSchema(table, { of: (id) => id.refine(isId) });
    expect(accepted(schema, [A, 'abc', '', '-1', '3.19e17', String(2n ** 63n)])).toEqual([A]);
  });
});

test('an array of IDs is an array of strings', () => {
  const schema = createInsertSchema(pgTable('notes', { of: onPg.snowflakeRef().array().notNull() }));
  expect(accepted(schema, [[A], A, [Number(A)]])).toEqual([[A]]);
});
