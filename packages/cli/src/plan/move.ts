// Chooses the keys, follows them through the catalog, and refuses those that cannot move.
import { idRange, type Layout } from '@snowlease/core';
import { labelOf } from '@snowlease/core/internal';
import { isTooSmall, wideType } from '../catalog/capacity.js';
import { findColumn, type ColumnName } from '../catalog/column-name.js';
import { columnLabel, groupBy, type Catalog, type Column } from '../catalog/model.js';
import { isBookkeeping, readLargest, unlessDenied } from '../catalog/read.js';
import { References } from '../catalog/references.js';
import type { Database } from '../database/database.js';
import { usageError } from '../exit.js';
import type { Move, Plan } from './plan.js';

export interface Selection {
  /** Undefined for every key that has a counter. */
  readonly keys: readonly ColumnName[] | undefined;
  /** The columns that hold these keys with no foreign key. */
  also(keys: readonly Column[]): Column[];
}

export async function chooseMove(
  database: Database,
  { catalog, dialect, settings: { layout } }: Omit<Plan, keyof Move>,
  selection: Selection,
): Promise<Move> {
  const references = new References(catalog);
  const find = (name: ColumnName) => requireColumn(catalog, name);
  const candidates = new Set(selection.keys?.map(find) ?? allKeys(catalog, references));
  const obstacleOf = obstacleFinder(references);

  const unfitHere = await dialect.readUnfitKeys?.(database);
  const keys: Column[] = [];
  const refusals: string[] = [];
  for (const key of candidates) {
    const reason =
      unfitKey(references, key, selection.keys === undefined) ??
      unfitHere?.(key) ??
      obstacleOf(key) ??
      (await valuesInTheWay(database, key, layout));
    if (reason === undefined) keys.push(key);
    else refusals.push(`${columnLabel(key)} cannot be moved: ${reason}.`);
  }
  if (keys.length === 0 || (selection.keys && refusals.length > 0)) {
    throw usageError(refusals.join(' ') || 'No table that this user can see has a key to move.');
  }

  const also = selection.also(keys);
  const integers = also.filter(({ width }) => width !== 'other');
  const others = also.filter((column) => column.width === 'other' && isTooSmall(column));
  for (const column of [...integers, ...others]) {
    const reason = column.width === 'other' ? obstacleToLengthening(references, column) : obstacleOf(column);
    if (reason !== undefined) throw usageError(`${columnLabel(column)} cannot be widened: ${reason}.`);
  }
  const linked = references.linkedTo([...keys, ...integers, ...others]);
  // In the catalog's order, so that two plans of one schema are the same text.
  const all = catalog.tables.flatMap((table) => table.columns.filter((column) => linked.has(column)));
  const negative: Column[] = [];
  for (const key of keys) if (await hasNegative(database, key)) negative.push(key);
  return {
    keys,
    columns: new Set(all.filter(({ width }) => width !== 'other')),
    narrow: groupBy(all.filter(isTooSmall), ({ table }) => table),
    negative,
    refusals,
  };
}

/** For text and decimals. */
function obstacleToLengthening(references: References, column: Column): string | undefined {
  const hasForeignKey = [...references.linkedTo([column])].some((each) => references.targetOf(each));
  const reason =
    wideType(column) === undefined
      ? `it is ${column.type}`
      : hasForeignKey
        ? 'it has a foreign key'
        : column.obstacle && `it ${column.obstacle}`;
  return reason && `${reason}, so it must be given room for 19 digits by hand`;
}

async function hasNegative(database: Database, { table, name }: Column): Promise<boolean> {
  const key = database.quote(name);
  const rows = await database
    .select(`SELECT 1 AS found FROM ${database.quote(table.schema, table.name)} HAVING MIN(${key}) < 0`)
    // The preflight names what this user lacks.
    .catch(unlessDenied([]));
  return rows.length > 0;
}

export function requireColumn(catalog: Catalog, name: ColumnName): Column {
  const column = findColumn(catalog.tables, name);
  if (column) return column;
  throw usageError(
    `${labelOf(name)} was not found. Check its spelling and its schema, and that this user may read it.`,
  );
}

/** Every primary key that makes its own values, so that those without a counter are refused by name. */
function allKeys({ tables }: Catalog, references: References): Column[] {
  return tables
    .filter((table) => !isBookkeeping(table))
    .flatMap(({ columns }) => {
      const primary = columns.filter(({ isPrimary }) => isPrimary);
      const counted = columns.filter(({ counter }) => counter !== undefined);
      return [...new Set([...counted, ...(primary.length === 1 ? primary : [])])];
    })
    .filter((column) => !column.isMinted && !references.targetOf(column))
    .filter(({ inheritsFrom, counter }) => inheritsFrom.every((parent) => counter && !parent.counter));
}

function unfitKey(references: References, key: Column, isGuess: boolean) {
  if (key.width === 'other' || key.type.endsWith('[]')) return `it is ${key.type}, and not an integer`;
  const target = references.targetOf(key);
  if (target)
    return `it takes its values from ${columnLabel(target)}. Move that key, and this column follows`;
  const parent = key.inheritsFrom.find(({ counter }) => counter);
  if (parent) return `it inherits its counter from ${columnLabel(parent)}. Move that key`;
  if (!isGuess) return undefined;
  if (!key.counter)
    return 'it has no counter, so its writers choose its values. To move it, name it with --column';
  // A counter beside the primary key is often a number that people read, such as an invoice's.
  const isBesideKey = !key.isPrimary && key.table.columns.some(({ isPrimary }) => isPrimary);
  return isBesideKey ? 'it is not in the primary key. To move it, name it with --column' : undefined;
}

/** Why a column and those linked to it cannot all be BIGINT. Each linked group is examined once. */
function obstacleFinder(references: References): (column: Column) => string | undefined {
  const known = new Map<Column, string | undefined>();
  const describe = (column: Column) => {
    if (column.width === 'other') return `${columnLabel(column)} is ${column.type}, and not an integer`;
    if (column.width === 'bigint' || column.obstacle === undefined) return undefined;
    return `${columnLabel(column)} ${column.obstacle}, so it must be made 64 bits wide by hand first`;
  };
  return (column) => {
    if (!known.has(column)) {
      const group = [...references.linkedTo([column])];
      const reason = group.map(describe).find((each) => each !== undefined);
      for (const member of group) known.set(member, reason);
    }
    return known.get(column);
  };
}

export function lowestId(layout: Layout, now = Date.now()): bigint {
  return idRange(new Date(now), new Date(now + layout.tickMs), layout).min;
}

/** Whether the column's present type can hold this ID. */
export function mayReach({ width }: Column, id: bigint): boolean {
  return width !== 'narrow' || id <= 2n ** 32n;
}

/** New IDs only rise, so an old value is safe if it is below the lowest ID of this moment. */
async function valuesInTheWay(database: Database, key: Column, layout: Layout) {
  if (!mayReach(key, lowestId(layout))) return undefined;
  const largest = await readLargest(database, key);
  const lowest = lowestId(layout, await database.now());
  if (largest < lowest || key.isMinted) return undefined;
  return `it holds ${largest}, which a new ID could equal: new IDs start at ${lowest}. An earlier --epoch raises them`;
}
