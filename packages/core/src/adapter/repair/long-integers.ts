export const LONG_DIGITS = /\d{16}/;
const ZERO = '0'.charCodeAt(0);
const LONG_INTEGER = /^\d{16,19}$/;
// Strings, fractions and exponents are matched only to be stepped over.
const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

export function isRounded(value: unknown): boolean {
  return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;
}

/** A driver's digits as a number, if a number can hold them. Any other value is returned as it is. */
export function numberIfSafe(value: unknown): unknown {
  // Most IDs are too long to be worth parsing. A ZEROFILL column's values are long and may be small.
  if (typeof value !== 'string' || (value.length > 17 && value.charCodeAt(0) !== ZERO)) return value;
  return Number.isSafeInteger(+value) ? +value : value;
}

/** Puts quotes round each integer that could be an ID and that `JSON.parse` would round. */
export function quoteLongIntegers(json: string): string {
  if (!LONG_DIGITS.test(json)) return json;
  return json.replace(JSON_TOKEN, (token) =>
    LONG_INTEGER.test(token) && isRounded(+token) ? `"${token}"` : token,
  );
}

const BUILDS_JSON = /\b(?:jsonb?_(?:agg|build|object|array|group)|(?:row_|array_)?to_json)/i;

/** Whether a statement calls a function that can put a column's value into JSON. */
export function buildsJson(sql: string): boolean {
  // The first search is many times as fast, and rules out most statements.
  return /json/i.test(sql) && BUILDS_JSON.test(sql);
}

export function isJsonText(value: unknown): value is string {
  return typeof value === 'string' && (value[0] === '[' || value[0] === '{');
}
