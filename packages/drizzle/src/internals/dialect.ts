// Hooks where Drizzle builds a statement.
import { dialectOfSample, intercept, requireMembers } from '@snowlease/core/adapter/internal';
import type { AdapterDialect, Row } from '@snowlease/core/adapter/internal';
import { is, SQL, sql } from 'drizzle-orm';
import { guardCodecs, noteSelection } from './columns.js';
import { bindOperands } from './conditions.js';
import { checkFor, returningFor } from './mysql-inserts.js';
import { castIdsInRelations } from './relations.js';
import { checked, withPendingIds } from './rows.js';
import { idColumnsOf } from './tables.js';
import { SUPPORTED, type Context, type Database, type Insert, type InsertHooks } from './types.js';

export function dialectOf(db: Database): AdapterDialect {
  const methods = 'escapeName escapeParam sqlToQuery buildInsertQuery buildUpdateSet buildSelection';
  requireMembers(SUPPORTED, db, `session.prepareQuery ${methods.replace(/\w+/g, 'dialect.$&')}`);
  return dialectOfSample(`${db.dialect.escapeName('a')} ${db.dialect.escapeParam(0)}`);
}

export function extendDialect(context: Context): void {
  const { dialect } = context;
  const { hasReturning, givesJsonAsText, textType } = context.state.dialect;
  const buildUpdateSet = dialect.buildUpdateSet.bind(dialect);
  // An upsert's assignments are built first, by the same call as an update's. They are recognised in the insert.
  const assignments = new WeakMap<SQL, Row>();

  dialect.buildUpdateSet = (table, given) => {
    const columns = idColumnsOf(table);
    if (columns.length === 0) return buildUpdateSet(table, given);
    const set = checked(given, columns);
    const built = buildUpdateSet(table, set);
    assignments.set(built, set);
    return built;
  };

  /** The conflict clause, changed so that the existing row that conflicts keeps its IDs. */
  function keepingIds({ table }: Insert, clause: SQL, reportsKey: boolean): SQL {
    const keys = idColumnsOf(table).filter(({ fills }) => fills);
    const chunks = clause.queryChunks.map((chunk) => {
      const set = is(chunk, SQL) && assignments.get(chunk);
      if (!set) return chunk;
      const kept = { ...set };
      for (const { property, column } of keys) {
        if (reportsKey && column.primary) kept[property] = sql`last_insert_id(${column})`;
        else if (property in set) kept[property] = column;
      }
      return buildUpdateSet(table, kept);
    });
    return new SQL(chunks);
  }

  function withHooks(built: SQL | { sql: SQL }, hooks: InsertHooks | undefined) {
    if (hooks && 'sql' in built) context.hooks.set(built.sql, hooks);
    return built;
  }

  intercept(dialect, 'buildInsertQuery', (build) => (given) => {
    const { table, onConflict, columnList } = given;
    const columns = idColumnsOf(table);
    if (columns.length === 0) return build(given);
    if (given.select) return withHooks(build(given), checkFor(given, context));
    const values = given.values.map((row) => withPendingIds(row, columns));
    const returning = hasReturning ? undefined : returningFor(given, values, context);
    const insert = { ...given, values };
    const keeping = (clause: SQL) => keepingIds(given, clause, Boolean(returning));
    if (onConflict)
      insert.onConflict = Array.isArray(onConflict) ? onConflict.map(keeping) : keeping(onConflict);
    if (columnList) {
      const keys = columns.flatMap(({ fills, property }) => (fills ? property : []));
      insert.columnList = [...new Set([...columnList, ...keys])];
    }
    return withHooks(build(insert), returning);
  });

  intercept(dialect, 'sqlToQuery', (toQuery) => (statement, source) => {
    bindOperands([statement], context.state.dialect);
    const query = toQuery(statement, source);
    const hooks = context.hooks.get(statement);
    if (hooks) context.hooks.set(query, hooks);
    return query;
  });

  castIdsInRelations(dialect, textType);
  if (!givesJsonAsText) return;
  guardCodecs(dialect);
  intercept(dialect, 'buildSelection', (build) => (fields, options) => {
    for (const { field } of fields) noteSelection(field);
    return build(fields, options);
  });
}
