// Reads names and values from Kysely's syntax tree.
import type { Named } from '@snowlease/core/adapter/internal';
import { sql } from 'kysely';
import type * as Kysely from 'kysely';

export type Node = Kysely.OperationNode;

export type QueryNode =
  | Kysely.SelectQueryNode
  | Kysely.InsertQueryNode
  | Kysely.UpdateQueryNode
  | Kysely.DeleteQueryNode
  | Kysely.MergeQueryNode;

export type KnownNode =
  | QueryNode
  | Kysely.AggregateFunctionNode
  | Kysely.AliasNode
  | Kysely.AndNode
  | Kysely.BinaryOperationNode
  | Kysely.CaseNode
  | Kysely.ColumnNode
  | Kysely.ColumnUpdateNode
  | Kysely.CommonTableExpressionNode
  | Kysely.DefaultInsertValueNode
  | Kysely.FunctionNode
  | Kysely.HavingNode
  | Kysely.IdentifierNode
  | Kysely.ListNode
  | Kysely.OperatorNode
  | Kysely.ParensNode
  | Kysely.PrimitiveValueListNode
  | Kysely.RawNode
  | Kysely.ReferenceNode
  | Kysely.SelectAllNode
  | Kysely.TableNode
  | Kysely.TupleNode
  | Kysely.ValueListNode
  | Kysely.ValueNode
  | Kysely.ValuesNode;

/** Compiled, this tells the dialect. */
export const SAMPLE = sql`${sql.id('a')} ${1}`;

/** An expression among plain values, which the kit passes by. */
export class Sql {
  readonly node: Node;

  constructor(node: Node) {
    this.node = node;
  }
}

export const isQuery = (node: Node): node is QueryNode => node.kind.endsWith('QueryNode');

export function rawNode(sqlFragments: readonly string[], ...parameters: Node[]): Kysely.RawNode {
  return { kind: 'RawNode', sqlFragments, parameters };
}

/** A node by its kind, looking through the wrapper that `sql.ref()` and `sql.val()` put round it. */
export function unwrap(node: Node): KnownNode {
  const known = node as KnownNode;
  if (known.kind !== 'RawNode') return known;
  const [only, another] = known.parameters;
  return only && !another && known.sqlFragments.join('') === '' ? unwrap(only) : known;
}

/** The dotted name of a table or a column. Undefined for an expression. */
export function nameOf(given: Node | undefined): string | undefined {
  const node = given && unwrap(given);
  if (node?.kind === 'IdentifierNode') return node.name;
  if (node?.kind === 'ColumnNode') return node.column.name;
  if (node?.kind === 'SelectAllNode') return '*';
  if (node?.kind === 'TableNode') return dotted(node.table.schema?.name, node.table.identifier.name);
  return node?.kind === 'ReferenceNode' ? dotted(nameOf(node.table), nameOf(node.column)) : undefined;
}

const dotted = (qualifier: string | undefined, name = '') => (qualifier ? `${qualifier}.${name}` : name);

/** A table or a selection, apart from its alias. */
export function aliased(given: Node): Named & { node: KnownNode } {
  const outer = unwrap(given);
  if (outer.kind !== 'AliasNode') return { node: outer, name: nameOf(outer) };
  return { node: unwrap(outer.node), name: nameOf(outer.node), alias: nameOf(outer.alias) };
}

export function operatorOf({ operator }: Kysely.BinaryOperationNode): string {
  const node = unwrap(operator);
  return node.kind === 'OperatorNode' ? node.operator : '';
}

/** Functions that give one of their arguments, or for `if` one of the last two. */
export const CHOOSES =
  /^(?:coalesce|ifnull|nullif|greatest|least|min|max|any|all|some|any_value|unnest|ii?f)$/i;

/** For a choice, a list or a range: a copy with each of the expressions that it stands for replaced. */
export function mapBranches(node: KnownNode, map: (branch: Node) => Node): KnownNode | undefined {
  if (node.kind === 'ParensNode') return { ...node, node: map(node.node) };
  if (node.kind === 'AndNode') return { ...node, left: map(node.left), right: map(node.right) };
  if (node.kind === 'ValueListNode') return { ...node, values: node.values.map(map) };
  if (node.kind === 'FunctionNode' && CHOOSES.test(node.func)) {
    const first = /^ii?f$/i.test(node.func) ? 1 : 0;
    return { ...node, arguments: node.arguments.map((each, at) => (at < first ? each : map(each))) };
  }
  if (node.kind !== 'CaseNode') return undefined;
  const when = node.when?.map((each) => ({ ...each, result: each.result && map(each.result) }));
  return { ...node, when, else: node.else && map(node.else) };
}

/** The tables of a query. The one that it writes to is first. */
export function sourcesOf(query: QueryNode): Node[] {
  if (query.kind === 'InsertQueryNode') return query.into ? [query.into] : [];
  if (query.kind === 'MergeQueryNode') return query.using ? [query.into, query.using.table] : [query.into];
  const updated = query.kind === 'UpdateQueryNode' && query.table ? unwrap(query.table) : undefined;
  return [
    ...(updated?.kind === 'ListNode' ? updated.items : updated ? [updated] : []),
    ...(query.from?.froms ?? []),
    ...((query.kind === 'DeleteQueryNode' && query.using?.tables) || []),
    ...(query.joins ?? []).map((join) => join.table),
  ];
}
