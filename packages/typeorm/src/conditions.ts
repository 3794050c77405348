// Find options, criteria objects, SET clauses and hand-written conditions all end up as SQL with named
// parameters. So that is where they are checked: a parameter compared with an ID column must be an ID.
import type { Builder } from './internals.js';
import { modelOf, type Column } from './model.js';
import { idText } from './values.js';

const NAME = '"[^"]+"|`[^`]+`|\\b\\w+';
const PARAMETER = String.raw`:[\w.]+`;
const COMPARISON = new RegExp(
  String.raw`(?:(?<alias>${NAME})\.)?(?<name>${NAME})\s*(?:` +
    String.raw`(?:<=>|<>|[<>!]?=|[<>])\s*(?<one>${PARAMETER})|` +
    String.raw`(?:NOT\s+)?BETWEEN\s+(?<range>${PARAMETER}\s+AND\s+${PARAMETER})|` +
    String.raw`(?:(?:NOT\s+)?IN|=\s*ANY)\s*\((?!\s*(?:SELECT|WITH)\b)(?<list>[^():]*:[^()]+)\))`,
  'gi',
);
const KEY = /^:(?:\.\.\.)?([\w.]+)$/;

/** Checks the parameters that `sql` compares with ID columns, and sets each to its exact form. */
export function checkConditions(builder: Builder, sql: string): void {
  if (!sql.includes(':')) return;
  const unquoted = new Set<string>();
  let outer: string | undefined;
  for (const match of sql.matchAll(COMPARISON)) {
    const { alias, name = '', one, range, list } = match.groups ?? {};
    const column = idColumn(builder, alias, name);
    if (!column) continue;
    // In a subquery, a bare name may belong to any table.
    if (alias === undefined && (outer ??= withoutSubqueries(sql))[match.index] === ' ') continue;
    const operands = (one ?? range ?? list ?? '').split(/,|\sAND\s/i);
    checkOperands(builder, column, operands, list !== undefined, unquoted);
  }
}

function idColumn({ expressionMap }: Builder, alias: string | undefined, name: string): Column | undefined {
  const aliasName = alias && unquote(alias);
  const table = aliasName ? expressionMap.aliases.find((a) => a.name === aliasName) : expressionMap.mainAlias;
  return table?.hasMetadata ? modelOf(table.metadata).ids.get(unquote(name)) : undefined;
}

function checkOperands(
  builder: Builder,
  column: Column,
  operands: string[],
  isList: boolean,
  unquoted: Set<string>,
): void {
  const { parameters } = builder.expressionMap;
  const keys = operands.map((operand) => KEY.exec(operand.trim())?.[1]);
  const values = keys.map((key): unknown => (key === undefined ? undefined : parameters[key]));
  // MySQL compares a list of quoted IDs exactly, but through a double once it also holds NULL or a literal.
  // Bigints are sent unquoted. They are kept to this case, since they would make a logged error fail as JSON.
  const mixed = isList && values.flat().some((value) => value == null);
  keys.forEach((key, index) => {
    const value = values[index];
    if (key === undefined || value == null || unquoted.has(key)) return;
    if (mixed) unquoted.add(key);
    const exact = (id: unknown) =>
      id == null ? id : mixed ? BigInt(idText(column, id)) : idText(column, id);
    const checked = isList && Array.isArray(value) ? value.map(exact) : exact(value);
    if (checked !== value) builder.setParameter(key, checked);
  });
}

function unquote(name: string): string {
  return name.startsWith('"') || name.startsWith('`') ? name.slice(1, -1) : name;
}

/** The SQL with each nested statement blanked, and everything else where it was. */
function withoutSubqueries(sql: string): string {
  let depth = 0;
  return sql.replace(/(\(\s*(?:SELECT|WITH|INSERT|UPDATE|DELETE)\b)|[()]|[^()]+/gi, (text, opening) => {
    if (opening || (depth > 0 && text === '(')) depth++;
    if (depth === 0) return text;
    if (text === ')') depth--;
    return ' '.repeat(text.length);
  });
}
