// Drizzle builds conditions, subqueries, aliases, `min` and `max`. COALESCE and CASE are written in its `sql` tag.
import {
  and,
  between,
  eq,
  gt,
  gte,
  inArray,
  lt,
  lte,
  max,
  min,
  ne,
  not,
  notInArray,
  or,
  sql,
} from 'drizzle-orm';
import { withBigints, type Predicate, type Statement, type Value } from './tree.ts';

const COMPARISONS = { '=': eq, '<>': ne, '<': lt, '<=': lte, '>': gt, '>=': gte };

/** Whether the adapter can see that this gives an ID, so that what it is compared with may be a string. */
function showsId(node: Value): boolean {
  if (node.kind === 'coalesce')
    return showsId(node.first) && (node.second.kind === 'literal' || showsId(node.second));
  return 'of' in node ? showsId(node.of) : node.kind === 'column';
}

export async function runStatement(db, tables, statement: Statement): Promise<unknown> {
  const { customers, orders } = tables;
  const customersWhere = (selected, where: Predicate) =>
    db.select({ selected }).from(customers).where(predicate(where));

  function value(node: Value, picked?) {
    const written = (part: Value) => value(withBigints(part));
    switch (node.kind) {
      case 'literal':
        return node.value;
      case 'column':
        return tables[node.table][node.name];
      case 'coalesce':
        return sql`coalesce(${written(node.first)}, ${written(node.second)})`;
      case 'if':
        return sql`case when ${predicate(node.when)} then ${written(node.result)} else ${written(node.otherwise)} end`;
      case 'case': {
        const arms = node.arms.map(({ when, result }) => sql`when ${written(when)} then ${written(result)}`);
        return sql`case ${written(node.on)} ${sql.join(arms, sql` `)} else ${written(node.otherwise)} end`;
      }
      case 'min':
      case 'max':
        return { min, max }[node.kind](value(node.of));
      case 'subquery':
        return sql`${customersWhere(value(node.of), node.where)}`;
      case 'alias':
        return picked;
    }
  }

  function predicate(given: Predicate, picked?) {
    const node = 'left' in given && !showsId(given.left) ? withBigints(given) : given;
    const operand = (part: Value) => value(part, picked);
    const left =
      'left' in node && (node.left.kind === 'literal' ? sql`${node.left.value}` : operand(node.left));
    switch (node.kind) {
      case 'compare':
        return COMPARISONS[node.operator](left, operand(node.right));
      case 'in':
        return inArray(left, node.list.map(operand));
      case 'not in':
        return notInArray(left, node.list.map(operand));
      case 'between':
        return between(left, node.low.value, node.high.value);
      case 'in customers':
        return inArray(left, customersWhere(customers.id, node.where));
      case 'and':
      case 'or':
        return { and, or }[node.kind](predicate(node.first, picked), predicate(node.second, picked));
      case 'not':
        return not(sql`(${predicate(node.of, picked)})`);
    }
  }

  const { where } = statement;
  if (statement.kind === 'delete') return db.delete(orders).where(predicate(where));
  const selected = value(statement.value);
  if (statement.kind === 'update')
    return db
      .update(orders)
      .set({ [statement.column]: selected })
      .where(predicate(where));
  if (statement.kind === 'select')
    return db
      .select({ id: orders.id, picked: selected })
      .from(orders)
      .where(predicate(where))
      .orderBy(orders.id);

  const picked = (statement.value.kind === 'column' ? sql`${selected}` : selected).as('picked');
  if (statement.kind === 'group') {
    const groups = db.select({ id: orders.customer_id, picked }).from(orders).groupBy(orders.customer_id);
    return groups.having((fields) => predicate(where, fields.picked)).orderBy(orders.customer_id);
  }
  const rows = db.select({ id: orders.id, picked }).from(orders).as('t');
  return db.select().from(rows).where(predicate(where, rows.picked)).orderBy(rows.id);
}
