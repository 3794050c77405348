// What a value for an ID column may be: any 64-bit integer. No Snowflake ID is negative, but a key from before the
// move can be, and programs use -1 for "no row" and as the cursor before the first row.
import { SnowleaseError } from '../error.js';
import { MAX_ID, parseIdFor } from '../id/parse.js';

const UNPADDED = /^[1-9]\d*$/;
const NEGATIVE = /^\s{0,20}-\d{1,24}\s{0,20}$/;

/** Digits that need no parsing: no padding, and too few or too low to pass 2^63. */
function isPlainId(value: unknown): value is string {
  if (typeof value !== 'string') return false;
  return (value.length < 19 || (value.length === 19 && value[0] !== '9')) && UNPADDED.test(value);
}

/**
 * Checks a value that is to be stored in `column`, and gives its one spelling as a string.
 *
 * @example
 * idTextFor('orders.id', ' 0042 '); // '42'
 */
export function idTextFor(column: string, value: unknown): string {
  return isPlainId(value) ? value : String(parseOperandFor(column, value));
}

/** `idTextFor`, as a bigint. */
export function parseOperandFor(column: string, value: unknown): bigint {
  const isInteger =
    typeof value === 'string'
      ? NEGATIVE.test(value)
      : typeof value === 'bigint' || Number.isSafeInteger(value);
  const integer = isInteger ? BigInt(value as string) : 0n;
  return integer < 0n && integer >= -MAX_ID - 1n ? integer : parseIdFor(column, value);
}

/**
 * Checks a value that `column` is compared with, and gives its digits. It takes what `idTextFor` takes.
 *
 * @example
 * operandTextFor('orders.id', -1); // '-1'
 */
export function operandTextFor(column: string, value: unknown): string {
  return idTextFor(column, value);
}

export const isRoundedId = (value: unknown) => typeof value === 'number' && value > Number.MAX_SAFE_INTEGER;

/** Applies `check` to a value, or to each element of an array of any depth, unless it is null. */
export function eachId(value: unknown, check: (id: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => eachId(item, check));
  return value == null ? value : check(value);
}

/**
 * The key whose shard a new row's ID takes: the row's value in the column `source`. Pass undefined for a value
 * that is not known before the statement runs.
 *
 * @example
 * shardKeyFor('orders.customer_id', '319807291392151557'); // 319807291392151557n
 */
export function shardKeyFor(source: string, value: unknown): bigint {
  if (value != null) return parseIdFor(source, value);
  throw new SnowleaseError(
    'INVALID_ID',
    `A new row takes its shard from ${source} (shardFrom), and this write does not say what that is. ` +
      'Give it a plain value, or name the related row by its ID.',
  );
}
