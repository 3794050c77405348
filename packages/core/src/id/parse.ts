import { show, SnowleaseError } from '../error.js';

/** An ID as callers hold it. A number is accepted only while it is exact, below 2^53. */
export type IdInput = bigint | string | number;

export const MAX_ID = 2n ** 63n - 1n;
// Room for 19 digits and the padding around a pasted value.
const MAX_TEXT_LENGTH = 64;
const DIGITS = /^\d+$/;
const SCIENTIFIC = /^\d+(?:[.,]\d+)?e\+?\d+$/i;

/**
 * Turns untrusted input, such as a route parameter, into an ID. Surrounding white space is ignored.
 * Throws `INVALID_ID` or `ID_PRECISION_LOST`.
 *
 * @example
 * parseId('319807291392151557'); // 319807291392151557n
 */
export function parseId(value: unknown): bigint {
  return parseIdFor(undefined, value);
}

/** `parseId`, with the column that the value was given for named in any error. */
export function parseIdFor(column: string | undefined, value: unknown): bigint {
  const id = integerOf(value);
  if (id !== undefined && id >= 0n && id <= MAX_ID) return id;

  const subject = column === undefined ? show(value) : `${show(value)}, given for ${column},`;
  const cause = causeOfRounding(value);
  if (cause) {
    throw new SnowleaseError(
      'ID_PRECISION_LOST',
      `${subject} is ${cause}, so digits of the ID are already lost. Carry IDs as strings or bigints from their source.`,
    );
  }
  throw new SnowleaseError(
    'INVALID_ID',
    `${subject} is not an ID: expected decimal digits, from 0 to ${MAX_ID}.`,
  );
}

function integerOf(value: unknown): bigint | undefined {
  if (typeof value === 'bigint') return value;
  if (typeof value === 'number') return Number.isSafeInteger(value) ? BigInt(value) : undefined;
  const text = shortText(value);
  return DIGITS.test(text) ? BigInt(text) : undefined;
}

function causeOfRounding(value: unknown): string | undefined {
  if (typeof value === 'number' && Number.isFinite(value) && value > Number.MAX_SAFE_INTEGER) {
    return 'a JavaScript number beyond 2^53';
  }
  return SCIENTIFIC.test(shortText(value)) ? 'in scientific notation' : undefined;
}

function shortText(value: unknown): string {
  return typeof value === 'string' && value.length <= MAX_TEXT_LENGTH ? value.trim() : '';
}

/**
 * Whether `parseId` would accept the value.
 *
 * @example
 * isId('12zz'); // false
 */
export function isId(value: unknown): boolean {
  const id = integerOf(value);
  return id !== undefined && id >= 0n && id <= MAX_ID;
}

/**
 * Orders IDs as numbers, which is by time.
 *
 * @example
 * ['1000000000000000000', '999999999999999999'].sort(compareIds);
 */
export function compareIds(a: IdInput, b: IdInput): number {
  const left = parseId(a);
  const right = parseId(b);
  return left < right ? -1 : left > right ? 1 : 0;
}
