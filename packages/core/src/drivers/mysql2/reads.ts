// This uses one internal of mysql2, marked below. test/knex/internals.test.ts notices a change.
import type { EventEmitter } from 'node:events';
import { isPlain, type Row } from '../../objects.js';
import type { Ending } from '../driver.js';
import { isRounded, numberIfSafe } from '../integers.js';
import { rowConverter, type Converters, type ReadPolicy, type ResultColumn } from '../results.js';
import { standIns } from '../stand-in.js';
import { losslessCast, type TypeCast } from './type-cast.js';

/** A pool or a connection. One that returns promises wraps one that takes callbacks, as `pool` or `connection`. */
export interface Mysql2 extends Ending {
  pool?: Mysql2;
  connection?: Mysql2;
  readonly config: Options & { readonly connectionConfig?: Options };
  query(query: (Options & { sql: string }) | string, ...rest: unknown[]): Query;
  escape(value: unknown): string;
  promise(): Mysql2;
  release(): void;
  getConnection(done?: (error: unknown, connection?: Mysql2) => void): Promise<Mysql2>;
}

interface Options {
  supportBigNumbers?: boolean;
  bigNumberStrings?: boolean;
  jsonStrings?: boolean;
  rowsAsArray?: boolean;
  nestTables?: boolean | string;
  typeCast?: boolean | TypeCast;
}

interface Query extends EventEmitter {
  /** Internal: the connection's settings and the query's. Each result's parser is built from them after `fields`. */
  readonly options: Options;
}

interface Field extends Record<'name' | 'table' | 'schema' | 'orgTable' | 'orgName', string> {
  readonly columnType: number;
  readonly flags: number;
  /** MariaDB sends JSON as text, and marks it here. */
  readonly extendedFormat?: string;
}

type Done = (error: unknown, rows: Row[] | Row[][], fields: unknown) => void;

const BIGINT_TYPE = 8;
const JSON_TYPE = 245;
const ZEROFILL_FLAG = 64;
const isJson = (field: Field) => field.columnType === JSON_TYPE || field.extendedFormat === 'json';
const isDone = (argument: unknown): argument is Done => typeof argument === 'function';

export const unwrap = (client: Mysql2): Mysql2 => client.pool ?? client.connection ?? client;
export const settingsOf = ({ config }: Mysql2): Options => config?.connectionConfig ?? config;

export const withLosslessReads: (client: Mysql2, policy: ReadPolicy) => Mysql2 = standIns<Mysql2>(
  (client, policy) => {
    const lossless = (other: Mysql2) => withLosslessReads(other, policy);
    const inner = unwrap(client);
    if (inner === client) {
      // Before 3.17, mysql2 quotes a bigint, which MySQL may then compare as a double.
      const quotesBigints = client.escape(1n) !== '1';
      return {
        query: (given, ...rest) =>
          losslessQuery(client, policy, given, quotesBigints ? rest.map(unquoted) : rest),
        promise: () => Object.assign(client.promise(), { [slotOf(client)]: lossless(client) }),
        getConnection: (done) => client.getConnection((error, lent) => done?.(error, lent && lossless(lent))),
        // This changes nothing. It follows every statement, and an override is faster than the stand-in's proxy.
        release: () => client.release(),
      };
    }
    const slot = slotOf(inner);
    return {
      [slot]: lossless(inner),
      getConnection: () => client.getConnection().then(lossless),
      query(...args) {
        // The wrapper passes the call straight on. It is still called, since the application may have replaced its `query`.
        client[slot] = lossless(inner);
        try {
          return client.query(...args);
        } finally {
          client[slot] = inner;
        }
      },
    };
  },
);

function unquoted(value: unknown): unknown {
  if (typeof value === 'bigint') return { toSqlString: () => String(value) };
  if (Array.isArray(value)) return value.map(unquoted);
  const hasBigint = isPlain(value) && Object.values(value).some((each) => typeof each === 'bigint');
  return hasBigint
    ? Object.fromEntries(Object.entries(value).map(([name, each]) => [name, unquoted(each)]))
    : value;
}

/** Where a promise wrapper keeps this client. */
const slotOf = (client: Mysql2) => ('getConnection' in client ? 'pool' : 'connection');

function losslessQuery(
  client: Mysql2,
  policy: ReadPolicy,
  given: Parameters<Mysql2['query']>[0],
  rest: unknown[],
) {
  const converters = policy.convertersFor?.(typeof given === 'string' ? given : given.sql);
  /** One for each result so far. */
  const conversions: ((rows: Row[]) => void)[] = [];
  const done = rest.at(-1);
  if (isDone(done)) {
    const finish: Done = (error, rows, fields) => {
      const results = (conversions.length > 1 ? rows : [rows]) as Row[][];
      try {
        if (!error) results.forEach((result, index) => conversions[index]?.(result));
      } catch (refusal) {
        return done(refusal, [], undefined);
      }
      done(error, rows, fields);
    };
    rest[rest.length - 1] = finish;
  }

  const query = client.query(given, ...rest);
  let asked: Options | undefined;
  query.on('fields', (fields: Field[] | undefined) => {
    if (!fields) return conversions.push(repairInsertId);
    const { supportBigNumbers, bigNumberStrings, typeCast } = query.options;
    // The connection's function stays in force unless the query has a function of its own.
    const cast = [typeCast, settingsOf(client).typeCast].find((each) => typeof each === 'function');
    asked ??= { supportBigNumbers, bigNumberStrings, typeCast: cast ?? typeCast };
    return conversions.push(prepareParser(query.options, asked, fields, policy, converters) ?? (() => {}));
  });
  return isDone(done) ? query : query.on('result', (row: Row) => conversions.at(-1)?.([row]));
}

/** Sets the `options` for a result with these fields. Returns the conversion that its rows then need. */
function prepareParser(
  options: Options,
  asked: Options,
  fields: Field[],
  { isIdName }: ReadPolicy,
  converters: Converters | undefined,
) {
  if (asked.typeCast === false) return undefined;
  const { jsonStrings, nestTables, rowsAsArray } = options;
  // bigNumberStrings has no effect without supportBigNumbers.
  const wantsStrings = Boolean(asked.supportBigNumbers && asked.bigNumberStrings);
  const own = typeof asked.typeCast === 'function' ? asked.typeCast : undefined;
  // A typeCast slows every column, so it is set only for a result that needs one.
  const casts = Boolean(own) || (!jsonStrings && fields.some(isJson));
  options.typeCast =
    !casts || losslessCast(own, { wantsStrings, isIdName: jsonStrings ? undefined : isIdName });
  // Asked for only the long ones as strings, mysql2 is much slower, and before 3.22 gives some of them as numbers.
  options.supportBigNumbers = options.bigNumberStrings = true;
  if (!converters && (casts || wantsStrings)) return undefined;

  const columns = fields.map((field, index): ResultColumn => {
    const { name, table, schema } = field;
    const isBigint = field.columnType === BIGINT_TYPE;
    const key = rowsAsArray && !nestTables ? index : name;
    return {
      name,
      key: typeof nestTables === 'string' ? table + nestTables + name : key,
      group: nestTables === true ? table : undefined,
      isBigint,
      isComputedJson: isJson(field) && !schema,
      origin: schema ? { schema, table: field.orgTable, column: field.orgName } : undefined,
      isDigits: isBigint && !casts && !(field.flags & ZEROFILL_FLAG),
      restore: isBigint && !casts && !wantsStrings ? numberIfSafe : undefined,
    };
  });
  return rowConverter(columns, converters);
}

/** Before 3.22, mysql2 gives a long `insertId` as a number whenever that number prints the right digits. */
function repairInsertId(reply: Row | Row[]): void {
  const header = Array.isArray(reply) ? reply[0] : reply;
  if (header && isRounded(header.insertId)) header.insertId = String(header.insertId);
}
