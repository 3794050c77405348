// This uses one internal of mysql2, marked below. test/knex/internals.test.ts notices a change.
import type { EventEmitter } from 'node:events';
import type { Row } from '../../objects.js';
import type { Ending } from '../driver.js';
import { isRounded, numberIfSafe } from '../integers.js';
import { convertOr, rowConverter, type Converters, type ReadPolicy, type ResultColumn } from '../results.js';
import { standIns, type StandIns } from '../stand-in.js';
import { losslessCast, type Asked, type TypeCast } from './type-cast.js';

/** A pool or a connection. One that returns promises wraps one that takes callbacks, as `pool` or `connection`. */
export interface Mysql2 extends Ending {
  pool?: Mysql2;
  connection?: Mysql2;
  readonly config: Options & { readonly connectionConfig?: Options };
  query(query: Sql, ...rest: unknown[]): Query;
  escape(value: unknown): string;
  promise(): Mysql2;
  release(): void;
  getConnection(done?: (error: unknown, connection?: Mysql2) => void): Promise<Mysql2>;
}

type Flag = 'supportBigNumbers' | 'bigNumberStrings' | 'jsonStrings' | 'rowsAsArray';

interface Options extends Partial<Record<Flag, boolean>> {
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

type Sql = (Options & { sql: string }) | string;
type Done = (error: unknown, rows: Row[] | Row[][], fields: unknown) => void;

const BIGINT_TYPE = 8;
const JSON_TYPE = 245;
const ZEROFILL_FLAG = 64;
const isJson = (field: Field) => field.columnType === JSON_TYPE || field.extendedFormat === 'json';
const isDone = (argument: unknown): argument is Done => typeof argument === 'function';

export const unwrap = (client: Mysql2): Mysql2 => client.pool ?? client.connection ?? client;
export const settingsOf = ({ config }: Mysql2): Options => config?.connectionConfig ?? config;

export const withLosslessReads: StandIns<Mysql2> = standIns<Mysql2>((client, policy): Partial<Mysql2> => {
  const lossless = (other: Mysql2): Mysql2 => withLosslessReads(other, policy);
  const inner = unwrap(client);
  /** Where a promise wrapper keeps its client. */
  const slot = 'getConnection' in inner ? 'pool' : 'connection';
  if (inner === client) {
    // Before 3.17, mysql2 quotes a bigint, which MySQL may then compare as a double.
    const quotesBigints = client.escape(1n) !== '1';
    return {
      query: (sql, ...rest) => losslessQuery(client, policy, sql, quotesBigints ? rest.map(unquoted) : rest),
      promise: () => Object.assign(client.promise(), { [slot]: lossless(client) }),
      getConnection: (done) => client.getConnection((error, lent) => done?.(error, lent && lossless(lent))),
      // This changes nothing. It follows every statement, and an override is faster than the stand-in's proxy.
      release: () => client.release(),
    };
  }
  return {
    [slot]: lossless(inner),
    getConnection: () => client.getConnection().then(lossless),
    query(...args) {
      // The wrapper only passes the call on. It is still called, since the application may have replaced its `query`.
      client[slot] = lossless(inner);
      try {
        return client.query(...args);
      } finally {
        client[slot] = inner;
      }
    },
  };
});

function unquoted(value: unknown): unknown {
  if (typeof value === 'bigint') return { toSqlString: () => String(value) };
  return Array.isArray(value) ? value.map(unquoted) : value;
}

function losslessQuery(client: Mysql2, policy: ReadPolicy, given: Sql, rest: unknown[]): Query {
  const converters = policy.convertersFor?.(typeof given === 'string' ? given : given.sql);
  /** One for each result so far. */
  const conversions: ((rows: Row[]) => void)[] = [];
  const done = rest.at(-1);
  const finish: Done = (error, rows, fields) => {
    const results = (error ? [] : conversions.length > 1 ? rows : [rows]) as Row[][];
    conversions.forEach(
      (convert, at) => results[at] && convertOr(convert, results[at], (why) => (error = why)),
    );
    if (isDone(done)) done(error, rows, fields);
  };
  const query = client.query(given, ...(isDone(done) ? rest.with(-1, finish) : rest));

  let asked: Asked | undefined;
  query.on('fields', (fields: Field[] | undefined) => {
    if (!fields) return conversions.push(repairInsertId);
    const { supportBigNumbers, bigNumberStrings, typeCast } = query.options;
    // The connection's function stays in force unless the query has a function of its own.
    const own = [typeCast, settingsOf(client).typeCast].find((each) => typeof each === 'function');
    // bigNumberStrings has no effect without supportBigNumbers.
    asked ??= {
      own,
      wantsStrings: Boolean(supportBigNumbers && bigNumberStrings),
      isIdName: policy.isIdName,
    };
    const convert = (own ?? typeCast !== false) && prepareParser(query.options, asked, fields, converters);
    return conversions.push(convert || (() => {}));
  });
  if (isDone(done)) return query;
  const fail = (refusal: unknown) => query.emit('error', refusal);
  return query.on('result', (row: Row) => convertOr((rows) => conversions.at(-1)?.(rows), [row], fail));
}

/** Sets the `options` for a result with these fields. Returns the conversion that its rows then need. */
function prepareParser(options: Options, asked: Asked, fields: Field[], converters: Converters | undefined) {
  const { jsonStrings, nestTables, rowsAsArray } = options;
  // A typeCast slows every column, so it is set only for a result that needs one.
  const casts = Boolean(asked.own) || (!jsonStrings && fields.some(isJson));
  options.typeCast = !casts || losslessCast(asked, !jsonStrings);
  // Asked for only the long ones as strings, mysql2 is much slower, and before 3.22 gives some of them as numbers.
  options.supportBigNumbers = options.bigNumberStrings = true;
  const restore = casts || asked.wantsStrings ? undefined : numberIfSafe;
  if (!converters && !restore) return undefined;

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
      restore: isBigint ? restore : undefined,
    };
  });
  return rowConverter(columns, converters);
}

/** Before 3.22, mysql2 gives a long `insertId` as a number whenever that number prints the right digits. */
function repairInsertId(reply: Row | Row[]): void {
  const header = Array.isArray(reply) ? reply[0] : reply;
  if (header && isRounded(header.insertId)) header.insertId = String(header.insertId);
}
