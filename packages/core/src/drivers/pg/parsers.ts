// Type parsers for PostgreSQL's text format, which pg, postgres.js and PGlite all use.
import { FIRST_UNSAFE_INTEGER, isRounded, LONG_DIGITS, quoteLongIntegers } from '../integers.js';
import type { ReadPolicy } from '../results.js';

type Parse = (text: string) => unknown;

export type Parsers = Record<number, Parse | undefined>;

export interface Types {
  getTypeParser(oid: number, format?: string): Parse;
}

export const OID = { int8: 20, json: 114, jsonb: 3802, int8s: 1016, jsons: 199, jsonbs: 3807, texts: 1009 };
export const JSON_TYPES = new Set([OID.json, OID.jsonb, OID.jsons, OID.jsonbs]);
const ELEMENT_TYPES = { [OID.int8s]: OID.int8, [OID.jsons]: OID.json, [OID.jsonbs]: OID.jsonb };

/** A parser that does not round is used as it is. One that does still gets every value that fits a number. */
export function losslessTypes(types: Types, { isIdName }: ReadPolicy): Types {
  const getTypeParser = (oid: number, format = 'text'): Parse => {
    const parse = types.getTypeParser(oid, format);
    if (format !== 'text') return parse;
    const element = ELEMENT_TYPES[oid];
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
    return (text) => parse(quoteLongIntegers(text, isIdName));
  };
  return { getTypeParser };
}

/** For a driver that keeps its parsers by type: the replacements for those that round. */
export function losslessParsers(parsers: Parsers, policy: ReadPolicy): Parsers {
  const types = losslessTypes({ getTypeParser: (oid) => parsers[oid] ?? String }, policy);
  const present = [OID.int8, OID.json, OID.jsonb].filter((oid) => parsers[oid]);
  return Object.fromEntries(present.map((oid) => [oid, types.getTypeParser(oid)]));
}
