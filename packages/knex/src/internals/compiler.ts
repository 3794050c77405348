import {
  assignmentsKeepingKey,
  isRow,
  listOf,
  NewRows,
  QueryScope,
  requireMembers,
  SnowleaseError,
} from '@snowlease/core/adapter/internal';
import type { Row } from '@snowlease/core/adapter/internal';
import { CONDITIONS, exactCondition } from './conditions.js';
import { idsInPlaceOfRowid, insertResult } from './insert-result.js';
import { isSql, namesIn, scopeOf } from './scopes.js';
import { SUPPORTED, type Class, type Clause, type Client, type Compiler, type Context } from './types.js';

/** Knex takes the column list of an insert from a query as raw SQL, with the table's name or with the query. */
const IGNORING_INSERT =
  /^insert ignore into (?:`?([^\s`.(]+)`?\.)?`?([^\s`(]+)`?\s*\((?!select\b)([^()]+)\)/i;

/** Returns the function that makes a compiler for a query: Knex's own, extended to check IDs and to place new ones. */
export function extendCompiler(stock: Client, context: Context): Client['queryCompiler'] {
  const { dialect } = context.state;
  const Stock = stock.queryCompiler(stock.queryBuilder()).constructor as Class<Compiler>;
  const hooks = `toSQL having withWrapped _prepInsert _prepUpdate ${CONDITIONS.join(' ')}`;
  requireMembers(SUPPORTED, Stock.prototype, hooks);

  class SnowflakeCompiler extends Stock {
    override toSQL(method?: string, timeZone?: string) {
      const { client, builder } = this;
      const { run, scope: outer } = context;
      const scope = scopeOf(client, builder, new QueryScope(context.tablesOf(client), outer));
      if (scope.target?.key && (this.method === 'insert' || this.method === 'upsert')) {
        // `single` belongs to the builder, which may be run again, so changes go into a copy.
        this.single = { ...this.single };
        // Knex skips `_prepInsert` for a lone row with no columns.
        const [row, another] = listOf(this.single[this.method]);
        if (run && isRow(row) && !isSql(row) && !another && Object.keys(row).length === 0) {
          this.single[this.method] = [{ [scope.target.key]: undefined }];
        }
      }
      context.scope = scope;
      try {
        const statement = super.toSQL(method, timeZone);
        if (run?.builder !== builder) return statement;
        run.scope = scope;
        const [, schema, table, columns] = (this.single.ignore && IGNORING_INSERT.exec(statement.sql)) || [];
        if (table && columns)
          run.unfilled = scope.tables.unfilledKey(schema, table, columns.split(/[\s`,]+/));
        return statement;
      } finally {
        context.scope = outer;
      }
    }

    override having() {
      if (context.scope) context.scope.seesResults = true;
      return super.having();
    }

    override withWrapped(clause: { alias: string }) {
      const compile = () => super.withWrapped(clause);
      return context.scope?.inCommonTable(clause.alias, compile) ?? compile();
    }

    override _prepUpdate(given: Row = {}) {
      const values = { ...given };
      for (const column in values) {
        const check = context.scope?.checkerFor(column);
        if (check) values[column] = check(values[column]);
      }
      return super._prepUpdate(values);
    }

    override _prepInsert(given: unknown) {
      const prepared = super._prepInsert(given);
      const { scope, run } = context;
      if (!scope) return prepared;
      const rows =
        typeof prepared === 'string' ? undefined : new NewRows(scope, prepared.columns, prepared.values);
      const { tables, target: { key } = {} } = scope;
      const [{ name: table, alias = table } = {}] = namesIn(this.single.table, this.single.schema);
      if (!key || !table) return prepared;

      // Knex writes the upsert's update after this, so there is still time to change it.
      const updates = this.single.merge && (this.single.merge.updates ?? rows?.columns);
      if (updates) {
        const raw = (sql: string, column: string): unknown => this.client.raw(sql, [column]);
        const into = alias ?? table;
        this.single.merge = { updates: assignmentsKeepingKey(tables, { into, key }, updates, raw) };
      }
      if (!rows || !run) return prepared;
      if (rows.placePendingIds()) {
        if (this.method === 'upsert') throw replaceNeedsIds(table);
        run.needsIds = true;
      }
      if (this.method !== 'insert' || run.builder !== this.builder) return prepared;
      const insert = { compiler: this, tables, table, key, rows };
      if (!dialect.hasReturning) run.insertResult = (runner, reply) => insertResult(insert, runner, reply);
      else if (dialect.repliesWithRowid && !this.single.returning)
        run.insertResult = idsInPlaceOfRowid(insert);
      return prepared;
    }
  }

  type Methods = Record<string, (this: Compiler, clause: Clause) => string>;
  for (const name of CONDITIONS) {
    const inherited = (Stock.prototype as Methods)[name]!;
    (SnowflakeCompiler.prototype as object as Methods)[name] = function (clause) {
      const compile = (exact: Clause) => inherited.call(this, exact);
      return context.scope ? exactCondition(this.client, context.scope, clause, compile) : compile(clause);
    };
  }

  return function (this: Client, builder, bindings) {
    const { _single: single, _method: method } = builder;
    const { returning } = single;
    const answered = returning && !dialect.hasReturning && method === 'insert';
    if (!answered || !scopeOf(this, builder, new QueryScope(context.tablesOf(this))).target?.key) {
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
