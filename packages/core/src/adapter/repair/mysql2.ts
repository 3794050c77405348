// This uses one internal of mysql2, marked below. test/knex/internals.test.ts notices a change.
import type { EventEmitter } from 'node:events';
import type { Row } from '../objects.js';
import { isRounded, numberIfSafe, quoteLongIntegers } from './long-integers.js';
import type { ResultColumn, RowRepair } from './rows.js';
import type { KeepsDigits } from './shapes.js';

type Done = (error: unknown, rows: Row[] | Row[][], fields: unknown) => void;
type TypeCast = (field: CastField, next: () => unknown) => unknown;

export interface Options {
  supportBigNumbers?: boolean;
  bigNumberStrings?: boolean;
  jsonStrings?: boolean;
  rowsAsArray?: boolean;
  nestTables?: boolean | string;
  typeCast?: boolean | TypeCast;
}

interface Field extends Record<'name' | 'table' | 'schema' | 'orgTable' | 'orgName', string> {
  readonly columnType: number;
  readonly flags: number;
  /** MariaDB sends JSON as text, and marks it here. */
  readonly extendedFormat?: string;
}

export type Fields = (Field | Fields)[] | undefined;

interface CastField {
  readonly type: string;
  readonly extendedFormat?: string;
  string(encoding?: string): string | null;
  buffer(): Buffer | null;
}

const BIGINT_TYPE = 8;
const JSON_TYPE = 245;
const ZEROFILL_FLAG = 64;
const isJson = (field: Field) => field.columnType === JSON_TYPE || field.extendedFormat === 'json';

/**
 * Stands in for a mysql2 connection during one query. No integer is rounded, and listed IDs are strings. Where
 * `unquoted` has a bigint, that is sent in place of the query's own value, which may then be a string for loggers.
 */
export function exactMysql2(connection: object, repair: RowRepair, unquoted?: unknown[]): object {
  const mysql = connection as {
    config: Options;
    query(options: Options, values: unknown, done?: Done): EventEmitter & { options: Options };
  };
  return {
    query(options: Options, values: unknown[], done?: Done) {
      const own = <Name extends keyof Options>(name: Name) => options[name] ?? mysql.config[name];
      // One for each result, in order. A result that is a count of changed rows has none.
      const converters: ReturnType<RowRepair>[] = [];
      const finish: Done = (error, rows, fields) => {
        const results = (converters.length > 1 ? rows : [rows]) as Row[][];
        if (!error) converters.forEach((convert, index) => convert && results[index]?.forEach(convert));
        done?.(error, rows, fields);
      };
      // bigNumberStrings has no effect without supportBigNumbers.
      const wantsStrings = own('supportBigNumbers') && own('bigNumberStrings');
      const typeCast = own('typeCast');
      // The connection's function stays in force unless the query has a function of its own.
      const ownCast = [typeCast, mysql.config.typeCast].find((cast) => typeof cast === 'function');
      const digits = setBigintOptions(options, { wantsStrings, canRestore: !ownCast });
      const sent = unquoted?.map((value, at) => (typeof value === 'bigint' ? value : values[at])) ?? values;
      const query = mysql.query(options, sent, done && finish);

      if (!done) query.on('result', (row: Row) => converters.at(-1)?.(row));
      return query.on('fields', (fields: Field[] | undefined) => {
        if (!fields) return void converters.push(undefined);
        // A typeCast slows every column, so it is set only now that the result is known to need one.
        if (ownCast || (typeCast !== false && fields.some(isJson))) {
          // Internal: mysql2 builds a result's parser from these options just after this event.
          query.options.typeCast = exactCast(ownCast, own('jsonStrings'));
        }
        const nesting = own('nestTables');
        const columns = fields.map((field, index): ResultColumn => {
          const { name, table, schema } = field;
          const key = own('rowsAsArray') && !nesting ? index : name;
          return {
            name,
            key: typeof nesting === 'string' ? table + nesting + name : key,
            group: nesting === true ? table : undefined,
            isBigint: field.columnType === BIGINT_TYPE,
            computedJson: isJson(field) && !schema,
            digits: digits && field.columnType === BIGINT_TYPE,
            origin: { schema, table: field.orgTable, column: field.orgName },
          };
        });
        converters.push(repair(columns));
      });
    },
  };
}

/**
 * Sets a query's options so that no BIGINT is rounded. mysql2 is much faster at giving every BIGINT as a string than
 * at giving only the long ones so. Returns true if it was asked to for that reason alone: the caller must then turn
 * the small ones back into numbers.
 */
export function setBigintOptions(
  options: Options,
  { wantsStrings, canRestore }: { wantsStrings: boolean | undefined; canRestore: boolean },
): boolean {
  options.supportBigNumbers = true;
  options.bigNumberStrings = wantsStrings || canRestore;
  return !wantsStrings && canRestore;
}

/**
 * For a query that was run with `bigNumberStrings` only for speed: each BIGINT that fits a number becomes one again.
 * `rows` and `fields` are as mysql2 gives them. For several results, both are lists.
 */
export function restoreNumbers(
  rows: unknown,
  fields: Fields,
  rowsAsArray: boolean | undefined,
  keepsDigits?: KeepsDigits,
): void {
  if (!fields) return;
  const byKey = new Map<string | number, Field>();
  for (const [at, field] of fields.entries()) {
    if (!field || Array.isArray(field)) restoreNumbers((rows as unknown[])[at], field, rowsAsArray);
    // Of two columns with one name, a row holds the last.
    else byKey.set(rowsAsArray ? at : field.name, field);
  }
  for (const [key, { columnType, flags }] of byKey) {
    if (columnType !== BIGINT_TYPE) continue;
    // A ZEROFILL column's digits are padded, so even its IDs go by way of a number.
    if (!(flags & ZEROFILL_FLAG) && keepsDigits?.(String(key))) continue;
    for (const row of rows as Row[]) {
      const value = numberIfSafe(row[key]);
      if (typeof value === 'number') row[key] = value;
    }
  }
}

/** The application's own `typeCast`, if it has one, still decides every value that it does not round. */
export function exactCast(own: TypeCast | undefined, jsonStrings: boolean | undefined): TypeCast {
  const cast: TypeCast = own ?? ((_, next) => next());
  return (field, next) => {
    if (!jsonStrings && (field.type === 'JSON' || field.extendedFormat === 'json')) {
      const stored = field.string('utf8');
      const text = stored && quoteLongIntegers(stored);
      const reread = {
        ...field,
        string: () => text,
        buffer: () => (text === null ? null : Buffer.from(text)),
      };
      return cast(reread, (): unknown => (text === null ? null : JSON.parse(text)));
    }
    if (!own || field.type !== 'LONGLONG') return cast(field, next);

    // A field can be read only once, so note what the application's function reads.
    let digits: unknown;
    const noting = <Read>(read: Read) => (digits = read);
    const watched = {
      ...field,
      string: () => noting(field.string('ascii')),
      buffer: () => noting(field.buffer()),
    };
    const value = own(watched, () => noting(next()));
    return isRounded(value) ? String(digits) : value;
  };
}
