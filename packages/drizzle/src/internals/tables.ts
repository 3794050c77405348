import { SnowleaseError } from '@snowlease/core';
import { roundingModel } from '@snowlease/core/adapter';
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
  /** For messages. */
  readonly label: string;
}

type ForeignKey = { reference(): { columns: Column[]; foreignColumns: Column[] } };

const FOREIGN_KEYS = ['Pg', 'MySql', 'SQLite'].map((name) => Symbol.for(`drizzle:${name}InlineForeignKeys`));
const known = new WeakMap<Table, IdColumn[]>();

/** Undefined for anything but a column that holds one ID. */
export function markOf(chunk: unknown): Mark | undefined {
  const column = chunk as { config?: { fieldConfig?: { [MARK]?: Mark } }; dimensions?: number } | undefined;
  return column?.dimensions ? undefined : column?.config?.fieldConfig?.[MARK];
}

/** The tables that the database was told of. An application need not tell it any. */
export function tablesOf({ _: told }: Database): Table[] {
  const related = Object.values(told?.relations ?? {}).map(({ table }) => table);
  return [...Object.values(told?.fullSchema ?? {}), ...related].filter((each) => is(each, Table));
}

export function idColumnsOf(table: Table): IdColumn[] {
  return known.get(table) ?? known.set(table, readIdColumns(table)).get(table)!;
}

function readIdColumns(table: Table): IdColumn[] {
  const name = getTableName(table);
  const columns: Record<string, Column> = getTableColumns(table);
  for (const key of FOREIGN_KEYS.flatMap((symbol) => (Reflect.get(table, symbol) ?? []) as ForeignKey[])) {
    const {
      columns: [own],
      foreignColumns: [target],
    } = key.reference();
    if (markOf(target) && own!.dataType.startsWith('number')) {
      throw roundingModel(`${name}.${own!.name}`, 'Declare it with snowflakeRef()');
    }
  }
  return Object.entries(columns).flatMap(([property, column]) => {
    const mark = markOf(column);
    const label = `${name}.${property}`;
    if (
      mark?.shardFrom !== undefined &&
      (!Object.hasOwn(columns, mark.shardFrom) || mark.shardFrom === property)
    ) {
      const problem = `${label} has shardFrom "${mark.shardFrom}", which is no other property of that table.`;
      throw new SnowleaseError('INVALID_OPTION', problem);
    }
    return mark ? { ...mark, column, property, label } : [];
  });
}
