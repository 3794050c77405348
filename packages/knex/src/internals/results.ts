import { convertersFor, isPlain } from '@snowlease/core/adapter/internal';
import type { Converters, ListedTables, QueryScope } from '@snowlease/core/adapter/internal';

const BUILDS_JSON = /\b(?:jsonb?_(?:agg|build|object|array|group)|(?:row_|array_)?to_json)/i;

/**
 * The kit's converters, which keep IDs exact, and one more that gives old keys the type of new ones in JSON that the
 * statement builds. Knex has no builder for such JSON, so only its SQL tells that from a part of a stored document.
 */
export function convertersOf(tables: ListedTables, scope: QueryScope | undefined, sql: string): Converters {
  const converters = convertersFor(tables, scope);
  const smallIdsToStrings = (json: unknown, isId = false): unknown => {
    if (Array.isArray(json)) return json.map((item) => smallIdsToStrings(item, isId));
    if (!isPlain(json)) return isId && Number.isSafeInteger(json) ? String(json) : json;
    for (const key in json) json[key] = smallIdsToStrings(json[key], tables.idNames.has(key));
    return json;
  };
  return (column, all) =>
    column.isComputedJson && BUILDS_JSON.test(sql) && tables.areNamedIn(sql)
      ? smallIdsToStrings
      : converters?.(column, all);
}
