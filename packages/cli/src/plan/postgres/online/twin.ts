import { createHash } from 'node:crypto';
import type { Column } from '../../../catalog/model.js';
import { literal, tableName } from '../sql.js';

const SUFFIX = '_snowlease';
const LONGEST_NAME = 63;

const hashOf = (...names: string[]) =>
  createHash('sha256').update(names.join('\0')).digest('hex').slice(0, 8);

/** The BIGINT column that is kept equal to a narrow one, and then takes its place. Every plan gives it the same name. */
export function twinName({ name }: Column): string {
  return (Buffer.byteLength(name + SUFFIX) > LONGEST_NAME ? hashOf(name) : name) + SUFFIX;
}

export const hasTwin = (column: Column) => column.table.columns.some(({ name }) => name === twinName(column));

/** The name of its trigger's function, and of the check that proves it equal. */
export const helperName = ({ table, name }: Column) => `snowlease_twin_${hashOf(table.name, name)}`;

/** Triggers fire in the order of their names, and the application's may change the column. */
export const triggerName = (column: Column) => `~${helperName(column)}`;

/** With an index's OID, the name of its copy on these twins. */
export const copyPrefix = (columns: readonly Column[]) =>
  `snowlease_twin_${hashOf(...columns.map(twinName))}_`;

/** A query for the rows of pg_index that use any of these columns of one table. */
export function indexesOn(columns: readonly Column[]): string {
  const names = columns.map(({ name }) => literal(name)).join(', ');
  return `SELECT i.*, relname, reltablespace, format('%s.%I', relnamespace::regnamespace, ${literal(copyPrefix(columns))} || indexrelid) AS copy
  FROM pg_index i JOIN pg_class c ON c.oid = indexrelid
  WHERE indrelid = ${relationOf(columns)} AND relname !~ '^snowlease_twin_' AND EXISTS (
    SELECT FROM pg_attribute WHERE attrelid = indrelid AND attname IN (${names}) AND (attnum = ANY(indkey) OR EXISTS (
      SELECT FROM pg_depend WHERE classid = c.tableoid AND objid = c.oid AND refobjid = attrelid AND refobjsubid = attnum)))`;
}

export function relationOf([first]: readonly Column[]): string {
  return first ? `${literal(tableName(first.table))}::regclass` : 'NULL::regclass';
}
