import { isPlain, type Values } from './values.js';

// Not enumerable, so that a row compares, spreads and logs as it did before.
const TO_JSON: PropertyDescriptor = { value: toJSON, writable: true, configurable: true };

/** Gives a `toJSON` to each object of a result that holds a bigint. Returns whether `value` needs its holder's. */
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
function toJSON(this: Values): Values {
  const copy = { ...this };
  for (const key in copy) {
    const value = copy[key];
    if (typeof value === 'bigint' || Array.isArray(value)) copy[key] = withDigits(value);
  }
  return copy;
}

function withDigits(value: unknown): unknown {
  if (typeof value === 'bigint') return value.toString();
  return Array.isArray(value) ? value.map(withDigits) : value;
}
