/**
 * The columns that hold IDs: the marked ones, and each that leads to one through any number of foreign keys.
 * `foreignKeys` pairs a column with the column that it refers to.
 *
 * @example
 * findIdColumns(['customers.id'], [['orders.customer_id', 'customers.id']]).size; // 2
 */
export function findIdColumns<Column>(
  marked: Iterable<Column>,
  foreignKeys: Iterable<readonly [Column, Column | undefined]>,
): Set<Column> {
  const referrers = new Map<Column | undefined, Column[]>();
  for (const [column, target] of foreignKeys) {
    if (!referrers.get(target)?.push(column)) referrers.set(target, [column]);
  }
  const found = new Set(marked);
  // A Set's iterator also visits what is added meanwhile, and each member once.
  for (const column of found) for (const referrer of referrers.get(column) ?? []) found.add(referrer);
  return found;
}
