import { SnowleaseError } from '@snowlease/core';
import { assignmentsKeepingKey, NewRows, type QueryScope } from '@snowlease/core/adapter';
import { sql, type ColumnUpdateNode, type InsertQueryNode, type ValuesItemNode } from 'kysely';
import { nameOf, Sql, type KnownNode, type Node } from './nodes.js';

const columnNode = (name: string) =>
  ({ kind: 'ColumnNode', column: { kind: 'IdentifierNode', name } }) as const;

/** The same insert, with its IDs checked and a pending ID for each missing key. It has no `rows` if a query gives them. */
export function withPendingIds(
  scope: QueryScope,
  given: InsertQueryNode,
): { node: InsertQueryNode; rows?: NewRows } {
  const node = scope.target?.key ? keepingKey(scope, given) : given;
  const source = node.values as KnownNode | undefined;
  if (!node.defaultValues && source?.kind !== 'ValuesNode') return { node };

  const columns = (node.columns ?? []).map(({ column }) => column.name);
  const rows = new NewRows(
    scope,
    columns,
    source?.kind === 'ValuesNode' ? source.values.map(valuesOf) : [[]],
  );
  if (rows.placePendingIds() && (node.replace || node.orAction?.action === 'replace')) {
    const problem = `A replace would give a row of ${scope.target!.name} a new ID. Use an upsert, or give each row its ID.`;
    throw new SnowleaseError('UNSUPPORTED', problem);
  }
  if (rows.columns.length === 0) return { node };
  const values = { kind: 'ValuesNode', values: rows.values.map(rowNode) } as const;
  const filled = { columns: rows.columns.map(columnNode), values, defaultValues: false };
  // Not a spread, whose result V8 is slow to add a property to.
  return { node: Object.assign({}, node, filled), rows };
}

function valuesOf(row: ValuesItemNode): unknown[] {
  if (row.kind === 'PrimitiveValueListNode') return [...row.values];
  return (row.values as KnownNode[]).map((cell) => {
    if (cell.kind === 'DefaultInsertValueNode') return undefined;
    return cell.kind === 'ValueNode' && !cell.immediate ? cell.value : new Sql(cell);
  });
}

function rowNode(values: unknown[]): ValuesItemNode {
  if (values.every((value) => value !== undefined && !(value instanceof Sql))) {
    return { kind: 'PrimitiveValueListNode', values };
  }
  const cells = values.map((value): Node | KnownNode => {
    if (value === undefined) return { kind: 'DefaultInsertValueNode' };
    return value instanceof Sql ? value.node : { kind: 'ValueNode', value };
  });
  return { kind: 'ValueListNode', values: cells };
}

/** A row that an upsert meets keeps its ID. */
function keepingKey(scope: QueryScope, node: InsertQueryNode): InsertQueryNode {
  const { onConflict, onDuplicateKey } = node;
  const given = onConflict?.updates ?? onDuplicateKey?.updates;
  if (!given) return node;
  const byColumn = Object.fromEntries(given.map((update, at) => [nameOf(update.column) ?? at, update]));
  const keyUpdate = (text: string, column: string): ColumnUpdateNode => {
    const [before, after] = text.split('??') as [string, string];
    const value = sql`${sql.raw(before)}${sql.ref(column)}${sql.raw(after)}`.toOperationNode();
    return { kind: 'ColumnUpdateNode', column: columnNode(scope.target!.key!), value };
  };
  const kept = assignmentsKeepingKey(scope, nameOf(node.into)!, byColumn, keyUpdate);
  const updates = Object.values(kept) as ColumnUpdateNode[];
  return onConflict
    ? { ...node, onConflict: { ...onConflict, updates } }
    : { ...node, onDuplicateKey: { ...onDuplicateKey!, updates } };
}
