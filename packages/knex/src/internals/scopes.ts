// Works out, from a builder's own fields, which of its names and results hold IDs.
import { isRow, QueryScope, type Named } from '@snowlease/core/adapter/internal';
import type { Builder, Client } from './types.js';

/** `query` is what may be a subquery. */
type Item = Named & { readonly query?: unknown };

/** Raw SQL, a subquery, or a callback that builds one. */
export function isSql(value: unknown): boolean {
  return typeof value === 'function' || (isRow(value) && 'toSQL' in value);
}

const isBuilder = (value: unknown): value is Builder => isRow(value) && '_statements' in value;

/** Every way to name tables or columns: a string, `knex.ref()`, `{ alias: name }`, or an array of those. */
export function namesIn(given: unknown, schema?: string): Item[] {
  if (given == null) return [];
  if (typeof given === 'string') {
    const [name, alias] = given.includes(' ') ? given.split(/ as /i) : [given];
    return [{ name: schema ? `${schema}.${name}` : name, alias }];
  }
  if (Array.isArray(given)) return given.flatMap((each) => namesIn(each, schema));
  if (typeof given === 'object' && !isSql(given)) {
    return Object.entries(given).map(([alias, each]) => ({ name: undefined, ...namesIn(each)[0], alias }));
  }
  const { ref, _schema, _alias } = given as { ref?: unknown; _schema?: string; _alias?: string };
  if (typeof ref !== 'string') return [{ name: undefined, query: given }];
  return namesIn(_alias ? `${ref} as ${_alias}` : ref, _schema);
}

export function scopeOf(client: Client, builder: Builder, scope: QueryScope): QueryScope {
  const { _single: single, _statements: clauses, _method: method = 'select' } = builder;
  const resultsOf = (query: unknown) => subqueryOf(client, query, scope)?.results;
  const addSources = (tables: unknown, schema?: string) => {
    for (const { name, alias, query } of namesIn(tables, schema)) {
      // Raw SQL such as `(?) as t` may hold the subquery.
      const held: unknown = isRow(query) && Array.isArray(query.bindings) ? query.bindings[0] : query;
      const inner = subqueryOf(client, held, scope);
      scope.addSource({ name, alias: alias ?? inner?.alias }, inner?.results);
    }
  };
  for (const { grouping, alias = '', columnList, value } of clauses) {
    if (grouping === 'with') scope.addCommonTable(alias, !columnList && resultsOf(value));
  }
  addSources(single.table, single.schema);
  for (const { grouping, table, schema } of clauses) if (grouping === 'join') addSources(table, schema);
  if (single.using ?? single.updateFrom) addSources([single.using, single.updateFrom]);

  const columns = clauses.filter(({ grouping, distinctOn }) => grouping === 'columns' && !distinctOn);
  if (columns.length === 0 && (method === 'select' || method === 'first')) scope.select('*');
  if (single.returning) columns.push({ value: single.returning });
  for (const { type, method = '', value, alias } of columns) {
    for (const { name, alias: as = alias, query } of namesIn(value)) {
      if (name === undefined) {
        const inner = subqueryOf(client, query, scope);
        const result = as ?? inner?.alias;
        if (result) scope.selectExpression(result, inner?.content);
      } else if (type === 'aggregate') scope.selectAggregate(method, name, as);
      else scope.select(name, as);
    }
  }
  for (const { grouping, value } of clauses) if (grouping === 'union') scope.unite(resultsOf(value));
  return scope;
}

/** Undefined for anything but a builder, or a callback that builds one. `content` is that of its one column. */
export function subqueryOf(client: Client, given: unknown, outer: QueryScope) {
  // Knex too calls a callback each time that it compiles the query.
  const builder = typeof given === 'function' ? client.queryBuilder() : given;
  if (typeof given === 'function') Reflect.apply(given, builder, [builder]);
  if (!isBuilder(builder)) return undefined;
  const { results } = scopeOf(client, builder, new QueryScope(outer.tables, outer));
  return { results, content: [...results.values()].at(0), alias: builder._single.as };
}
