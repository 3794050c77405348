// MySQL's inserts. For `$returningId`, Drizzle would count rows from `insertId`, which says nothing about our keys.
import { SnowleaseError } from '@snowlease/core';
import { idTextFor, PendingId, refuseUnlessMinted, storedIdsOnMysql } from '@snowlease/core/adapter/internal';
import type { Row } from '@snowlease/core/adapter/internal';
import { getTableName, is, isSQLWrapper, Placeholder, SQL, type Table } from 'drizzle-orm';
import { valueOf } from './rows.js';
import { idColumnsOf, type IdColumn } from './tables.js';
import type { Context, Insert, InsertHooks } from './types.js';

/** `rows` are the insert's, with their pending IDs. Undefined if the insert asks for no IDs of ours. */
export function returningFor(insert: Insert, rows: Row[], context: Context): InsertHooks | undefined {
  const { table, returning: selection, onConflict, ignore } = insert;
  const key = selection && idColumnsOf(table).find(({ fills, column }) => fills && column.primary);
  if (!key) return undefined;
  const { property, label } = key;
  if (onConflict && rows.length > 1)
    throw unsupported('which existing rows an upsert of several changed. Upsert one at a time');
  if ((onConflict || ignore) && (!context.driver || context.driver.readsRemedy))
    throw unsupported('this driver which rows were stored. Select them');

  return {
    selection,
    async resultOf(replies, { taken, placeholders, run }) {
      const sent = rows.map((row, at) => {
        if (row[property] instanceof PendingId) return String(taken.get(row[property]));
        const given = valueOf(insert.values[at]?.[property]);
        const value = is(given, Placeholder) ? placeholders?.[given.name] : given;
        return isSQLWrapper(value) ? null : idTextFor(label, value);
      });
      if (!onConflict && !ignore) return sent.map((id) => ({ [property]: id }));
      const { quote } = context.state.dialect;
      const names = storedNamesOf(table, key, context);
      const conflict = onConflict ? 'merge' : 'ignore';
      const target = { table: quote(names.schema, names.table), key: quote(names.key) };
      const stored = await storedIdsOnMysql({ ...target, sent, conflict, run }, replies[0]);
      return stored.filter((id) => id !== null).map((id) => ({ [property]: id }));
    },
  };
}

/** For an insert from a query. Undefined unless it ignores errors, and plainly gives the key no value. */
export function checkFor(insert: Insert, context: Context): InsertHooks | undefined {
  const { state, driver, dialect } = context;
  const { table, values, columnList, ignore } = insert;
  const fields = values.getSelectedFields?.();
  const isLeftOut = ({ property }: IdColumn) => {
    if (!fields) return columnList && !columnList.includes(property);
    // Drizzle 0.45 wants a selection for every column.
    const field = is(fields[property], SQL.Aliased) ? fields[property].sql : fields[property];
    return !field || (is(field, SQL) && /^\s*(?:null|0)\s*$/i.test(dialect.sqlToQuery(field).sql));
  };
  const key = ignore && driver && idColumnsOf(table).find((each) => each.fills && isLeftOut(each));
  if (!key || !state.dialect.storesZeroForMissing) return undefined;
  return { check: (run) => refuseUnlessMinted(state, run, storedNamesOf(table, key, context)) };
}

function storedNamesOf(table: Table, { column }: IdColumn, { dialect: { casing } }: Context) {
  const schema = Reflect.get(table, Symbol.for('drizzle:Schema')) as string | undefined;
  return { schema, table: getTableName(table), key: casing?.getColumnCasing(column) ?? column.name };
}

function unsupported(problem: string): SnowleaseError {
  return new SnowleaseError('UNSUPPORTED', `$returningId() cannot work: MySQL does not tell ${problem}.`);
}
