// Checks the IDs in a statement. The codec would refuse most bad ones too, but it cannot tell what is stored from
// what is compared, and Prisma wraps its errors in one of its own.
import type { ParamRefEntry } from '@prisma/orm-family-sql/relational-core';
import {
  AggregateExpr,
  BinaryExpr,
  ColumnRef,
  LiteralExpr,
} from '@prisma/orm-family-sql/relational-core/ast';
import type { AnyQueryAst } from '@prisma/orm-family-sql/relational-core/ast';
import { isId } from '@snowlease/core';
import { eachId, idTextFor, PendingId } from '@snowlease/core/adapter/internal';
import { ID_CODEC } from './codec.js';
import { visitNodes } from './nodes.js';

export function checkIds(statement: AnyQueryAst, parameters: Iterable<ParamRefEntry>): void {
  let columns: Map<unknown, string> | undefined;
  for (const { ref, value, codecId } of parameters) {
    if (codecId !== ID_CODEC || PendingId.is(value)) continue;
    eachId(value, (id) => {
      if (isId(id)) return;
      columns ??= columnsOfParameters(statement);
      idTextFor(columns.get(ref) ?? 'a parameter', id);
    });
  }
}

function columnsOfParameters(statement: AnyQueryAst): Map<unknown, string> {
  const columns = new Map<unknown, string>();
  // A parameter is compared with the column that stands nearest to it.
  visitNodes(statement, (node) => {
    const beside = Object.values(node).find((child) => child instanceof ColumnRef);
    if (!beside) return;
    visitNodes(node, (inner) => columns.set(inner, `${beside.table}.${beside.column}`));
  });
  if (statement.kind !== 'insert' && statement.kind !== 'update') return columns;

  const action = statement.kind === 'insert' ? statement.onConflict?.action : statement;
  const rows = [
    ...(statement.kind === 'insert' ? statement.rows : []),
    action && 'set' in action ? action.set : {},
  ];
  for (const [name, cell] of rows.flatMap((row) => Object.entries(row))) {
    columns.set(cell, `${statement.table.name}.${name}`);
  }
  return columns;
}

/** The ORM writes the value that `having` compares into the statement itself, so no codec sees it. */
export function checkHaving(statement: AnyQueryAst, isIdColumn: (column: ColumnRef) => boolean): void {
  if (statement.kind !== 'select') return;
  visitNodes(statement.having, (node) => {
    if (!(node instanceof BinaryExpr && node.left instanceof AggregateExpr)) return;
    const { fn, expr } = node.left;
    if (
      fn !== 'count' &&
      expr instanceof ColumnRef &&
      isIdColumn(expr) &&
      node.right instanceof LiteralExpr
    ) {
      eachId(node.right.value, (id) => idTextFor(`${expr.table}.${expr.column}`, id));
    }
  });
}
