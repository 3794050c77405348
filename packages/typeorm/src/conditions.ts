// Find options, criteria objects, SET clauses and hand-written conditions all end up as SQL with named
// parameters. So that is where they are checked: a parameter compared with an ID column must be an ID.
import type { Builder } from './internals.js';
import { modelOf, type Column } from './model.js';
import { idText } from './values.js';

const NAME = '"[^"]+"|`[^`]+`|\\b\\w+';
const COLUMN = String.raw`(?:(?<alias>${NAME})\.)?(?<name>${NAME})`;
const PARAMETER = String.raw`:[\w.]+`;
const BOUND = String.raw`:?[^\s():]+`;
const COMPARISON = new RegExp(
  String.raw`${COLUMN}\s*(?:` +
    String.raw`(?:<=>|<>|[<>!]?=|[<>])\s*(?<one>${PARAMETER})|` +
    String.raw`(?:NOT\s+)?BETWEEN\s+(?<range>${BOUND}\s+AND\s+${BOUND})|` +
    String.raw`(?:(?:NOT\s+)?IN|=\s*ANY)\s*\((?!\s*(?:SELECT|WITH)\b)(?<list>[^():]*:[^()]+)\))`,
  'gi',
);
const TUPLES = new RegExp(
  String.raw`\((?<columns>[^(),]+,[^()]+)\)\s*(?:NOT\s+)?IN\s*\(\s*` +
    String.raw`(?:(?<all>${PARAMETER})\s*|(?<each>(?:\([^()]+\)[\s,]*)+))\)`,
  'gi',
);
const ONE_COLUMN = new RegExp(String.raw`^\s*${COLUMN}\s*$`);
const KEY = /^:(?:\.\.\.)?([\w.]+)$/;

/**
 * Checks the parameters that `sql` compares with ID columns, and sets each to its exact form. MySQL compares quoted
 * IDs exactly, but through a double once a list or a range also holds something unquoted. MariaDB does so in any
 * list of tuples. Bigints are sent unquoted. They are kept to these cases, since they make a logged error fail as JSON.
 */
export function checkConditions(builder: Builder, sql: string): void {
  if (!sql.includes(':')) return;
  const { parameters } = builder.expressionMap;
  const unquoted = new Set<string>();
  let outer: string | undefined;

  const columnAt = (index: number, { alias, name = '' }: Partial<Record<string, string>> = {}) => {
    const column = idColumn(builder, alias, name);
    // In a subquery, a bare name may belong to any table.
    return column && alias === undefined && (outer ??= withoutSubqueries(sql))[index] === ' '
      ? undefined
      : column;
  };
  const check = (column: Column, operand: string, bare: boolean, isList = false) => {
    const key = keyOf(operand);
    if (key === undefined || unquoted.has(key)) return;
    if (bare) unquoted.add(key);
    const value: unknown = parameters[key];
    const checked =
      isList && Array.isArray(value)
        ? value.map((id) => exact(column, id, bare))
        : exact(column, value, bare);
    if (checked !== value) builder.setParameter(key, checked);
  };
  const isUnquoted = (operand: string) => {
    const key = keyOf(operand);
    if (key === undefined) return !operand.trim().startsWith("'");
    return [parameters[key]].flat().some((value) => value == null);
  };

  for (const { index, groups = {} } of sql.matchAll(COMPARISON)) {
    const column = columnAt(index, groups);
    if (!column) continue;
    const { one, range, list } = groups;
    const operands = (one ?? range ?? list ?? '').split(/,|\sAND\s/i);
    const mixed = operands.some(isUnquoted);
    for (const operand of operands) check(column, operand, mixed, list !== undefined);
  }
  for (const { index, groups = {} } of sql.matchAll(TUPLES)) {
    const columns = groups.columns!.split(',').map((text) => columnAt(index, ONE_COLUMN.exec(text)?.groups));
    for (const tuple of groups.each?.match(/(?<=\()[^()]+/g) ?? []) {
      tuple.split(',').forEach((operand, at) => columns[at] && check(columns[at], operand, true));
    }
    // mysql2 writes an array of arrays as a list of tuples.
    const key = keyOf(groups.all ?? '');
    const tuples: unknown = key && parameters[key];
    if (!key || !Array.isArray(tuples) || !tuples.every(Array.isArray)) continue;
    const exactAt = (value: unknown, at: number) => (columns[at] ? exact(columns[at], value, true) : value);
    builder.setParameter(
      key,
      tuples.map((tuple) => tuple.map(exactAt)),
    );
  }
}

function idColumn({ expressionMap }: Builder, alias: string | undefined, name: string): Column | undefined {
  const aliasName = alias && unquote(alias);
  const table = aliasName ? expressionMap.aliases.find((a) => a.name === aliasName) : expressionMap.mainAlias;
  return table?.hasMetadata ? modelOf(table.metadata).ids.get(unquote(name)) : undefined;
}

function exact(column: Column, id: unknown, unquoted: boolean): unknown {
  if (id == null) return id;
  return unquoted ? BigInt(idText(column, id)) : idText(column, id);
}

function keyOf(operand: string): string | undefined {
  return KEY.exec(operand.trim())?.[1];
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
