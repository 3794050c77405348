// What reads need to know of the columns that statements name. An application need not tell Drizzle its schema.
import {
  IdNames,
  intercept,
  isRounded,
  JSON_CALL,
  quoteLongIntegers,
  roundingModel,
} from '@snowlease/core/adapter/internal';
import {
  Column,
  getTableColumns,
  getTableName,
  getViewSelectedFields,
  is,
  SQL,
  StringChunk,
  Table,
  View,
} from 'drizzle-orm';
import type { SQLChunk } from 'drizzle-orm';
import { arrayOfIds, markOf } from './tables.js';
import type { Dialect } from './types.js';

type Read = (stored: unknown) => unknown;
type Decoder = { mapFromDriverValue: Read };

const READS_AS_NUMBER = /Big(?:Int|Serial)53$|^MySqlSerial$|^SQLiteInteger$/;
const GUARDED = Symbol.for('snowlease.drizzle.guarded');

/** Declared columns belong to no one database, so neither do their names. */
export const idNames = new IdNames();
export const readPolicy = { isIdName: idNames.has };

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

function noteColumn(column: Column): void {
  if (markOf(column) ?? arrayOfIds(column)) idNames.add(column.name);
  if (isJsonText(column) && !('codec' in column)) guard(column, withQuotedIds);
  if (!READS_AS_NUMBER.test(column.columnType)) return;
  // `drizzle-kit pull` declares every BIGINT as a number.
  guard(column, (read) => (stored) => {
    const value = read(stored);
    // Drizzle 1.0 has made a number of it already, so the stored digits cannot be compared.
    if (!isRounded(value) || (typeof stored === 'string' && stored === String(value))) return value;
    const remedy = "Declare it with snowflakeRef(), or with mode: 'bigint' if it holds no IDs";
    throw roundingModel(`${getTableName(Reflect.get(column, 'table'))}.${column.name}`, remedy);
  });
}

const isJsonText = (column: Column) => column.columnType === 'SQLiteTextJson';

/** Drizzle 1.0 parses a stored document in a codec of the dialect's, before the column sees it. */
export function guardCodecs({ codecs }: Dialect): void {
  if (!codecs) return;
  intercept(codecs, 'get', (get) => (column, use, override) => {
    const codec = get(column, use, override);
    return codec && isJsonText(column) && /^normalize(InJson)?$/.test(use) ? withQuotedIds(codec) : codec;
  });
}

/** SQLite gives JSON as text, which the selection's decoder or the application goes on to parse. */
export function noteSelection(field: unknown): void {
  const sql = is(field, SQL.Aliased) ? field.sql : field;
  if (!is(sql, SQL) || !JSON_CALL.test(textOf(sql.queryChunks))) return;
  // The decoder may be shared, so a copy is changed.
  const decoder = Object.create(Reflect.get(sql, 'decoder') as object) as Decoder;
  if (guard(decoder, withQuotedIds)) sql.mapWith(decoder);
}

/** The SQL among these chunks, without their columns and values. */
export function textOf(chunks: SQLChunk[]): string {
  const texts = chunks.map((each) =>
    is(each, SQL) ? textOf(each.queryChunks) : is(each, StringChunk) && each.value,
  );
  return texts.filter(Boolean).flat().join('');
}

function withQuotedIds(read: Read): Read {
  return (stored) => read(typeof stored === 'string' ? quoteLongIntegers(stored, idNames.has) : stored);
}

/** False if it was guarded already. */
function guard(decoder: Decoder, wrap: (read: Read) => Read): boolean {
  if (GUARDED in decoder.mapFromDriverValue) return false;
  intercept(decoder, 'mapFromDriverValue', (read) => Object.assign(wrap(read), { [GUARDED]: true }));
  return true;
}
