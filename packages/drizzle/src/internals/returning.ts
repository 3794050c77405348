// MySQL's `$returningId`. Drizzle would count rows from `insertId`, which says nothing about our keys.
import { SnowleaseError } from '@snowlease/core';
import { idTextFor, PendingId, storedIdsOnMysql, type MysqlReply, type Row } from '@snowlease/core/adapter';
import { getTableName, is, isSQLWrapper, Placeholder } from 'drizzle-orm';
import { valueOf } from './rows.js';
import { idColumnsOf } from './tables.js';
import type { Context, Dialect, Insert, Returning } from './types.js';

type Mysql2 = { query(options: { sql: string }, values: unknown[]): Promise<[Row[]]> };

/** `rows` are the insert's, with their missing IDs. Undefined if the insert asks for no IDs of ours. */
export function returningFor(
  insert: Insert,
  rows: Row[],
  dialect: Dialect,
  { driver }: Context,
): Returning | undefined {
  const { table, returning: selection, onConflict, ignore } = insert;
  const key = selection && idColumnsOf(table).find(({ fills, column }) => fills && column.primary);
  if (!key) return undefined;
  const { property, label, column } = key;
  if (onConflict && rows.length > 1)
    throw unsupported('which rows an upsert of several met. Upsert one at a time');
  if ((onConflict || ignore) && !driver) throw unsupported('this driver which rows were stored. Select them');

  return {
    selection,
    async resultOf(reply, { taken, placeholders, client }) {
      const sent = rows.map((row, at) => {
        if (row[property] instanceof PendingId) return taken.get(row[property]) as string;
        const given = valueOf(insert.values[at]![property]);
        const value = is(given, Placeholder) ? placeholders[given.name] : given;
        return isSQLWrapper(value) ? null : idTextFor(label, value);
      });
      if (!onConflict && !ignore) return sent.map((id) => ({ [property]: id }));
      const stored = await storedIdsOnMysql(
        {
          schema: Reflect.get(table, Symbol.for('drizzle:Schema')) as string | undefined,
          table: getTableName(table),
          key: dialect.casing?.getColumnCasing(column) ?? column.name,
          sent,
          conflict: onConflict ? 'merge' : 'ignore',
          run: async (sql, values) => (await (client as Mysql2).query({ sql }, values))[0],
        },
        (reply as [MysqlReply])[0],
      );
      return stored.filter((id) => id !== null).map((id) => ({ [property]: id }));
    },
  };
}

function unsupported(problem: string): SnowleaseError {
  return new SnowleaseError(
    'UNSUPPORTED',
    `$returningId() cannot work here: MySQL does not tell ${problem}.`,
  );
}
