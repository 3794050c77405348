import { eachId, idTextFor, operandTextFor } from '@snowlease/core/adapter/internal';
import type { AdapterDialect, Row } from '@snowlease/core/adapter/internal';
import { findComparisons, type Comparison, type FindIdColumn } from './comparisons.js';

const PARAMETER = /^:(?:\.\.\.)?([\w.]+)$/;
// Each use of a parameter, except `:id IS NULL`, which suits a value of any type.
const USES = /:(?:\.\.\.)?([\w.]+)(?![\w.]|\s+IS\b)/gi;

const keyOf = (operand: string) => PARAMETER.exec(operand)?.[1];

/**
 * Checks the `:named` and `:...spread` parameters that a statement compares with ID columns or assigns to them. Returns
 * the statement and a copy of its parameters, with each of those in its exact form and every other use as it was.
 */
export function withExactParameters(
  sql: string,
  given: Row,
  dialect: AdapterDialect,
  findIdColumn: FindIdColumn,
): [string, Row] {
  if (!sql.includes(':')) return [sql, given];
  const comparisons = findComparisons(sql, findIdColumn);
  if (!comparisons.some(({ idColumn }) => idColumn)) return [sql, given];

  const { shared, comparedWithOthers } = findSharing(sql, comparisons);
  const parameters = { ...given };
  /** Where each use ends that gets a parameter of its own. */
  const renamed: number[] = [];
  for (const comparison of comparisons) {
    const { idColumn, form, position, operands } = comparison;
    if (!idColumn) continue;
    const asBigints =
      form === 'expression'
        ? Boolean(dialect.integerCast)
        : dialect.comparesAsDouble && quotesAreInexact(comparison, given);
    for (const { text, index } of operands) {
      const key = keyOf(text);
      if (key === undefined || !(key in given)) continue;
      const exact = (id: unknown) => {
        if (id == null) return id;
        const digits =
          form === 'assignment' ? idTextFor(idColumn, id) : operandOf(idColumn, id, shared.has(key));
        return asBigints ? BigInt(digits) : digits;
      };
      if (form === 'tuples') {
        // mysql2 writes an array of arrays as a list of tuples.
        const tuples = parameters[key];
        if (!Array.isArray(tuples) || !tuples.every(Array.isArray)) continue;
        parameters[key] = tuples.map((tuple) =>
          tuple.map((id: unknown, at) => (at === position ? exact(id) : id)),
        );
        continue;
      }
      const value = given[key];
      const mayBeArray = form === 'list' || form === 'expression' || idColumn.endsWith('[]');
      const checked = mayBeArray ? eachId(value, exact) : exact(value);
      const isRetyped = dialect.comparesAsDouble || asBigints;
      if (!shared.has(key) && !asBigints) parameters[key] = checked;
      // PostgreSQL may infer the type of another use, such as `:id = 0`, from this one. So there, this use gets a
      // parameter of its own only if sharing would change a value.
      else if (isRetyped || comparedWithOthers.has(key) || String(checked) !== String(value)) {
        renamed.push(index + text.length);
        parameters[`${key}_at_${index + text.length}`] = checked;
      }
    }
  }
  renamed.sort((a, b) => a - b);
  const parts = renamed.map((end, at) => `${sql.slice(renamed[at - 1] ?? 0, end)}_at_${end}`);
  return [parts.join('') + sql.slice(renamed.at(-1) ?? 0), parameters];
}

/** A search may give one parameter to an ID column and to a text column. Such a parameter is shared. */
function findSharing(sql: string, comparisons: readonly Comparison[]) {
  const otherUses = new Map<string | undefined, number>();
  const count = (key: string | undefined, by: number) => otherUses.set(key, (otherUses.get(key) ?? 0) + by);
  const comparedWithOthers = new Set<string | undefined>();
  for (const [, key] of sql.matchAll(USES)) count(key, 1);
  for (const { idColumn, operands } of comparisons) {
    for (const { text } of operands) {
      if (idColumn) count(keyOf(text), -1);
      else comparedWithOthers.add(keyOf(text));
    }
  }
  const shared = new Set<string | undefined>();
  for (const [key, uses] of otherUses) if (uses > 0) shared.add(key);
  return { shared, comparedWithOthers };
}

/**
 * Quoted IDs are exact unless they stand in a tuple, or beside something unquoted. Bigints are sent unquoted, but are
 * kept to these cases, since they make a logged error fail as JSON.
 */
function quotesAreInexact({ form, operands }: Comparison, given: Row): boolean {
  if (form === 'tuple' || form === 'tuples') return true;
  return operands.some(({ text }) => {
    const key = keyOf(text);
    return key === undefined ? !text.startsWith("'") : [given[key]].flat().some((id) => id == null);
  });
}

/** Text that is no ID may be meant for a shared parameter's other use. It becomes a number that no row has: an old key can be -1. */
function operandOf(idColumn: string, value: unknown, isShared: boolean): string {
  try {
    return operandTextFor(idColumn, value);
  } catch (error) {
    if (isShared && typeof value === 'string') return '-9223372036854775807';
    throw error;
  }
}
