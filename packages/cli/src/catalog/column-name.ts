import { usageError } from '../exit.js';
import type { Column, Table } from './model.js';

export interface ColumnName {
  readonly schema: string | undefined;
  readonly table: string;
  readonly column: string;
}

const PART = /\s*(?:"((?:[^"]|"")+)"|`((?:[^`]|``)+)`|([^.]*[^.\s]))\s*(?:\.(?!$)|$)/gy;

/** For an option that can be repeated. A part in double quotes or backticks may hold any character. */
export function columnNames(option: string): (text: string, earlier?: ColumnName[]) => ColumnName[] {
  return (text, earlier = []) => {
    const matches = [...text.matchAll(PART)];
    const parts = matches.map(
      ([, quoted, ticked, bare]) => quoted?.replaceAll('""', '"') ?? ticked?.replaceAll('``', '`') ?? bare,
    );
    const [column, table, schema] = parts.toReversed();
    const isWhole = matches.map(([match]) => match).join('') === text;
    if (column && table && isWhole && parts.length <= 3) return [...earlier, { schema, table, column }];
    throw usageError(`${option} must be table.column or schema.table.column.`);
  };
}

/** The column with exactly this name, or else the only one that differs from it in letter case alone. */
export function findColumn(tables: readonly Table[], name: ColumnName): Column | undefined {
  const matching = (same: (a: string, b: string) => boolean) =>
    tables
      .filter((table) => same(table.name, name.table))
      .filter((table) => (name.schema === undefined ? table.isVisible : same(table.schema, name.schema)))
      .flatMap((table) => table.columns.filter((column) => same(column.name, name.column)));
  const [exact] = matching((a, b) => a === b);
  const similar = matching((a, b) => a.toLowerCase() === b.toLowerCase());
  return exact ?? (similar.length === 1 ? similar[0] : undefined);
}
