// Reads names and values from Kysely's syntax tree.
import { dialectOfSample, type AdapterDialect, type Named } from '@snowlease/core/adapter';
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
  | Kysely.AggregateFunctionNode
  | Kysely.AliasNode
  | Kysely.AndNode
  | Kysely.ColumnNode
  | Kysely.DefaultInsertValueNode
  | Kysely.IdentifierNode
  | Kysely.PrimitiveValueListNode
  | Kysely.RawNode
  | Kysely.ReferenceNode
  | Kysely.SelectAllNode
  | Kysely.SelectQueryNode
  | Kysely.TableNode
  | Kysely.TupleNode
  | Kysely.ValueListNode
  | Kysely.ValueNode
  | Kysely.ValuesNode;

export const SAMPLE = sql`${sql.id('a')} ${1}`;

/** From `SAMPLE`, compiled. */
export const dialectOf = (sample: Kysely.CompiledQuery): AdapterDialect => dialectOfSample(sample.sql);

/** An expression among plain values, which the kit passes by. */
export class Sql {
  readonly node: Node;

  constructor(node: Node) {
    this.node = node;
  }
}

/** Looks through the wrapper that `sql.ref()` and `sql.val()` put round a node. */
export function unwrap(node: Node): KnownNode {
  const known = node as KnownNode;
  const isWrapper =
    known.kind === 'RawNode' && known.parameters.length === 1 && known.sqlFragments.join('') === '';
  return isWrapper ? unwrap(known.parameters[0]!) : known;
}

/** The dotted name of a table or a column. Undefined for an expression. */
export function nameOf(given: Node | undefined): string | undefined {
  const node = given && unwrap(given);
  if (node?.kind === 'IdentifierNode') return node.name;
  if (node?.kind === 'ColumnNode') return node.column.name;
  if (node?.kind === 'SelectAllNode') return '*';
  if (node?.kind === 'TableNode') return dotted(node.table.schema?.name, node.table.identifier.name);
  return node?.kind === 'ReferenceNode' ? dotted(nameOf(node.table), nameOf(node.column)!) : undefined;
}

const dotted = (qualifier: string | undefined, name: string) => (qualifier ? `${qualifier}.${name}` : name);

export function namedBy(given: Node): Named {
  const node = given as KnownNode;
  return node.kind === 'AliasNode'
    ? { name: nameOf(node.node), alias: nameOf(node.alias) }
    : { name: nameOf(node) };
}

/** The tables of a query. The one that it writes to is first. */
export function sourcesOf(query: QueryNode): Named[] {
  const { into, table, from, using, joins } = query as Partial<
    Record<'into', Node> & Pick<Kysely.UpdateQueryNode, 'table' | 'from' | 'joins'> & Record<'using', Node>
  >;
  const tables = [
    into,
    ...((table as Partial<Kysely.ListNode> | undefined)?.items ?? [table]),
    ...(from?.froms ?? []),
    // A DELETE has a list here, and a MERGE a join.
    ...((using as Partial<Kysely.UsingNode> | undefined)?.tables ?? [
      (using as Kysely.JoinNode | undefined)?.table,
    ]),
    ...(joins ?? []).map((join) => join.table),
  ];
  return tables.filter((each) => each !== undefined).map(namedBy);
}
