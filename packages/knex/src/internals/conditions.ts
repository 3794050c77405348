import { Conditions, listOf, type Membership } from '@snowlease/core/adapter';
import { namesIn } from './names.js';
import type { Clause, Context } from './types.js';

/** The compiler's methods that compare a column with values. */
export const CONDITIONS = ['whereBasic', 'havingBasic', 'onVal'].concat(
  ['where', 'having', 'on'].flatMap((clause) => [`${clause}In`, `${clause}Between`]),
);
const COMPARISONS = new Set<unknown>([undefined, '=', '<', '>', '<=', '>=', '<>', '!=', '<=>']);

/** Compiles one condition with its IDs checked. `compile` is Knex's own method. */
export function exactCondition({ scope, run }: Context, clause: Clause, compile: (clause: Clause) => string) {
  const { type, column, value, operator, asColumn, not } = clause;
  if (!scope || asColumn || !COMPARISONS.has(operator)) return compile(clause);
  const conditions = new Conditions(scope, run);
  const columns = listOf(column);
  const names = columns.map((each) => namesIn(each)[0]?.name);
  const compileWith = (exact: unknown) => compile({ ...clause, value: exact });
  if (operator !== undefined || !Array.isArray(value))
    return compileWith(conditions.operands(names[0], [value])[0]);
  if (type?.endsWith('Between')) return compileWith(conditions.operands(names[0], value));

  const alternatives = conditions.memberships(names, value);
  const [only, another] = alternatives.flat();
  if (only?.at === undefined && !another) return compileWith(only?.list);
  const test = ({ at, list }: Membership) =>
    compile({ column: at === undefined ? column : columns[at], value: list });
  return `${not ? 'not ' : ''}(${alternatives.map((tests) => tests.map(test).join(' and ')).join(' or ')})`;
}
