// What reads need to know of the columns that statements name. An application need not tell Drizzle its schema.
import { IdNames, intercept, isRounded, roundingModel } from '@snowlease/core/adapter/internal';
import type { ReadPolicy } from '@snowlease/core/adapter/internal';
import { Column, getTableColumns, getTableName, getViewSelectedFields, is, Table, View } from 'drizzle-orm';
import { arrayOfIds, markOf } from './tables.js';

const READS_AS_NUMBER = /Big(?:Int|Serial)53$|^MySqlSerial$|^SQLiteInteger$/;
const GUARDED = Symbol.for('snowlease.drizzle.guarded');

/** Declared columns belong to no one database, so neither do their names. */
export const idNames = new IdNames();
export const readPolicy: ReadPolicy = { isIdName: idNames.has };

const noted = new WeakSet<object>();

/** For a table, a view or a column. Anything else is passed over. */
export function noteColumnsOf(chunk: unknown): void {
  if (typeof chunk !== 'object' || chunk === null || noted.has(chunk)) return;
  if (is(chunk, Column)) noteColumn(chunk);
  else if (is(chunk, Table)) Object.values(getTableColumns(chunk)).forEach(noteColumnsOf);
  else if (is(chunk, View)) Object.values(getViewSelectedFields(chunk)).forEach(noteColumnsOf);
  else return;
  noted.add(chunk);
}

/** `drizzle-kit pull` declares every BIGINT as a number. A read that would round one fails. */
function noteColumn(column: Column): void {
  if (markOf(column) ?? arrayOfIds(column)) idNames.add(column.name);
  if (!READS_AS_NUMBER.test(column.columnType) || GUARDED in column.mapFromDriverValue) return;
  const guard = (read: (value: unknown) => unknown) => (stored: unknown) => {
    const value = read(stored);
    // Drizzle 1.0 has made a number of it already, so the stored digits cannot be compared.
    if (!isRounded(value) || (typeof stored === 'string' && stored === String(value))) return value;
    const remedy = "Declare it with snowflakeRef(), or with mode: 'bigint' if it holds no IDs";
    throw roundingModel(`${getTableName(Reflect.get(column, 'table'))}.${column.name}`, remedy);
  };
  intercept(column, 'mapFromDriverValue', (read) => Object.assign(guard(read), { [GUARDED]: true }));
}
