import { intercept, requireMembers, type NewRows, type QueryScope } from '@snowlease/core/adapter/internal';
import type { QueryCompiler } from 'kysely';
import { withExactValues } from './conditions.js';
import type { Context } from './context.js';
import { reportedKey } from './insert-id.js';
import { withPendingIds } from './inserts.js';
import { aliased, isQuery, rawNode, type KnownNode, type Node, type QueryNode } from './nodes.js';
import { scopeOf } from './scopes.js';

const SUPPORTED = "Kysely 0.28 and 0.29, with a compiler that extends Kysely's";

/** Makes a new compiler of the dialect's check IDs, place new ones, and note which results are IDs. */
export function extendCompiler(compiler: QueryCompiler, context: Context): QueryCompiler {
  requireMembers(SUPPORTED, compiler, 'visitNode');
  const { tables, statements } = context;
  let scope: QueryScope | undefined;
  /** The statement itself, as against its subqueries. */
  let root: { node: Node; scope?: QueryScope; rows?: NewRows | undefined } | undefined;

  intercept(compiler, 'compileQuery', (compile) => (node, queryId) => {
    const own: typeof root = (root = { node });
    try {
      const compiled = compile(node, queryId);
      const key = own.scope && own.rows && reportedKey(own.scope, own.rows, compiled.parameters);
      if (own.scope) statements.set(node, { scope: own.scope, key });
      return compiled;
    } finally {
      scope = root = undefined;
    }
  });

  // Every node of the tree passes through this protected method.
  intercept(
    compiler as QueryCompiler & { visitNode(node: KnownNode): void },
    'visitNode',
    (visit) => (node) => {
      if (node.kind === 'CommonTableExpressionNode' && scope) {
        return scope.inCommonTable(node.name.table.table.identifier.name, () => visit(node));
      }
      if (node.kind === 'HavingNode' && scope) scope.seesResults = true;
      if (!isQuery(node)) return visit(scope ? withExactValues(scope, node) : node);

      const outer = scope;
      // The insert in a MERGE names no table of its own.
      const own =
        outer && node.kind === 'InsertQueryNode' && !node.into ? outer : scopeOf(tables, node, outer);
      const insert = node.kind === 'InsertQueryNode' ? withPendingIds(own, node) : undefined;
      const isRoot = node === root?.node;
      if (root && isRoot) [root.scope, root.rows] = [own, insert?.rows];
      scope = own;
      visit(
        isRoot && !context.showsClient ? withJsonAsText(own, insert?.node ?? node) : (insert?.node ?? node),
      );
      scope = outer;
    },
  );
  return compiler;
}

/** An unknown driver would round the JSON that a statement builds as it parsed it, so it is sent that as text. */
function withJsonAsText({ tables, results }: QueryScope, query: QueryNode): QueryNode {
  const isSelect = query.kind === 'SelectQueryNode';
  // The members of a union must agree in type.
  if (tables.dialect.givesJsonAsText || (isSelect && query.setOperations)) return query;
  const selections = (isSelect ? query.selections : query.returning?.selections)?.map((each) => {
    const { node, alias = '' } = aliased(each.selection);
    if (results.get(tables.normalise(alias))?.kind !== 'json') return each;
    const asText = rawNode(['cast(', ` as ${tables.dialect.textType})`], node);
    return { ...each, selection: { ...each.selection, node: asText } };
  });
  if (!selections) return query;
  return isSelect ? { ...query, selections } : { ...query, returning: { kind: 'ReturningNode', selections } };
}
