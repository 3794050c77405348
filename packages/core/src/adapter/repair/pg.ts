// This uses one internal of pg-query-stream, marked below. test/knex/internals.test.ts notices a change.
import type { EventEmitter } from 'node:events';
import { unsafeDriver } from '../attachment.js';
import type { Row } from '../objects.js';
import { FIRST_UNSAFE_INTEGER } from '../values.js';
import { isRounded, LONG_DIGITS, quoteLongIntegers } from './long-integers.js';
import type { RowRepair } from './rows.js';

type Parse = (text: string) => unknown;
type Done = (error: unknown, response: Result | Result[]) => void;

export type Parsers = Record<number, Parse | undefined>;

export interface Types {
  getTypeParser(oid: number, format?: string): Parse;
}

interface Result {
  readonly rows: Row[];
  readonly fields: { name: string; dataTypeID: number; tableID: number }[];
}

const OID = { int8: 20, json: 114, jsonb: 3802, int8s: 1016, jsons: 199, jsonbs: 3807, texts: 1009 };
const JSON_TYPES = new Set([OID.json, OID.jsonb, OID.jsons, OID.jsonbs]);
const ELEMENT_TYPES = new Map([
  [OID.int8s, OID.int8],
  [OID.jsons, OID.json],
  [OID.jsonbs, OID.jsonb],
]);

interface Query {
  types?: Types;
  readonly binary?: boolean;
  /** A pg-query-stream's. It emits each row before the stream passes it on, and its `_result` is internal. */
  readonly cursor?: EventEmitter & { _result: { _types?: Types } };
}

/**
 * Stands in for a `pg.Client` during one query, which has a callback or is a stream. No integer is rounded, and
 * listed IDs are strings.
 */
export function exactPg(connection: object, repair: RowRepair): object {
  const client = connection as Types & { binary?: boolean; query(query: object, done?: Done): unknown };
  if (client.binary) throw binaryResults();
  const repairerFor = ({ fields }: Result, row: Row, types: Types) =>
    repair(
      fields.map(({ name, dataTypeID, tableID }, index) => ({
        name,
        key: Array.isArray(row) ? index : name,
        isBigint: dataTypeID === OID.int8,
        computedJson: tableID === 0 && JSON_TYPES.has(dataTypeID),
        alwaysText: dataTypeID === OID.int8 && types.getTypeParser(OID.int8)('1') === '1',
      })),
    );

  return {
    query(query: Query, done?: Done) {
      if (query.binary) throw binaryResults();
      if (!done) {
        const { cursor } = query;
        const types = (cursor!._result._types = exactTypes(cursor!._result._types ?? client));
        cursor!.once('row', (first: Row, result: Result) => {
          const repairRow = repairerFor(result, first, types);
          if (!repairRow) return;
          repairRow(first);
          cursor!.on('row', repairRow);
        });
        return client.query(query);
      }
      const types = (query.types = exactTypes(query.types ?? client));
      return client.query(query, (error, response) => {
        for (const result of error ? [] : Array.isArray(response) ? response : [response]) {
          const repairRow = result.rows[0] && repairerFor(result, result.rows[0], types);
          if (repairRow) result.rows.forEach(repairRow);
        }
        done(error, response);
      });
    },
  };
}

/** pg decodes binary results as UTF-8 text, which destroys their bytes before any parser sees them. */
export function binaryResults(): Error {
  return unsafeDriver('is set to read results in binary form', "Remove `binary: true` from pg's settings");
}

/** For a driver that keeps its parsers by type: the replacements for those that round. */
export function exactParsers(parsers: Parsers, inJson: boolean): Parsers {
  const types = exactTypes({ getTypeParser: (oid) => parsers[oid] ?? String }, inJson);
  const present = [OID.int8, OID.json, OID.jsonb].filter((oid) => parsers[oid]);
  return Object.fromEntries(present.map((oid) => [oid, types.getTypeParser(oid)]));
}

// One set for each type, since a function that does no harm to a list may round a single value.
const EXACT_PARSERS = [OID.int8, OID.int8s].map((oid) => ({ oid, known: new WeakSet<Parse>() }));

/** Whether these types read a BIGINT and a list of them exactly, as pg's own do. They may be changed at any time. */
export function readsBigintsExactly(types: Types): boolean {
  return EXACT_PARSERS.every(({ oid, known }) => {
    const parse = types.getTypeParser(oid, 'text');
    if (!known.has(parse) && exactTypes(types).getTypeParser(oid) === parse) known.add(parse);
    return known.has(parse);
  });
}

/** A parser that does not round is used as it is. One that does still gets every value that fits a number. */
export function exactTypes(types: Types, inJson = true): Types {
  const getTypeParser = (oid: number, format = 'text'): Parse => {
    const parse = types.getTypeParser(oid, format);
    if (format !== 'text' || (!inJson && JSON_TYPES.has(oid))) return parse;
    const element = ELEMENT_TYPES.get(oid);
    if (element !== undefined) {
      if (![parse(`{${FIRST_UNSAFE_INTEGER}}`)].flat().some(isRounded)) return parse;
      const parseTexts = types.getTypeParser(OID.texts, format);
      const parseElement = getTypeParser(element);
      const each = (item: unknown): unknown =>
        Array.isArray(item) ? item.map(each) : typeof item === 'string' ? parseElement(item) : item;
      return (text) => (LONG_DIGITS.test(text) ? each(parseTexts(text)) : parse(text));
    }
    if ((oid !== OID.int8 && !JSON_TYPES.has(oid)) || !isRounded(parse(FIRST_UNSAFE_INTEGER))) return parse;
    if (oid === OID.int8) return (text) => (text.length > 15 && isRounded(+text) ? text : parse(text));
    return (text) => parse(quoteLongIntegers(text));
  };
  return { getTypeParser };
}
