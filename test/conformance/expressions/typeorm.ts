// TypeORM has find operators for a column against values. Any other condition is text with named parameters.
import type { EntityManager, ObjectLiteral } from 'typeorm';
import { toSql, withBigints, type Predicate, type Statement, type Value } from './tree.ts';

/** Whether the adapter finds the ID column in this text, so that what it is compared with may be a string. */
const showsId = (node: Value) =>
  node.kind === 'column' || ((node.kind === 'min' || node.kind === 'max') && node.of.kind === 'column');

/** Strings stay only where they are compared with what shows an ID. */
function asWritten<Node extends Value | Predicate>(node: Node): Node {
  if (node.kind === 'and' || node.kind === 'or')
    return { ...node, first: asWritten(node.first), second: asWritten(node.second) };
  if (node.kind === 'not') return { ...node, of: asWritten(node.of) };
  if (node.kind === 'subquery') return { ...node, where: asWritten(node.where) };
  if (node.kind === 'in customers')
    return { ...node, left: asWritten(node.left), where: asWritten(node.where) };
  if (!('left' in node) || !showsId(node.left)) return withBigints(node);
  return node.kind === 'compare' && node.right.kind !== 'literal'
    ? { ...node, right: asWritten(node.right) }
    : node;
}

export function runStatement(
  typeorm: typeof import('typeorm'),
  manager: EntityManager,
  statement: Statement,
) {
  const {
    Between,
    Brackets,
    Equal,
    In,
    LessThan,
    LessThanOrEqual,
    MoreThan,
    MoreThanOrEqual,
    Not,
    NotBrackets,
  } = typeorm;
  const comparisons = {
    '=': Equal,
    '<>': Not,
    '<': LessThan,
    '<=': LessThanOrEqual,
    '>': MoreThan,
    '>=': MoreThanOrEqual,
  };
  const parameters = {};
  const text = (node: Value | Predicate) =>
    toSql(asWritten(node), (value) => {
      const name = `p${Object.keys(parameters).length}`;
      parameters[name] = value;
      return `:${name}`;
    });

  function findOperator(node: Predicate) {
    if (node.kind === 'between') return Between(node.low.value, node.high.value);
    if (node.kind === 'compare' && node.right.kind === 'literal')
      return comparisons[node.operator](node.right.value);
    if (!('list' in node)) return undefined;
    const among = In(node.list.map(({ value }) => value));
    return node.kind === 'in' ? among : Not(among);
  }

  /** The second half of an `and` or an `or` is always text, so that both ways are tried. */
  function filter(node: Predicate): ObjectLiteral {
    if (node.kind === 'not') return new NotBrackets((inner) => inner.where(filter(node.of)));
    if (node.kind === 'and' || node.kind === 'or')
      return new Brackets((inner) => inner.where(filter(node.first))[`${node.kind}Where`](text(node.second)));
    const operator = findOperator(node);
    return operator && 'left' in node && node.left.kind === 'column'
      ? { [node.left.name]: operator }
      : new Brackets((inner) => inner.where(text(node)));
  }

  const orders = manager.createQueryBuilder('Order', 'orders');
  const { where } = statement;
  if (statement.kind === 'delete')
    return orders.delete().where(filter(where)).setParameters(parameters).execute();
  const { value } = statement;
  if (statement.kind === 'update') {
    const written = value.kind === 'literal' ? undefined : text(value);
    const update = orders.update().set({ [statement.column]: written ? () => written : value['value'] });
    return update.where(filter(where)).setParameters(parameters).execute();
  }

  const key = statement.kind === 'group' ? 'orders.customer_id' : 'orders.id';
  // TypeORM repeats a column that is selected under two names.
  orders.select(key, 'id').addSelect(toSql(value, String) === key ? `(${key})` : text(value), 'picked');
  const query = {
    select: () => orders.where(filter(where)).orderBy(key),
    group: () => orders.groupBy(key).having(text(where)).orderBy(key),
    derived: () =>
      manager
        .createQueryBuilder()
        .select('*')
        .from(`(${orders.getQuery()})`, 't')
        .where(text(where))
        .orderBy('id'),
  }[statement.kind]();
  return query.setParameters(parameters).getRawMany();
}
