// Works out which of a query's names, expressions and results hold IDs.
import { JSON_CALL, QueryScope } from '@snowlease/core/adapter/internal';
import type { Content, ListedTables, Results } from '@snowlease/core/adapter/internal';
import { aliased, CHOOSES, isQuery, mapBranches, operatorOf, sourcesOf, unwrap } from './nodes.js';
import type { KnownNode, Node, QueryNode } from './nodes.js';

export const ARITHMETIC = /^(?:[-+*/%&|^]|<<|>>)$/;
/** Functions whose result is a value of their first argument, or an array of them. */
const PICKS = /^(?:array_agg|lag|lead|(?:first|last|nth)_value)$/i;
const COMPUTES = /^(?:sum|abs|mod)$/i;
/** The start of `jsonArrayFrom` and `jsonObjectFrom`. */
const JSON_HELPER = /^\(select (?:cast\(|coalesce\(|to_)*json/;

export function scopeOf(tables: ListedTables, query: QueryNode, outer: QueryScope | undefined): QueryScope {
  const scope = new QueryScope(tables, outer);
  for (const { name, expression } of query.with?.expressions ?? []) {
    scope.addCommonTable(name.table.table.identifier.name, !name.columns && resultsOf(scope, expression));
  }
  const sources = sourcesOf(query).map(aliased);
  for (const source of sources) scope.addSource(source, resultsOf(scope, source.node));

  const selections = query.kind === 'SelectQueryNode' ? query.selections : query.returning?.selections;
  for (const { selection } of selections ?? []) {
    const { node, name, alias } = aliased(selection);
    if (name !== undefined) scope.select(name, alias);
    else if (alias !== undefined) scope.selectExpression(alias, contentOf(scope, node));
    const last = sources.findLast((each) => name === '*' || name === `${each.alias ?? each.name}.*`);
    if (last?.name && sources.length > 1) scope.allowForUnknownColumns(last.alias ?? last.name);
  }
  const unions = query.kind === 'SelectQueryNode' ? query.setOperations : undefined;
  for (const { expression } of unions ?? []) scope.unite(resultsOf(scope, expression));
  return scope;
}

function resultsOf(outer: QueryScope, node: Node): Results | undefined {
  return isQuery(node) ? scopeOf(outer.tables, node, outer).results : undefined;
}

export function contentOf(scope: QueryScope, given: Node | undefined): Content | undefined {
  if (!given) return undefined;
  const { node, name } = aliased(given);
  if (name !== undefined) return scope.contentOf(name);
  if (node.kind === 'SelectQueryNode') {
    return contentOf(scopeOf(scope.tables, node, scope), node.selections?.[0]?.selection);
  }
  if (node.kind === 'BinaryOperationNode' && ARITHMETIC.test(operatorOf(node))) {
    return computedFrom(scope, [node.leftOperand, node.rightOperand]);
  }
  const branches: Node[] = [];
  if (mapBranches(node, (branch) => (branches.push(branch), branch))) return chosenFrom(scope, branches);

  const isHelper = node.kind === 'RawNode' && JSON_HELPER.test(node.sqlFragments.join(''));
  const subquery = isHelper && node.parameters.find(isQuery);
  if (subquery) return { kind: 'json', fields: scopeOf(scope.tables, subquery, scope).results };
  const [func = '', args = []] = callOf(node) ?? [];
  const text = node.kind === 'RawNode' ? node.sqlFragments.join('') : `${func}()`;
  if (JSON_CALL.test(text))
    return { kind: 'json', fields: fieldsOf(scope, func.endsWith('object') ? args : []) };
  // A string in the application's own SQL stays one, and would make text of the result.
  if (node.kind === 'RawNode' && args.some((each) => typeof valueOf(each) === 'string')) return undefined;
  if (CHOOSES.test(func)) return chosenFrom(scope, args);
  if (PICKS.test(func)) return chosenFrom(scope, args.slice(0, 1));
  return COMPUTES.test(func) ? computedFrom(scope, args) : undefined;
}

/** A function's name and arguments, also where a template has nothing else, as sql`max(${column})` has. */
function callOf(node: KnownNode): [string, readonly Node[]] | undefined {
  if (node.kind === 'FunctionNode') return [node.func, node.arguments];
  if (node.kind === 'AggregateFunctionNode') return [node.func, node.aggregated];
  if (node.kind !== 'RawNode') return undefined;
  const [, func] = /^\s*(\w+)\([\s\d,]*\)\s*$/.exec(node.sqlFragments.join('')) ?? [];
  const joined = (each: KnownNode) =>
    each.kind === 'RawNode' && /^[\s,]*$/.test(each.sqlFragments.join('')) ? each.parameters : [each];
  return func === undefined ? undefined : [func, node.parameters.map(unwrap).flatMap(joined)];
}

function valueOf(given: Node): unknown {
  const node = unwrap(given);
  return node.kind === 'ValueNode' ? node.value : undefined;
}

/** For an expression that gives one of these. */
function chosenFrom(scope: QueryScope, branches: readonly Node[]): Content | undefined {
  const expressions = branches.filter((each) => unwrap(each).kind !== 'ValueNode');
  const contents = expressions.map((each) => contentOf(scope, each));
  const found = contents.find(Boolean);
  if (!found || found.kind === 'json') return found;
  // As in `coalesce(id, 'none')`, whose result is text.
  const isText = (value: unknown) => typeof value === 'string' && !/^\s*-?\d+\s*$/.test(value);
  if (branches.map(valueOf).some(isText)) return undefined;
  return contents.every((each) => each?.kind === found.kind) ? found : { kind: found.kind };
}

function computedFrom(scope: QueryScope, operands: readonly Node[]): Content | undefined {
  const kinds = operands.map((each) => contentOf(scope, each)?.kind);
  return kinds.includes('id') || kinds.includes('integer') ? { kind: 'integer' } : undefined;
}

/** From the arguments of `json_object`: a key, its value, and so on. */
function fieldsOf(scope: QueryScope, args: readonly Node[]): Results {
  const fields = new Map<string, Content>();
  for (const [at, arg] of args.entries()) {
    const key = at % 2 === 0 ? valueOf(arg) : undefined;
    const content = typeof key === 'string' && contentOf(scope, args[at + 1]);
    if (content) fields.set(scope.tables.normalise(key), content);
  }
  return fields;
}
