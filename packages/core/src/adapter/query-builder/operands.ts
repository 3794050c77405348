// MySQL compares a string with a BIGINT as a double in many conditions, and a double cannot tell two IDs apart. SQLite
// takes a string beside an expression for greater than any integer. An operand that is cast is exact on both.
import { isId } from '../../id/parse.js';
import { eachId, operandTextFor } from '../values.js';
import { guardFor, type QueryScope } from './scope.js';
import type { Content } from './tables.js';

/** Digits that the builder must send inside the dialect's `integerCast`. */
export class IntegerOperand {
  readonly digits: string;

  constructor(digits: string) {
    this.digits = digits;
  }
}

const SHORT_INTEGER = /^-?\d{1,18}$/;
const LONG_INTEGER = /^\s*\d{16,19}\s*$/;

export const isLongText = (value: unknown): boolean => typeof value === 'string' && LONG_INTEGER.test(value);

/**
 * Checks the values that one side of a condition is compared with, and puts them in a form that is compared exactly.
 * `content` is what that side holds, and `column` is its name if it has one.
 */
export function checkOperands(
  { tables: { dialect, isSql } }: QueryScope,
  content: Content | undefined,
  column: string | undefined,
  values: readonly unknown[],
): unknown[] {
  if (!content || content.kind === 'json') {
    const checked = values.map((column !== undefined && guardFor(column)) || ((value) => value));
    if (!dialect.comparesAsDouble || !checked.some(isLongText)) return checked;
    // A column that is not listed may be text, so its quotes stay, and the numbers beside them get quotes too.
    return checked.map((value) =>
      typeof value === 'number' || typeof value === 'bigint' ? String(value) : value,
    );
  }
  const asInteger = (digits: string) => (dialect.integerCast ? new IntegerOperand(digits) : digits);
  const { label, mayBeArray } = content;
  const check = (value: unknown) => (value == null ? value : operandTextFor(label ?? 'an ID', value));
  return values.map((value) => {
    if (value == null || isSql(value)) return value;
    if (mayBeArray && Array.isArray(value)) return eachId(value, check);
    // Beside what is not plainly an ID, other values are left to the database, except a number that has lost digits.
    const isInteger = typeof value === 'string' && (SHORT_INTEGER.test(value) || isId(value));
    const isRounded = typeof value === 'number' && value > Number.MAX_SAFE_INTEGER;
    return label || isInteger || isRounded ? asInteger(operandTextFor(label ?? 'an ID', value)) : value;
  });
}
