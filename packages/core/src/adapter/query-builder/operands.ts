// MySQL compares a string with a BIGINT as a double in many conditions, and a double cannot tell two IDs apart. SQLite
// takes a string beside an expression for greater than any integer. An operand that is cast is exact on both.
import { isId } from '../../id/parse.js';
import { eachId, isRoundedId, operandTextFor } from '../values.js';
import { guardFor, type QueryScope } from './scope.js';
import type { Content } from './tables.js';

/** Digits that the builder must send between the two halves of a cast. */
export class IntegerOperand {
  readonly digits: string;
  readonly cast: readonly [string, string];

  constructor(digits: string, cast: readonly [string, string]) {
    this.digits = digits;
    this.cast = cast;
  }
}

const isIntegerText = (value: unknown) =>
  typeof value === 'string' && (/^-\d{1,18}$/.test(value) || isId(value));
export const isLongText = (value: unknown) => typeof value === 'string' && /^\s*\d{16,19}\s*$/.test(value);

/**
 * Checks the values that one side of a condition is compared with, and puts them in a form that is compared exactly.
 * That `side` is given as a column's name, or as what an expression holds.
 */
export function checkOperands(
  scope: QueryScope,
  side: Content | string | undefined,
  values: readonly unknown[],
) {
  const { dialect, isSql } = scope.tables;
  const content = typeof side === 'string' ? scope.contentOf(side) : side;
  if (!content || content.kind === 'json') {
    const checked = values.map((typeof side === 'string' && guardFor(side)) || ((value) => value));
    if (!dialect.comparesAsDouble || !checked.some(isLongText)) return checked;
    // A column that is not listed may be text, so its quotes stay, and the numbers beside them get quotes too.
    return checked.map((each) =>
      typeof each === 'number' || typeof each === 'bigint' ? String(each) : each,
    );
  }
  const { label, mayBeArray } = content;
  const check = (value: unknown) => operandTextFor(label ?? 'an ID', value);
  return values.map((value) => {
    if (mayBeArray && Array.isArray(value)) return eachId(value, check);
    // Beside what is not plainly an ID, other values are left to the database, except a number that has lost digits.
    if (label ? value == null || isSql(value) : !isIntegerText(value) && !isRoundedId(value)) return value;
    return dialect.integerCast ? new IntegerOperand(check(value), dialect.integerCast) : check(value);
  });
}
