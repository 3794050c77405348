import { parseIdFor } from '../id/parse.js';

/**
 * 2^53 + 1, the first integer that a JavaScript number cannot hold. A driver that reads it back does not round.
 *
 * @example
 * const probe = `SELECT ${FIRST_UNSAFE_INTEGER}`;
 */
export const FIRST_UNSAFE_INTEGER = '9007199254740993';

// Digits that need no parsing: no padding, and too few or too low to pass 2^63.
const PLAIN_ID = /^(?:[1-9]\d{0,17}|[1-8]\d{18})$/;

/**
 * `parseIdFor`, giving the ID's one spelling as a string.
 *
 * @example
 * idTextFor('orders.id', ' 0042 '); // '42'
 */
export function idTextFor(column: string, value: unknown): string {
  return typeof value === 'string' && PLAIN_ID.test(value) ? value : String(parseIdFor(column, value));
}
