import { isPlain, type Row } from '@snowlease/core/adapter/internal';

// Not enumerable, so that a row compares, spreads and logs as it did before.
const TO_JSON: PropertyDescriptor = { value: toJSON, writable: true, configurable: true };

/**
 * Gives a `toJSON` to each plain object of a result that holds a bigint. Returns true if `value` is itself a bigint or
 * a list of them, which only an object around it could convert.
 */
export function attachToJson(value: unknown): boolean {
  if (typeof value !== 'object') return typeof value === 'bigint';
  let holdsBigint = false;
  if (Array.isArray(value)) {
    for (const item of value) if (attachToJson(item)) holdsBigint = true;
    return holdsBigint;
  }
  if (!isPlain(value)) return false;
  for (const key in value) if (attachToJson(value[key])) holdsBigint = true;
  if (holdsBigint && !('toJSON' in value)) Object.defineProperty(value, 'toJSON', TO_JSON);
  return false;
}

/** One level only: `JSON.stringify` goes on to the `toJSON` of each related row. */
function toJSON(this: Row): Row {
  const copy: Row = {};
  for (const key in this) copy[key] = withDigits(this[key]);
  return copy;
}

function withDigits(value: unknown): unknown {
  if (typeof value === 'bigint') return value.toString();
  // A list of related rows needs no copy.
  return Array.isArray(value) && !isPlain(value[0]) ? value.map(withDigits) : value;
}
