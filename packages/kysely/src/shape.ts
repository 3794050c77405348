// Works out where a query's results hold IDs.
import { QueryScope, type IdShape, type Named } from '@snowlease/core/adapter';
import { namedBy, nameOf, sourcesOf, unwrap, type KnownNode, type Node, type QueryNode } from './nodes.js';

export const isQuery = ({ kind }: Node) => kind.endsWith('QueryNode');

/** The subquery in `jsonArrayFrom` or `jsonObjectFrom`. */
export function subqueryInJson(node: KnownNode): Node | undefined {
  const isHelper =
    node.kind === 'RawNode' && /^\(select (?:cast\(|coalesce\(|to_)*json/.test(node.sqlFragments[0]!);
  return isHelper ? node.parameters.find(isQuery) : undefined;
}

/** Notes what a query returns in its scope. `shapes` has those of its subqueries. */
export function shapeOf(query: QueryNode, scope: QueryScope, shapes: WeakMap<Node, IdShape>): IdShape {
  const nested = new Map<string, IdShape>();
  const selections = query.kind === 'SelectQueryNode' ? query.selections : query.returning?.selections;
  for (const { selection } of selections ?? []) {
    const { name, alias } = namedBy(selection);
    const node = unwrap(selection.kind === 'AliasNode' ? selection.node : selection);
    const inner = shapes.get(subqueryInJson(node)!);
    if (inner && alias) nested.set(scope.tables.normalise(alias), inner);
    else if (node.kind !== 'AggregateFunctionNode') scope.select({ name, alias });
    else scope.selectAggregate(node.func, { name: nameOf(node.aggregated[0]), alias }, String);
    if (name?.endsWith('*')) forgetShadowed(query, scope, name);
  }
  return { ids: scope.idResults, nested };
}

/** Of two columns with one name, a row holds the last. If that may be an unlisted table's, it must stay as it is. */
function forgetShadowed(query: QueryNode, { tables, idResults }: QueryScope, star: string): void {
  const sources = sourcesOf(query);
  const listed = (source: Named) => new QueryScope(tables, [source]).target;
  const last = sources.findLast(({ name, alias }) => star === '*' || star === `${alias ?? name}.*`);
  if (sources.length < 2 || !last?.name || listed(last)) return;
  for (const source of sources)
    for (const column of listed(source)?.idColumns.keys() ?? []) idResults.delete(column);
}
