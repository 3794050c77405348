// Integers that a JavaScript number cannot hold, alone and in JSON.
import { unsafeDriver } from './errors.js';

/** 2^53 + 1, the first of them. */
export const FIRST_UNSAFE_INTEGER = '9007199254740993';

export const LONG_DIGITS = /\d{16}/;
const ZERO = '0'.charCodeAt(0);
const COULD_BE_ID = /^\d{16,19}$/;
// A string with the colon that makes it a key, a brace, or a whole number with any fraction and exponent.
const JSON_TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]|-?\d[\d.eE+-]*/g;

export function isRounded(value: unknown): boolean {
  return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;
}

/** A driver's digits as a number, if a number can hold them. Any other value is returned as it is. */
export function numberIfSafe(value: unknown): unknown {
  // Most IDs are too long to be worth parsing. A ZEROFILL column's values are long and may be small.
  if (typeof value !== 'string' || (value.length > 17 && value.charCodeAt(0) !== ZERO)) return value;
  return Number.isSafeInteger(+value) ? +value : value;
}

/**
 * What a driver read from an ID column, with each ID as a string. One that the driver has rounded is refused.
 *
 * @example
 * idFromDriver(42); // '42'
 */
export function idFromDriver(value: unknown): unknown {
  if (typeof value === 'object') return Array.isArray(value) ? value.map(idFromDriver) : value;
  if (typeof value !== 'number' && typeof value !== 'bigint') return value;
  if (!isRounded(value)) return String(value);
  const remedy = 'Set it to read a BIGINT as a string or a bigint, or select the column as text';
  throw unsafeDriver(`read an ID as the number ${value}`, remedy);
}

/**
 * Prepares JSON for `JSON.parse`. An integer beyond 2^53 gets quotes if it stands under the name of an ID column, or
 * if a number would print other digits. Any other, such as a time in nanoseconds, can be read and stored again as it is.
 */
export function quoteLongIntegers(json: string, isIdName: (name: string) => boolean): string {
  if (!LONG_DIGITS.test(json)) return json;
  /** The latest key of the innermost open object, and those of the objects around it. */
  let key = '';
  const outerKeys: string[] = [];
  return json.replace(JSON_TOKEN, (token, text: string | undefined, colon: string | undefined) => {
    if (text && colon) key = text.slice(1, -1);
    else if (token === '{') outerKeys.push(key);
    else if (token === '}') key = outerKeys.pop() ?? '';
    else if (COULD_BE_ID.test(token) && isRounded(+token)) {
      if (String(+token) !== token || isIdName(key)) return `"${token}"`;
    }
    return token;
  });
}

/** Matches one selected expression that is a call to build JSON. Those that may give other text are left out. */
export const JSON_CALL =
  /^\s*(?:coalesce\(|\(select )*jsonb?(?:_(?:build_|group_)?(?:object|array)(?:_?agg)?|_agg|_set|_insert|_replace|_patch|_remove)?\([^]*\)\s*$/i;

/** The names of declared ID columns. In JSON, `customerId` and `customer_id` stand for the same column. */
export class IdNames {
  readonly #names = new Set<string>();

  add(...names: string[]): void {
    for (const name of names) this.#names.add(fold(name));
  }

  readonly has = (name: string): boolean => this.#names.has(fold(name));
}

const fold = (name: string) => name.replaceAll('_', '').toLowerCase();
