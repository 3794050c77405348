import { isRow, type Row } from '@snowlease/core/adapter/internal';

/** Visits every part of a statement's tree, outermost first, but not the application's values in it. */
export function visitNodes(node: unknown, visit: (node: Row) => void): void {
  if (!isRow(node)) return;
  visit(node);
  if (node.kind === 'param-ref' || node.kind === 'literal') return;
  for (const child of Object.values(node)) visitNodes(child, visit);
}
