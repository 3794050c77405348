import { SnowleaseError } from '@snowlease/core';
import { memoize, roundingModel } from '@snowlease/core/adapter/internal';
import { getTableColumns, getTableName, is, Table, type Column } from 'drizzle-orm';
import type { Database } from './types.js';

/** The key of a `Mark` in a column's configuration. */
export const MARK = Symbol.for('snowlease.drizzle.column');

export interface Mark {
  readonly fills: boolean;
  readonly shardFrom: string | undefined;
}

export interface IdColumn extends Mark {
  readonly column: Column;
  readonly property: string;
  readonly isArray: boolean;
  /** For messages. */
  readonly label: string;
}

type ForeignKey = { reference(): { columns: Column[]; foreignColumns: Column[] } };

const FOREIGN_KEYS = ['Pg', 'MySql', 'SQLite'].map((name) => Symbol.for(`drizzle:${name}InlineForeignKeys`));

/** An array has a `baseColumn` in 0.45, and `dimensions` in 1.0. */
interface ColumnInternals {
  readonly config?: { fieldConfig?: { [MARK]?: Mark } };
  readonly baseColumn?: ColumnInternals;
  readonly dimensions?: number;
}

/** Undefined for anything but a column that holds one ID. */
export function markOf(chunk: unknown): Mark | undefined {
  const column = chunk as ColumnInternals | undefined;
  return column?.dimensions ? undefined : column?.config?.fieldConfig?.[MARK];
}

/** Undefined for anything but a column that holds an array of IDs. */
export function arrayOfIds(chunk: unknown): Mark | undefined {
  const { config, baseColumn, dimensions } = chunk as ColumnInternals;
  if (baseColumn) return markOf(baseColumn) ?? arrayOfIds(baseColumn);
  return dimensions ? config?.fieldConfig?.[MARK] : undefined;
}

/** The tables that the database was told of. An application need not tell it any. */
export function tablesOf({ _: told }: Database): Table[] {
  const related = Object.values(told?.relations ?? {}).map(({ table }) => table);
  return [...Object.values(told?.fullSchema ?? {}), ...related].filter((each) => is(each, Table));
}

export const idColumnsOf = memoize(readIdColumns);

function readIdColumns(table: Table): IdColumn[] {
  const name = getTableName(table);
  const columns: Record<string, Column> = getTableColumns(table);
  for (const key of FOREIGN_KEYS.flatMap((symbol) => (Reflect.get(table, symbol) ?? []) as ForeignKey[])) {
    const reference = key.reference();
    const [own] = reference.columns;
    if (markOf(reference.foreignColumns[0]) && own?.dataType.startsWith('number')) {
      throw roundingModel(`${name}.${own.name}`, 'Declare it with snowflakeRef()');
    }
  }
  return Object.entries(columns).flatMap(([property, column]) => {
    const mark = markOf(column);
    const label = `${name}.${property}`;
    const shardFrom = mark?.shardFrom;
    if (shardFrom !== undefined && (!Object.hasOwn(columns, shardFrom) || shardFrom === property)) {
      const problem = `${label} has shardFrom "${shardFrom}", which is no other property of that table.`;
      throw new SnowleaseError('INVALID_OPTION', problem);
    }
    if (arrayOfIds(column)) return { fills: false, shardFrom, column, property, label, isArray: true };
    return mark ? { ...mark, column, property, label, isArray: false } : [];
  });
}
