export type Row = Record<string, unknown>;

/**
 * Any object, such as an entity.
 *
 * @example
 * isRow(null); // false
 */
export function isRow(value: unknown): value is Row {
  return typeof value === 'object' && value !== null;
}

/**
 * An object of no class. False for arrays, dates, decimals, bytes and an ORM's other special values.
 *
 * @example
 * isPlain(new Date()); // false
 */
export function isPlain(value: unknown): value is Row {
  return isRow(value) && Object.getPrototypeOf(value) === Object.prototype;
}

/**
 * For an argument that takes one item or a list.
 *
 * @example
 * listOf('id'); // ['id']
 */
export function listOf<Item>(given: Item | Item[]): Item[] {
  return Array.isArray(given) ? given : [given];
}
