// This uses one internal of pg-cursor, marked below. test/knex/internals.test.ts notices a change.
import type { EventEmitter } from 'node:events';
import { listOf, type Row } from '../../objects.js';
import type { Ending } from '../driver.js';
import { unsafeDriver } from '../errors.js';
import { convertOr, rowConverter, type Converters, type ReadPolicy } from '../results.js';
import { standIns } from '../stand-in.js';
import { JSON_TYPES, losslessTypes, OID, type Types } from './parsers.js';

/** A `pg.Pool` or a `pg.Client`. Only a client has `connectionParameters` and type parsers of its own. */
export interface Pg extends EventEmitter, Ending, Types {
  readonly connectionParameters?: object;
  readonly options?: { binary?: boolean };
  readonly binary?: boolean;
  connect(done?: (error: unknown, connection?: Pg, release?: Pg['release']) => void): Promise<Pg>;
  /** Only on a connection that is borrowed from a pool. */
  release(error?: unknown): void;
  /** With a cursor it returns that, and for several statements a list of results. */
  query(query: Query | string, values?: unknown[] | Done, done?: Done): Promise<Result>;
}

interface Query {
  readonly text: string;
  readonly types?: Types | undefined;
  readonly binary?: boolean;
  /** Set on a cursor, a stream or a copy, which talks to the server itself. */
  readonly submit?: unknown;
  /** These two are a pg-query-stream's. */
  readonly cursor?: Cursor;
  destroy?(error: unknown): void;
}

/** It emits each row before it passes it on. `_result` is internal. */
interface Cursor extends EventEmitter, Query {
  readonly _result: { _types?: Types };
}

interface Result {
  readonly rows: Row[];
  readonly fields: { name: string; dataTypeID: number; tableID: number }[];
}

type Done = (error: unknown, result?: Result | Result[]) => void;

const ignore = () => {};
const isCursor = (query: Query): query is Cursor => '_result' in query;

export const withLosslessReads: (client: Pg, policy: ReadPolicy) => Pg = standIns<Pg>((client, policy) => {
  if (client.binary || client.options?.binary) throw binaryResults();
  const isPool = !client.getTypeParser;
  const clientTypes = losslessTypes(client, policy);
  const typesFor = (own: Types | undefined) => (own ? losslessTypes(own, policy) : clientTypes);

  const query: Pg['query'] = (given, values, callback) => {
    const config = typeof given === 'string' ? { text: given } : given;
    if (config.binary) throw binaryResults();
    if (config.submit) {
      const cursor = config.cursor ?? config;
      if (isCursor(cursor)) readCursor(cursor, typesFor(cursor._result._types), policy, config);
      return client.query(config, values, callback);
    }
    const [bound, done] = typeof values === 'function' ? [undefined, values] : [values, callback];
    if (isPool && !config.types) {
      const reply = queryOnBorrowed(client, policy, config, bound);
      if (done) reply.then((result) => done(null, result), done);
      return reply;
    }

    const types = typesFor(config.types);
    // A copy by `assign`, since V8 is slow to add a property to the result of a spread.
    const sent = Object.assign({}, config, { types });
    const converters = policy.convertersFor?.(config.text);
    if (!converters) return client.query(sent, bound, done);
    const convert = <Reply extends Result | Result[]>(reply: Reply) => {
      for (const each of listOf<Result>(reply))
        converterOf(each, each.rows[0], types, converters)?.(each.rows);
      return reply;
    };
    if (!done) return client.query(sent, bound).then(convert);
    // A callback stays one: with pg's promise, the rows outlive the young heap and cost three times as much to collect.
    return client.query(sent, bound, (error, reply) => {
      if (reply) convertOr(convert, reply, (refusal) => (error = refusal));
      done(error, error ? undefined : reply);
    });
  };
  if (!isPool) return { query, release: (error) => client.release(error) };
  const connect: Pg['connect'] = (done) => {
    const lent = client.connect().then((connection) => withLosslessReads(connection, policy));
    if (done) lent.then((connection) => done(null, connection, (error) => connection.release(error)), done);
    return lent;
  };
  return { query, connect };
});

/** What `pool.query` does, but with the connection in sight, since that has the type parsers to fall back on. */
async function queryOnBorrowed(pool: Pg, policy: ReadPolicy, query: Query, values?: unknown[]) {
  // A broken socket also fails the query. With no listener it would end the process.
  const connection = (await pool.connect()).on('error', ignore);
  let failure: unknown;
  try {
    return await withLosslessReads(connection, policy).query(query, values);
  } catch (error) {
    failure = error;
    throw error;
  } finally {
    // Given the error, the pool closes the connection, which may be in an aborted transaction.
    connection.off('error', ignore).release(failure);
  }
}

function readCursor(cursor: Cursor, types: Types, policy: ReadPolicy, stream: Query): void {
  cursor._result._types = types;
  const converters = policy.convertersFor?.(cursor.text);
  if (!converters) return;
  let convert: ((rows: Row[]) => void) | undefined;
  cursor.on('row', (row: Row, result: Result) => {
    convert ??= converterOf(result, row, types, converters) ?? ignore;
    convertOr(convert, [row], (refusal) => stream.destroy?.(refusal));
  });
}

function converterOf({ fields }: Result, first: Row | undefined, types: Types, converters: Converters) {
  if (!first) return undefined;
  const givesDigits = types.getTypeParser(OID.int8)('1') === '1';
  const columns = fields.map(({ name, dataTypeID, tableID }, index) => ({
    name,
    key: Array.isArray(first) ? index : name,
    isBigint: dataTypeID === OID.int8,
    isComputedJson: tableID === 0 && JSON_TYPES.has(dataTypeID),
    isDigits: dataTypeID === OID.int8 && givesDigits,
  }));
  return rowConverter(columns, converters);
}

/** pg decodes binary results as UTF-8 text, which destroys their bytes before any parser sees them. */
function binaryResults(): Error {
  return unsafeDriver('is set to read results in binary form', "Remove `binary: true` from pg's settings");
}
