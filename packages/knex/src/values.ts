import { idTextFor, parseIdFor } from '@snowlease/core/adapter';
import type { Scope } from './scope.js';

export type Row = Record<string, unknown>;
type Convert = (value: unknown) => unknown;

const ID_LIKE_NAME = /(?:^|[._])(?:id|ID)$|[a-z\d]I[dD]$/;

/** Raw SQL, a subquery, or a callback that builds one. */
export function isSql(value: unknown): boolean {
  return typeof value === 'function' || (typeof value === 'object' && value !== null && 'toSQL' in value);
}

/** What checks a value for `column`, and turns an ID into its digits. Undefined where any value will do. */
export function converterFor(scope: Scope, column: string): Convert | undefined {
  const id = scope.idColumn(column);
  if (id) return (value) => (value == null || isSql(value) ? value : idTextFor(id, value));
  if (!ID_LIKE_NAME.test(column)) return undefined;
  // Perhaps a foreign key that is not listed. It may hold anything but a number that has lost digits.
  return (value) =>
    typeof value === 'number' && value > Number.MAX_SAFE_INTEGER ? parseIdFor(column, value) : value;
}

/** A copy of the values of an update. */
export function exactUpdate(scope: Scope, values: Row): Row {
  const exact = { ...values };
  for (const column of Object.keys(exact)) {
    const convert = converterFor(scope, column);
    if (convert) exact[column] = convert(exact[column]);
  }
  return exact;
}
