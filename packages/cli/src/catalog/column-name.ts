import { usageError } from '../exit.js';
import type { Column, Table } from './model.js';

type Named = Pick<Table, 'schema' | 'name' | 'isVisible'>;

export interface TableName {
  readonly schema: string | undefined;
  readonly table: string;
}

export interface ColumnName extends TableName {
  readonly column: string;
}

const PART = /\s*(?:"((?:[^"]|"")+)"|`((?:[^`]|``)+)`|([^.]*[^.\s]))\s*(?:\.(?!$)|$)/gy;

/** The parts of a dotted name, last first. A part in double quotes or backticks may hold any character. */
function partsOf(text: string): string[] {
  const matches = [...text.matchAll(PART)];
  if (matches.map(([match]) => match).join('') !== text) return [];
  return matches
    .map(
      ([, quoted, ticked, bare]) => quoted?.replaceAll('""', '"') ?? ticked?.replaceAll('``', '`') ?? bare!,
    )
    .reverse();
}

export function parseColumnName(text: string): ColumnName | undefined {
  const [column, table, schema, extra] = partsOf(text);
  return column && table && !extra ? { schema, table, column } : undefined;
}

/** For an option that can be repeated. */
export function columnNames(option: string): (text: string, earlier?: ColumnName[]) => ColumnName[] {
  return (text, earlier = []) => {
    const name = parseColumnName(text);
    if (name) return [...earlier, name];
    throw usageError(`${option} must be table.column or schema.table.column.`);
  };
}

export function tableName(text: string): TableName {
  const [table, schema, extra] = partsOf(text);
  if (table && !extra) return { schema, table };
  throw usageError('--table must be table or schema.table.');
}

type Same = (a: string, b: string) => boolean;

/** The match with exactly this name, or else the only one that differs from it in letter case alone. */
function findOne<Found>(matching: (same: Same) => Found[]): Found | undefined {
  const [exact] = matching((a, b) => a === b);
  const similar = matching((a, b) => a.toLowerCase() === b.toLowerCase());
  return exact ?? (similar.length === 1 ? similar[0] : undefined);
}

function tablesNamed<Found extends Named>(tables: readonly Found[], name: TableName, same: Same): Found[] {
  return tables
    .filter((table) => same(table.name, name.table))
    .filter((table) => (name.schema === undefined ? table.isVisible : same(table.schema, name.schema)));
}

export function findTable<Found extends Named>(tables: readonly Found[], name: TableName): Found | undefined {
  return findOne((same) => tablesNamed(tables, name, same));
}

export function findColumn(tables: readonly Table[], name: ColumnName): Column | undefined {
  return findOne((same) =>
    tablesNamed(tables, name, same).flatMap((table) =>
      table.columns.filter((column) => same(column.name, name.column)),
    ),
  );
}
