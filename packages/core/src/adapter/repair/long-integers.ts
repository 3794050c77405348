export const LONG_DIGITS = /\d{16}/;
const LONG_INTEGER = /^\d{16,19}$/;
// Strings, fractions and exponents are matched only to be stepped over.
const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

export function isRounded(value: unknown): boolean {
  return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;
}

/** Puts quotes round each integer that could be an ID and that `JSON.parse` would round. */
export function quoteLongIntegers(json: string): string {
  if (!LONG_DIGITS.test(json)) return json;
  return json.replace(JSON_TOKEN, (token) =>
    LONG_INTEGER.test(token) && isRounded(+token) ? `"${token}"` : token,
  );
}
