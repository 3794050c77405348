import { groupBy, type Catalog, type Column } from './model.js';
import { nameParts, rowName, singular } from './names.js';
import { isBookkeeping } from './read.js';

/** Narrow columns with no foreign key, whose names say that they may hold a key, and which if they say that too. */
export function undeclaredReferences(
  { tables }: Catalog,
  { keys, columns }: { keys: readonly Column[]; columns: ReadonlySet<Column> },
): { column: Column; key: Column | undefined }[] {
  const keysByName = groupBy(keys, ({ name }) => name.toLowerCase());
  const keysByTable = groupBy(keys, ({ table }) => rowName(table));
  const tableNames = new Set(tables.map(rowName));

  const guess = (column: Column) => {
    const parts = nameParts(column.name);
    const isGeneric = column.name.toLowerCase() === 'id';
    const stem = /^(?:ids?|fk|ref|key|by)$/.test(parts.at(-1)!) ? parts.slice(0, -1) : undefined;
    // `billing_customer_id` may name the table `billing_customers`, or else `customers`.
    const endings = (stem ?? parts).map((_, start, all) => singular(all.slice(start)));
    const named = (stem ? endings : endings.slice(0, 1)).find((ending) => tableNames.has(ending));
    const [key] =
      (!isGeneric && keysByName.get(column.name.toLowerCase())) || keysByTable.get(named ?? '') || [];
    return key || (stem && !isGeneric && !named) ? [{ column, key }] : [];
  };

  return tables
    .filter((table) => !isBookkeeping(table))
    .flatMap((table) => {
      const declared = new Set(table.foreignKeys.flatMap((key) => key.columns));
      return table.columns.filter((column) => !declared.has(column));
    })
    .filter((column) => column.width === 'narrow' && !column.counter && !columns.has(column))
    .filter(({ inheritsFrom }) => inheritsFrom.length === 0)
    .flatMap(guess);
}
