// Statements over the orders, as data. Each ORM's file beside this one builds them in that ORM's own way.

export interface Literal {
  kind: 'literal';
  value: string | bigint | number | null;
}

export interface Column {
  kind: 'column';
  table: 'orders' | 'customers';
  name: 'id' | 'customer_id' | 'ref_id';
}

export type Value =
  | Literal
  | Column
  | { kind: 'coalesce'; first: Value; second: Value }
  | { kind: 'if'; when: Predicate; result: Value; otherwise: Value }
  | { kind: 'case'; on: Value; arms: { when: Literal; result: Value }[]; otherwise: Value }
  | { kind: 'min' | 'max'; of: Value }
  /** One aggregate of the customers. */
  | { kind: 'subquery'; of: Value; where: Predicate }
  /** The statement's `value`, by its name `picked`. */
  | { kind: 'alias'; of: Value };

export const OPERATORS = ['=', '<>', '<', '<=', '>', '>='] as const;

export type Predicate =
  | { kind: 'compare'; left: Value; operator: (typeof OPERATORS)[number]; right: Value }
  | { kind: 'in' | 'not in'; left: Value; list: Literal[] }
  | { kind: 'between'; left: Value; low: Literal; high: Literal }
  /** Among the IDs of the customers that match. */
  | { kind: 'in customers'; left: Value; where: Predicate }
  | { kind: 'and' | 'or'; first: Predicate; second: Predicate }
  | { kind: 'not'; of: Predicate };

/**
 * A read gives rows of `{ id, picked }` in order of `id`. `derived` filters a subquery in FROM. `group` has a row for
 * each `customer_id`, and its `where` is a HAVING.
 */
export type Statement =
  | { kind: 'select' | 'derived' | 'group'; value: Value; where: Predicate }
  | { kind: 'update'; column: 'ref_id' | 'amount'; value: Value; where: Predicate }
  | { kind: 'delete'; where: Predicate };

export const literal = (value: Literal['value']): Literal => ({ kind: 'literal', value });
export const column = (name: Column['name'], table: Column['table'] = 'orders'): Column => ({
  kind: 'column',
  table,
  name,
});

/**
 * Where an ORM has no builder for a form, its user writes SQL, whose values the adapter cannot tell from text. The
 * manual says to pass bigints there.
 */
export function withBigints<Node extends object>(node: Node): Node {
  if (Array.isArray(node)) return node.map(withBigints) as Node;
  if (node['kind'] === 'literal')
    return literal(node['value'] === null ? null : BigInt(node['value'])) as Node;
  const entries = Object.entries(node).map(([key, part]) => [
    key,
    typeof part === 'object' ? withBigints(part) : part,
  ]);
  return Object.fromEntries(entries);
}

/** As SQL text. `bind` gives the text for a literal. */
export function toSql(node: Value | Predicate, bind: (value: Literal['value']) => string): string {
  const sql = (part: Value | Predicate) => toSql(part, bind);
  switch (node.kind) {
    case 'literal':
      return bind(node.value);
    case 'column':
      return `${node.table}.${node.name}`;
    case 'coalesce':
      return `COALESCE(${sql(node.first)}, ${sql(node.second)})`;
    case 'if':
      return `CASE WHEN ${sql(node.when)} THEN ${sql(node.result)} ELSE ${sql(node.otherwise)} END`;
    case 'case': {
      const on = sql(node.on);
      const arms = node.arms.map(({ when, result }) => `WHEN ${sql(when)} THEN ${sql(result)}`);
      return `CASE ${on} ${arms.join(' ')} ELSE ${sql(node.otherwise)} END`;
    }
    case 'min':
    case 'max':
      return `${node.kind.toUpperCase()}(${sql(node.of)})`;
    case 'subquery':
      return `(SELECT ${sql(node.of)} FROM customers WHERE ${sql(node.where)})`;
    case 'alias':
      return 'picked';
    case 'compare':
      return `${sql(node.left)} ${node.operator} ${sql(node.right)}`;
    case 'in':
    case 'not in':
      return `${sql(node.left)} ${node.kind.toUpperCase()} (${node.list.map(sql).join(', ')})`;
    case 'between':
      return `${sql(node.left)} BETWEEN ${sql(node.low)} AND ${sql(node.high)}`;
    case 'in customers':
      return `${sql(node.left)} IN (SELECT customers.id FROM customers WHERE ${sql(node.where)})`;
    case 'and':
    case 'or':
      return `(${sql(node.first)} ${node.kind.toUpperCase()} ${sql(node.second)})`;
    case 'not':
      return `NOT (${sql(node.of)})`;
  }
}
