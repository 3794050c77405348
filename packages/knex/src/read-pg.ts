import { FIRST_UNSAFE_INTEGER } from '@snowlease/core/adapter';
import { tapQueryStream } from './internals.js';
import { isRounded, LONG_DIGITS, quoteLongIntegers } from './long-integers.js';
import type { Reader } from './rows.js';
import type { Row } from './values.js';

type Parse = (text: string) => unknown;
type Done = (error: unknown, response: Result | Result[]) => void;

interface Types {
  getTypeParser(oid: number, format?: string): Parse;
}

interface Result {
  readonly rows: Row[];
  readonly fields: { name: string; dataTypeID: number; tableID: number; format: string }[];
}

const OID = { int8: 20, json: 114, jsonb: 3802, int8s: 1016, jsons: 199, jsonbs: 3807, texts: 1009 };
const JSON_TYPES = new Set([OID.json, OID.jsonb, OID.jsons, OID.jsonbs]);
const ELEMENT_TYPES = new Map([
  [OID.int8s, OID.int8],
  [OID.jsons, OID.json],
  [OID.jsonbs, OID.jsonb],
]);

/** Stands in for a `pg.Client` during one query. No integer is rounded, and listed IDs are strings. */
export function exactPg(connection: object, reader: Reader): object {
  const client = connection as Types & { query(query: object, done?: Done): unknown };
  const converter = ({ fields }: Result, row: Row, types: Types) =>
    reader(
      fields.map(({ name, dataTypeID, tableID, format }, index) => ({
        name,
        key: Array.isArray(row) ? index : name,
        computedJson: tableID === 0 && JSON_TYPES.has(dataTypeID),
        alwaysText:
          dataTypeID === OID.int8 && format === 'text' && types.getTypeParser(OID.int8)('1') === '1',
      })),
    );

  return {
    query(query: { types?: Types }, done?: Done) {
      if (!done) {
        let convert: ReturnType<Reader> | undefined;
        let types: Types;
        const cursor = tapQueryStream<Types>(query, (own) => (types = exactTypes(own ?? client)));
        cursor.on('row', (row: Row, result: Result) => (convert ??= converter(result, row, types))(row));
        return client.query(query);
      }
      const types = (query.types = exactTypes(query.types ?? client));
      return client.query(query, (error, response) => {
        for (const result of error ? [] : Array.isArray(response) ? response : [response]) {
          if (result.rows[0]) result.rows.forEach(converter(result, result.rows[0], types));
        }
        done(error, response);
      });
    },
  };
}

/** A parser that does not round is used as it is. One that does still gets every value that fits a number. */
function exactTypes(types: Types): Types {
  const getTypeParser = (oid: number, format = 'text'): Parse => {
    const parse = types.getTypeParser(oid, format);
    if (format !== 'text') return parse;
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
