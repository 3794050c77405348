import { SnowleaseError } from '@snowlease/core';
import {
  assignmentsKeepingKey,
  isRow,
  listOf,
  NewRows,
  QueryScope,
  requireMembers,
  type Row,
} from '@snowlease/core/adapter';
import { CONDITIONS, exactCondition } from './conditions.js';
import { idsInPlaceOfRowid, insertResult } from './insert-result.js';
import { isSql, namesIn } from './names.js';
import { SUPPORTED, type Builder, type Class, type Clause, type Client } from './types.js';
import type { Compiler, Context } from './types.js';

const SUBQUERY_ROLES = { where: 'condition', having: 'condition', union: 'union' } as const;

/** Returns the function that makes a compiler for a query: Knex's own, extended to check IDs and to place new ones. */
export function extendCompiler(stock: Client, context: Context): Client['queryCompiler'] {
  const { dialect } = context.attachment;
  const Stock = stock.queryCompiler(stock.queryBuilder()).constructor as Class<Compiler>;
  const hooks = [...CONDITIONS, ...Object.keys(SUBQUERY_ROLES)].join(' ');
  requireMembers(SUPPORTED, Stock.prototype, `toSQL withWrapped _prepInsert _prepUpdate ${hooks}`);

  class SnowflakeCompiler extends Stock {
    override toSQL(method?: string, timeZone?: string) {
      const { single, grouped } = this;
      const { run, scope: outer } = context;
      const sources = namesIn(single.table, single.schema);
      for (const join of grouped.join ?? []) sources.push(...namesIn(join.table, join.schema));
      if (single.using ?? single.updateFrom) sources.push(...namesIn([single.using, single.updateFrom]));
      const scope = new QueryScope(context.tablesOf(this.client), sources, outer);
      if (scope.target?.key && (this.method === 'insert' || this.method === 'upsert')) {
        // `single` belongs to the builder, which may be run again, so changes go into a copy.
        const copy: Row = (this.single = { ...single });
        // Knex skips `_prepInsert` for a lone row with no columns.
        const [row, another] = listOf(copy[this.method]);
        if (run && isRow(row) && !isSql(row) && !another && Object.keys(row).length === 0) {
          copy[this.method] = [{ [scope.target.key]: undefined }];
        }
      }
      context.scope = scope;
      try {
        const statement = super.toSQL(method, timeZone);
        if (method !== 'where') this.#noteResults(scope);
        if (run?.builder === this.builder) run.idResults = scope.idResults;
        return statement;
      } finally {
        context.scope = outer;
      }
    }

    override withWrapped(clause: { alias: string; columnList?: string[] }) {
      const compile = () => super.withWrapped(clause);
      return context.scope?.defineCommonTable(clause.alias, Boolean(clause.columnList), compile) ?? compile();
    }

    override _prepUpdate(values: Row = {}) {
      return super._prepUpdate(context.scope?.checkAssignments(values) ?? values);
    }

    override _prepInsert(given: unknown) {
      const prepared = super._prepInsert(given);
      const { scope, run } = context;
      if (!scope) return prepared;
      const rows =
        typeof prepared === 'string' ? undefined : new NewRows(scope, prepared.columns, prepared.values);
      if (!scope.target?.key) return prepared;

      // Knex writes the upsert's update after this, so there is still time to change it.
      const updates = this.single.merge && (this.single.merge.updates ?? rows?.columns);
      if (updates) {
        const { alias, name } = namesIn(this.single.table, this.single.schema)[0]!;
        const raw = (sql: string, column: string) => this.client.raw(sql, [column]);
        this.single.merge = { updates: assignmentsKeepingKey(scope, alias ?? name!, updates, raw) };
      }
      if (!rows || !run) return prepared;
      if (rows.placePendingIds()) {
        if (this.method === 'upsert') throw replaceNeedsIds(scope.target.name);
        run.needsIds = true;
      }
      if (this.method !== 'insert' || run.builder !== this.builder) return prepared;
      if (!dialect.hasReturning) {
        run.insertResult = (runner, reply) => insertResult({ compiler: this, runner, scope, rows }, reply);
      } else if (dialect.repliesWithRowid && !this.single.returning) {
        run.insertResult = idsInPlaceOfRowid(this, rows);
      }
      return prepared;
    }

    #noteResults(scope: QueryScope) {
      const columns = this.grouped.columns?.filter(({ distinctOn }) => !distinctOn) ?? [];
      const selects = this.method === 'select' || this.method === 'first' || this.method === 'pluck';
      if (selects && columns.length === 0) scope.select({ name: '*' });
      for (const column of namesIn(this.single.returning)) scope.select(column);
      for (const { type, method = '', value, alias } of columns) {
        for (const { name, alias: as = alias } of namesIn(value)) {
          if (type !== 'aggregate') scope.select({ name, alias: as });
          else scope.selectAggregate(method, { name, alias: as }, (column) => this.formatter.wrap(column));
        }
      }
      scope.close(this.single.as);
    }
  }

  type Methods = Record<string, (this: Compiler, clause: Clause) => string>;
  const [inherited, own] = [Stock.prototype, SnowflakeCompiler.prototype] as unknown as [Methods, Methods];
  for (const name of CONDITIONS) {
    own[name] = function (clause) {
      return exactCondition(context, clause, (exact) => inherited[name]!.call(this, exact));
    };
  }
  for (const [name, role] of Object.entries(SUBQUERY_ROLES)) {
    own[name] = function (clause) {
      const compile = () => inherited[name]!.call(this, clause);
      return context.scope ? context.scope.within(role, compile) : compile();
    };
  }

  return function (this: Client, builder, bindings) {
    const { _single: single, _method: method } = builder as Builder & { _method?: string };
    const { table, schema, returning } = single;
    const answered = returning && !dialect.hasReturning && method === 'insert';
    if (!answered || !new QueryScope(context.tablesOf(this), namesIn(table, schema)).target?.key) {
      return new SnowflakeCompiler(this, builder, bindings);
    }
    // Knex's constructor would warn that `returning` has no effect, but the adapter answers it.
    single.returning = undefined;
    const compiler = new SnowflakeCompiler(this, builder, bindings);
    single.returning = returning;
    return compiler;
  };
}

function replaceNeedsIds(table: string): SnowleaseError {
  return new SnowleaseError(
    'UNSUPPORTED',
    `upsert() is REPLACE on MySQL, which would give a row of ${table} a new ID. Use insert().onConflict().merge().`,
  );
}
