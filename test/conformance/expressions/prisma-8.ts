// Like Prisma 7, it is given fields, their aggregates and relations.
import { and, not, or } from '@prisma/orm-postgres/orm-client';
import type { Predicate, Statement, Value } from './tree.ts';

const COMPARISONS = { '=': 'eq', '<>': 'neq', '<': 'lt', '<=': 'lte', '>': 'gt', '>=': 'gte' };

/** `row` has the fields, or in `having` the aggregates. */
const operand = (row, node: Value) =>
  node.kind === 'column' ? row[node.name] : row[node.kind](node['of'].name);

function filter(row, node: Predicate) {
  switch (node.kind) {
    case 'compare':
      return operand(row, node.left)[COMPARISONS[node.operator]](node.right['value']);
    case 'in':
    case 'not in': {
      const [left, values] = [operand(row, node.left), node.list.map(({ value }) => value)];
      // An aggregate has no `in`.
      if (left.in) return node.kind === 'in' ? left.in(values) : left.notIn(values);
      const any = or(...values.map((value) => left.eq(value)));
      return node.kind === 'in' ? any : not(any);
    }
    case 'between':
      return and(operand(row, node.left).gte(node.low.value), operand(row, node.left).lte(node.high.value));
    case 'in customers':
      return row.customer.some((customer) => filter(customer, node.where));
    case 'and':
    case 'or':
      return { and, or }[node.kind](filter(row, node.first), filter(row, node.second));
    case 'not':
      return not(filter(row, node.of));
  }
}

export async function runStatement(Order, statement: Statement): Promise<unknown> {
  const where = (row) => filter(row, statement.where);
  if (statement.kind === 'delete') return Order.where(where).deleteAndCount();
  const { value } = statement;
  if (statement.kind === 'update')
    return Order.where(where).updateAndCount({ [statement.column]: value['value'] });
  if (statement.kind === 'select') {
    const rows = await Order.where(where)
      .orderBy((row) => row.id.asc())
      .all();
    return rows.map((row) => ({ id: row.id, picked: row[value['name']] }));
  }

  const groups = await Order.groupBy('customer_id')
    .having(where)
    .orderBy((group) => group.customer_id.asc())
    .aggregate((aggregate) => ({ picked: operand(aggregate, value) }));
  return groups.map((group) => ({ id: group.customer_id, picked: group.picked }));
}
