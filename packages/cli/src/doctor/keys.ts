import { LAST_OLD_KEY } from '@snowlease/core/internal';
import type { Catalog, Column } from '../catalog/model.js';
import { isBookkeeping, readLargest, unlessDenied } from '../catalog/read.js';
import type { References } from '../catalog/references.js';
import type { Database } from '../database/database.js';

/**
 * The catalog does not say which keys an application fills. So these are the columns that the database mints for,
 * and the BIGINT primary keys that hold a Snowflake ID or that nothing else fills. A key maps to false if all its
 * values are small, since it may then hold numbers of some other kind.
 */
export async function findKeys(database: Database, catalog: Catalog, references: References) {
  const keys = new Map<Column, boolean>();
  for (const { columns } of catalog.tables.filter((table) => !isBookkeeping(table))) {
    const isComposite = columns.filter(({ isPrimary }) => isPrimary).length > 1;
    for (const column of columns) {
      if (column.inheritsFrom.length > 0 || references.targetOf(column)) continue;
      if (column.isMinted) keys.set(column, true);
      if (column.isMinted || column.width !== 'bigint' || !column.isPrimary) continue;
      // Another part of a composite key may have no index to give its largest value.
      if (isComposite && !/^id$/i.test(column.name) && references.holdersOf([column]).size === 1) continue;
      // A table that this user may not read counts as one with small values.
      const largest = await readLargest(database, column).catch(unlessDenied(1n));
      if (largest > LAST_OLD_KEY) keys.set(column, true);
      else if (!column.counter && column.default === undefined) keys.set(column, largest === 0n);
    }
  }
  return keys;
}
