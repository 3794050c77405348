// Prisma filters by fields, their aggregates and relations, so it gets no other expression.
import type { Predicate, Statement, Value } from './tree.ts';

const COMPARISONS = { '=': 'equals', '<>': 'not', '<': 'lt', '<=': 'lte', '>': 'gt', '>=': 'gte' };

/** As in `{ id: … }`, or for an aggregate `{ id: { _max: … } }`. */
const on = (node: Value, filter: object) =>
  node.kind === 'column' ? { [node.name]: filter } : on(node['of'], { [`_${node.kind}`]: filter });

function filter(node: Predicate) {
  switch (node.kind) {
    case 'compare':
      return on(node.left, { [COMPARISONS[node.operator]]: node.right['value'] });
    case 'in':
    case 'not in':
      return on(node.left, { [node.kind === 'in' ? 'in' : 'notIn']: node.list.map(({ value }) => value) });
    case 'between':
      return on(node.left, { gte: node.low.value, lte: node.high.value });
    case 'in customers':
      return { customer: filter(node.where) };
    case 'and':
    case 'or':
      return { [node.kind.toUpperCase()]: [filter(node.first), filter(node.second)] };
    case 'not':
      return { NOT: filter(node.of) };
  }
}

export async function runStatement(order, statement: Statement): Promise<unknown> {
  const where = filter(statement.where);
  if (statement.kind === 'delete') return order.deleteMany({ where });
  const { value } = statement;
  if (statement.kind === 'update')
    return order.updateMany({ where, data: { [statement.column]: value['value'] } });
  if (statement.kind === 'select') {
    const rows = await order.findMany({ where, orderBy: { id: 'asc' } });
    return rows.map((row) => ({ id: row.id, picked: row[value['name']] }));
  }

  const [aggregate, field] = [`_${value.kind}`, value['of'].name];
  const orderBy = { customer_id: 'asc' };
  const groups = await order.groupBy({
    by: 'customer_id',
    [aggregate]: { [field]: true },
    having: where,
    orderBy,
  });
  return groups.map((group) => ({ id: group.customer_id, picked: group[aggregate][field] }));
}
