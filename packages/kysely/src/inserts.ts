import { SnowleaseError } from '@snowlease/core';
import { assignmentsKeepingKey, NewRows } from '@snowlease/core/adapter/internal';
import type { ListedTables, QueryScope } from '@snowlease/core/adapter/internal';
import { sql } from 'kysely';
import type { ColumnUpdateNode, InsertQueryNode, RootOperationNode, ValuesItemNode } from 'kysely';
import { nameOf, rawNode, Sql, unwrap, type KnownNode, type Node } from './nodes.js';

const columnNode = (name: string) =>
  ({ kind: 'ColumnNode', column: { kind: 'IdentifierNode', name } }) as const;

/** There are no `rows` if a query gives them. */
type Filled = { node: InsertQueryNode; rows?: NewRows };

/** The same insert, with its IDs checked and a pending ID for each missing key. */
export function withPendingIds(scope: QueryScope, given: InsertQueryNode): Filled {
  const { tables, target } = scope;
  const node = target?.key ? keepingKey(tables, target.key, given) : given;
  const source = node.values && unwrap(node.values);
  if (!node.defaultValues && source?.kind !== 'ValuesNode') return { node };

  const columns = (node.columns ?? []).map(({ column }) => column.name);
  const cells = source?.kind === 'ValuesNode' ? source.values.map(valuesOf) : [[]];
  const rows = new NewRows(scope, columns, cells);
  if (rows.placePendingIds() && (node.replace || node.orAction?.action === 'replace')) {
    const problem = `A replace would give a row of ${target?.name} a new ID. Use an upsert, or give each row its ID.`;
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
  return row.values.map((given) => {
    const cell = unwrap(given);
    if (cell.kind === 'DefaultInsertValueNode') return undefined;
    return cell.kind === 'ValueNode' && !cell.immediate ? cell.value : new Sql(given);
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

/** The existing row that conflicts keeps its ID. */
function keepingKey(tables: ListedTables, key: string, node: InsertQueryNode): InsertQueryNode {
  const { onConflict, onDuplicateKey } = node;
  const given = onConflict?.updates ?? onDuplicateKey?.updates;
  if (!given) return node;
  const byColumn = Object.fromEntries(given.map((update, at) => [nameOf(update.column) ?? at, update]));
  const keyUpdate = (text: string, column: string): ColumnUpdateNode => {
    const value = rawNode(text.split('??'), sql.ref(column).toOperationNode());
    return { kind: 'ColumnUpdateNode', column: columnNode(key), value };
  };
  const updates = Object.values(
    assignmentsKeepingKey(tables, { into: nameOf(node.into) ?? '', key }, byColumn, keyUpdate),
  );
  return onConflict
    ? { ...node, onConflict: { ...onConflict, updates } }
    : { ...node, onDuplicateKey: { kind: 'OnDuplicateKeyNode', updates } };
}

/** Undefined for any statement but an ignoring insert from a query, which leaves out the key. */
export function unfilledKeyOf(node: RootOperationNode, scope: QueryScope | undefined) {
  if (node.kind !== 'InsertQueryNode' || node.orAction?.action !== 'ignore' || !node.into) return undefined;
  if (!node.columns || node.values?.kind === 'ValuesNode') return undefined;
  const { schema, identifier } = node.into.table;
  const columns = node.columns.map(({ column }) => column.name);
  return scope?.tables.unfilledKey(schema?.name, identifier.name, columns);
}
