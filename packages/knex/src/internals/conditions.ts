import { checkOperands, isLongText, listOf, type QueryScope } from '@snowlease/core/adapter/internal';
import { isSql, namesIn, subqueryOf } from './scopes.js';
import type { Clause, Client } from './types.js';

/** The compiler's methods that compare a column with values. */
export const CONDITIONS = ['whereBasic', 'havingBasic', 'onVal'].concat(
  ['where', 'having', 'on'].flatMap((clause) => [`${clause}In`, `${clause}Between`]),
);
const COMPARISON = /^(?:[<>!]?=|[<>]|<>|<=>|@>|<@|&&)$/;

type Compile = (clause: Clause) => string;

/** Compiles one condition with its IDs checked. `compile` is Knex's own method. */
export function exactCondition(client: Client, scope: QueryScope, clause: Clause, compile: Compile): string {
  const { type, column, value, operator, asColumn, not } = clause;
  if (asColumn || !COMPARISON.test(operator ?? '=')) return compile(clause);
  const columns = listOf(column);
  const check = (values: unknown[], at = 0) => {
    const { name, query } = namesIn(columns[at])[0] ?? {};
    return checkOperands(scope, name ?? subqueryOf(client, query, scope)?.content, values);
  };
  const compileWith = (exact: unknown) => compile({ ...clause, value: exact });
  if (operator !== undefined || !Array.isArray(value)) return compileWith(check([value])[0]);
  if (type?.endsWith('Between')) return compileWith(check(value));

  // An ID that is still text is for a column that is not listed, which may be text. MySQL compares it as a double in a
  // tuple, and in a list that also holds null or SQL. Such a condition is taken apart.
  const { comparesAsDouble } = scope.tables.dialect;
  const isIn = (column: unknown, list: unknown[]) => compile({ column, value: list });
  const anyOf = (tests: string[]) => `${not ? 'not ' : ''}(${tests.join(' or ')})`;
  if (!value.every((tuple) => Array.isArray(tuple))) {
    const list = columns.length === 1 ? check(value) : value;
    const isApart = (each: unknown) => each === null || isSql(each);
    const isPlainValue = (each: unknown) => !isApart(each);
    if (!comparesAsDouble || !list.some(isLongText) || !list.some(isApart)) return compileWith(list);
    return anyOf([isIn(column, list.filter(isPlainValue)), isIn(column, list.filter(isApart))]);
  }
  const valuesAt = (at: number) => value.map((tuple): unknown => tuple[at]);
  const byColumn = columns.map((_, at) => check(valuesAt(at), at));
  const tuples = value.map((tuple, row) => tuple.map((each: unknown, at) => byColumn[at]?.[row] ?? each));
  if (!comparesAsDouble || !byColumn.some((values) => values.some(isLongText))) return compileWith(tuples);
  return anyOf(tuples.map((tuple) => tuple.map((each, at) => isIn(columns[at], [each])).join(' and ')));
}
