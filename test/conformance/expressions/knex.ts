// Knex builds conditions, subqueries, aliases, and the `min` or `max` of a selected column. The rest is raw SQL.
import type { Knex } from 'knex';
import { toSql, withBigints, type Predicate, type Statement, type Value } from './tree.ts';

const isExtremeOfColumn = (node: Value) =>
  (node.kind === 'min' || node.kind === 'max') && node.of.kind === 'column';

const isBuilt = (node: Value): boolean =>
  node.kind === 'alias'
    ? isBuilt(node.of) || isExtremeOfColumn(node.of)
    : node.kind === 'column' || node.kind === 'subquery';

export function runStatement(db: Knex, statement: Statement): PromiseLike<unknown> {
  function reference(node: Value) {
    if (node.kind === 'column') return `${node.table}.${node.name}`;
    if (node.kind === 'alias') return 'picked';
    if (node.kind === 'subquery')
      return select(db('customers'), node.of, 'extreme').modify(filter, node.where);
    return written(node);
  }

  function written(node: Value | Predicate) {
    const bindings: unknown[] = [];
    return db.raw(
      toSql(withBigints(node), (value) => (bindings.push(value), '?')),
      bindings as never,
    );
  }

  function operand(node: Value) {
    if (node.kind === 'literal') return node.value;
    return node.kind === 'column' || node.kind === 'alias' ? db.ref(reference(node)) : reference(node);
  }

  function select(query, node: Value, name: string) {
    if (isExtremeOfColumn(node)) return query[node.kind]({ [name]: reference(node['of']) });
    return query.select(node.kind === 'subquery' ? reference(node).as(name) : { [name]: reference(node) });
  }

  /** Inside a group, Knex spells HAVING's methods as WHERE's. */
  function filter(query, given: Predicate, clause = 'where') {
    // Knex takes a subquery on the left only inside raw SQL.
    const isRaw = 'left' in given && given.left.kind === 'subquery';
    const node = 'left' in given && (isRaw || !isBuilt(given.left)) ? withBigints(given) : given;
    const left = 'left' in node && (isRaw ? db.raw('?', [reference(node.left)]) : reference(node.left));
    // Knex 3.0 binds a list's values before those of raw SQL on its left.
    if (('list' in node || node.kind === 'in customers') && typeof left !== 'string')
      return query[clause](written(node));
    const group = (part: Predicate) => (inner) => void filter(inner, part);
    switch (node.kind) {
      case 'compare':
        return query[clause](left, node.operator, operand(node.right));
      case 'in':
        return query[`${clause}In`](left, node.list.map(operand));
      case 'not in':
        return query[`${clause}NotIn`](left, node.list.map(operand));
      case 'between':
        return query[`${clause}Between`](left, [node.low.value, node.high.value]);
      case 'in customers':
        return query.whereIn(left, db('customers').select('customers.id').modify(filter, node.where));
      case 'and':
        return query[clause](group(node.first))[clause](group(node.second));
      case 'or':
        return query[clause]((inner) => void inner.where(group(node.first)).orWhere(group(node.second)));
      case 'not':
        return query[clause]((inner) => void inner.whereNot(group(node.of)));
    }
  }

  const { where } = statement;
  if (statement.kind === 'delete') return filter(db('orders'), where).delete();
  if (statement.kind === 'update')
    return filter(db('orders'), where).update({ [statement.column]: operand(statement.value) });
  if (statement.kind === 'group') {
    const groups = select(db('orders').select('customer_id as id'), statement.value, 'picked').groupBy(
      'customer_id',
    );
    return filter(groups, where, 'having').orderBy('customer_id');
  }
  const orders = select(db('orders').select('id'), statement.value, 'picked');
  return filter(statement.kind === 'select' ? orders : db.from(orders.as('t')), where).orderBy('id');
}
