// Kysely has a builder for every form, so each value goes in as it was given.
import { expressionBuilder } from 'kysely';
import type { Predicate, Statement, Value } from './tree.ts';

// The trees are made at run time, so Kysely cannot type them.
const eb = Object(expressionBuilder());

/** Where Kysely takes a plain value or an expression. */
const operand = (node: Value) => (node.kind === 'literal' ? node.value : value(node));
/** Where it takes a column's name or an expression. */
const reference = (node: Value) =>
  node.kind === 'column' ? `${node.table}.${node.name}` : node.kind === 'alias' ? 'picked' : value(node);

function value(node: Value) {
  switch (node.kind) {
    case 'literal':
      return eb.val(node.value);
    case 'column':
    case 'alias':
      return eb.ref(reference(node));
    case 'coalesce':
      return eb.fn.coalesce(reference(node.first), reference(node.second));
    case 'if':
      return eb
        .case()
        .when(predicate(node.when))
        .then(operand(node.result))
        .else(operand(node.otherwise))
        .end();
    case 'case':
      return node.arms
        .reduce((built, arm) => built.when(arm.when.value).then(operand(arm.result)), eb.case(value(node.on)))
        .else(operand(node.otherwise))
        .end();
    case 'min':
    case 'max':
      return eb.fn[node.kind](reference(node.of));
    case 'subquery':
      return eb.selectFrom('customers').select(value(node.of).as('extreme')).where(predicate(node.where));
  }
}

function predicate(node: Predicate) {
  switch (node.kind) {
    case 'compare':
      return eb(reference(node.left), node.operator, operand(node.right));
    case 'in':
    case 'not in':
      return eb(reference(node.left), node.kind, node.list.map(operand));
    case 'between':
      return eb.between(reference(node.left), node.low.value, node.high.value);
    case 'in customers':
      return eb(
        reference(node.left),
        'in',
        eb.selectFrom('customers').select('customers.id').where(predicate(node.where)),
      );
    case 'and':
    case 'or':
      return eb[node.kind]([predicate(node.first), predicate(node.second)]);
    case 'not':
      return eb.not(eb.parens(predicate(node.of)));
  }
}

export function runStatement(db, statement: Statement): Promise<unknown> {
  const where = predicate(statement.where);
  if (statement.kind === 'delete') return db.deleteFrom('orders').where(where).execute();
  if (statement.kind === 'update')
    return db
      .updateTable('orders')
      .set({ [statement.column]: operand(statement.value) })
      .where(where)
      .execute();

  const picked = value(statement.value).as('picked');
  if (statement.kind === 'group')
    return db
      .selectFrom('orders')
      .select(['customer_id as id', picked])
      .groupBy('customer_id')
      .having(where)
      .orderBy('customer_id')
      .execute();
  const orders = db.selectFrom('orders').select(['id', picked]);
  const rows = statement.kind === 'select' ? orders : db.selectFrom(orders.as('t')).selectAll();
  return rows.where(where).orderBy('id').execute();
}
