// What a statement must give: bigint arithmetic, with SQL's rules for NULL.
import type { Predicate, Statement, Value } from './tree.ts';

type Cell = bigint | null;
export type Order = Record<'id' | 'customer_id', bigint> & Record<'ref_id' | 'amount', Cell>;

export interface Data {
  /** Both are in order of ID. */
  customers: { id: bigint }[];
  orders: Order[];
}

/** One row, or the rows of a group. */
type Rows = Partial<Order>[];

/** The rows of a read, or the orders that a write leaves. */
export function expected(statement: Statement, data: Data): object[] {
  const matches = (rows: Rows) => holds(statement.where, rows, data) === true;
  if (statement.kind === 'delete') return data.orders.filter((order) => !matches([order]));
  const valueFor = (rows: Rows) => valueOf(statement.value, rows, data);
  if (statement.kind === 'update')
    return data.orders.map((order) =>
      matches([order]) ? { ...order, [statement.column]: valueFor([order]) } : order,
    );

  const groups =
    statement.kind === 'group'
      ? data.customers.map(({ id }) => ({
          id,
          rows: data.orders.filter((order) => order.customer_id === id),
        }))
      : data.orders.map((order) => ({ id: order.id, rows: [order] }));
  return groups
    .filter(({ rows }) => rows.length > 0 && matches(rows))
    .map(({ id, rows }) => ({ id, picked: valueFor(rows) }));
}

const customersWhere = (where: Predicate, data: Data) =>
  data.customers.filter((row) => holds(where, [row], data));

function valueOf(node: Value, rows: Rows, data: Data): Cell {
  const value = (part: Value) => valueOf(part, rows, data);
  switch (node.kind) {
    case 'literal':
      return node.value === null ? null : BigInt(node.value);
    case 'column':
      return rows[0]![node.name] ?? null;
    case 'coalesce':
      return value(node.first) ?? value(node.second);
    case 'if':
      return value(holds(node.when, rows, data) ? node.result : node.otherwise);
    case 'case':
      return value(
        node.arms.find(({ when }) => compare(value(node.on), '=', value(when)))?.result ?? node.otherwise,
      );
    case 'min':
    case 'max': {
      const sorted = rows.flatMap((row) => valueOf(node.of, [row], data) ?? []).sort((a, b) => Number(a - b));
      return sorted.at(node.kind === 'min' ? 0 : -1) ?? null;
    }
    case 'subquery':
      return valueOf(node.of, customersWhere(node.where, data), data);
    case 'alias':
      return value(node.of);
  }
}

/** Null is SQL's unknown. */
type Truth = boolean | null;

const not = (truth: Truth) => (truth === null ? null : !truth);
const any = (truths: Truth[]) => truths.includes(true) || (truths.includes(null) ? null : false);
const all = (truths: Truth[]) => not(any(truths.map(not)));

function compare(a: Cell, operator: string, b: Cell): Truth {
  if (a === null || b === null) return null;
  return { '=': a === b, '<>': a !== b, '<': a < b, '<=': a <= b, '>': a > b, '>=': a >= b }[operator]!;
}

function holds(node: Predicate, rows: Rows, data: Data): Truth {
  const value = (part: Value) => valueOf(part, rows, data);
  const isAmong = (left: Value, cells: Cell[]) => any(cells.map((cell) => compare(value(left), '=', cell)));
  switch (node.kind) {
    case 'compare':
      return compare(value(node.left), node.operator, value(node.right));
    case 'in':
      return isAmong(node.left, node.list.map(value));
    case 'not in':
      return not(isAmong(node.left, node.list.map(value)));
    case 'between':
      return all([
        compare(value(node.left), '>=', value(node.low)),
        compare(value(node.left), '<=', value(node.high)),
      ]);
    case 'in customers':
      return isAmong(
        node.left,
        customersWhere(node.where, data).map(({ id }) => id),
      );
    case 'and':
    case 'or':
      return (node.kind === 'and' ? all : any)([
        holds(node.first, rows, data),
        holds(node.second, rows, data),
      ]);
    case 'not':
      return not(holds(node.of, rows, data));
  }
}
