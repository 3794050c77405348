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
import { eachId, idTextFor, operandTextFor, PendingId } from '@snowlease/core/adapter/internal';
import { ID_CODEC } from './codec.js';
import { visitNodes } from './nodes.js';

interface Use {
  readonly column: string;
  readonly isStored: boolean;
}

export function checkIds(statement: AnyQueryAst, parameters: Iterable<ParamRefEntry>): void {
  let uses: Map<unknown, Use> | undefined;
  for (const { ref, value, codecId } of parameters) {
    if (codecId !== ID_CODEC || PendingId.is(value)) continue;
    eachId(value, (id) => {
      if (isId(id)) return;
      const { column = 'a parameter', isStored } = (uses ??= usesIn(statement)).get(ref) ?? {};
      (isStored ? idTextFor : operandTextFor)(column, id);
    });
  }
}

function usesIn(statement: AnyQueryAst): Map<unknown, Use> {
  const uses = new Map<unknown, Use>();
  // A parameter is compared with the column that stands nearest to it.
  visitNodes(statement, (node) => {
    const beside = Object.values(node).find((child) => child instanceof ColumnRef);
    if (!beside) return;
    visitNodes(node, (inner) =>
      uses.set(inner, { column: `${beside.table}.${beside.column}`, isStored: false }),
    );
  });
  if (statement.kind !== 'insert' && statement.kind !== 'update') return uses;

  const action = statement.kind === 'insert' ? statement.onConflict?.action : statement;
  const rows = [
    ...(statement.kind === 'insert' ? statement.rows : []),
    action && 'set' in action ? action.set : {},
  ];
  for (const [name, cell] of rows.flatMap((row) => Object.entries(row))) {
    uses.set(cell, { column: `${statement.table.name}.${name}`, isStored: true });
  }
  return uses;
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
      eachId(node.right.value, (id) => operandTextFor(`${expr.table}.${expr.column}`, id));
    }
  });
}
