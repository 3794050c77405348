// Hooks where Drizzle builds a statement.
import {
  dialectOfSample,
  intercept,
  listOf,
  requireMembers,
  type AdapterDialect,
  type Row,
} from '@snowlease/core/adapter';
import { SQL, sql } from 'drizzle-orm';
import { bindOperands, needsBinding } from './conditions.js';
import { castIdsInRelations } from './relations.js';
import { returningFor } from './returning.js';
import { checked, withMissingIds } from './rows.js';
import { idColumnsOf } from './tables.js';
import { SUPPORTED, type Context, type Database, type Dialect, type Insert } from './types.js';

export function dialectOf(db: Database): AdapterDialect {
  const ofDialect = ['escapeName', 'escapeParam', 'sqlToQuery', 'buildInsertQuery', 'buildUpdateSet'];
  requireMembers(SUPPORTED, db, `session.prepareQuery dialect.${ofDialect.join(' dialect.')}`);
  return dialectOfSample(`${db.dialect.escapeName('a')} ${db.dialect.escapeParam(0)}`);
}

export function extendDialect(dialect: Dialect, context: Context): void {
  const { hasReturning, comparesAsDouble, textType } = context.attachment.dialect;
  const buildUpdateSet = dialect.buildUpdateSet.bind(dialect);
  // An upsert's assignments are built first, by the same call as an update's. They are recognised in the insert.
  const assignments = new WeakMap<object, Row>();

  dialect.buildUpdateSet = (table, given) => {
    const columns = idColumnsOf(table);
    if (columns.length === 0) return buildUpdateSet(table, given);
    const set = checked(given, columns);
    const built = buildUpdateSet(table, set);
    assignments.set(built, set);
    return built;
  };

  /** The conflict clause, changed so that a row that is met keeps its IDs. */
  function keepingIds({ table }: Insert, clause: SQL, reportsKey: boolean): SQL {
    const keys = idColumnsOf(table).filter(({ fills }) => fills);
    const chunks = clause.queryChunks.map((chunk) => {
      const set = assignments.get(chunk as object);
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

  intercept(dialect, 'buildInsertQuery', (build) => (given) => {
    const columns = idColumnsOf(given.table);
    if (columns.length === 0 || given.select) return build(given);
    const values = given.values.map((row) => withMissingIds(row, columns));
    const returning = hasReturning ? undefined : returningFor(given, values, dialect, context);
    const insert = { ...given, values };
    if (given.onConflict) {
      const clauses = listOf(given.onConflict).map((each) => keepingIds(given, each, Boolean(returning)));
      insert.onConflict = Array.isArray(given.onConflict) ? clauses : clauses[0]!;
    }
    if (given.columnList) {
      const keys = columns.flatMap(({ fills, property }) => (fills ? property : []));
      insert.columnList = [...new Set([...given.columnList, ...keys])];
    }
    const built = build(insert);
    if (returning) context.returning.set((built as { sql: SQL }).sql, returning);
    return built;
  });

  intercept(dialect, 'sqlToQuery', (toQuery) => (statement, source) => {
    let query = toQuery(statement, source);
    if (needsBinding(query, comparesAsDouble) && bindOperands(statement, comparesAsDouble)) {
      query = toQuery(statement, source);
    }
    const returning = context.returning.get(statement);
    if (returning) context.returning.set(query, returning);
    return query;
  });

  // A driver that the kit knows reads JSON exactly by itself.
  if (!context.driver) castIdsInRelations(dialect, textType);
}
