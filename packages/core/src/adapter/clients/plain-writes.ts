// A write that returns no rows has nothing to repair, so a client's stand-in passes it straight on.

/** Settings of pg and mysql2 that only say how to read rows. */
const READING = new Set(['types', 'rowMode', 'typeCast', 'rowsAsArray']);

/**
 * What to send for a query that is one such write. Undefined for any other, or in doubt. `textKey` is where the
 * driver's settings for a query hold its SQL.
 */
export function plainWrite<Settings extends object>(
  query: Settings | string,
  textKey: keyof Settings,
): Settings | string | undefined {
  const sql = typeof query === 'string' ? query : (query[textKey] as string);
  if (!/^(?:insert|update|delete) /i.test(sql) || sql.includes(';') || /returning/i.test(sql))
    return undefined;
  if (typeof query === 'string') return sql;
  // Both drivers take longer over settings than over bare SQL, so those that can have no effect are left out.
  for (const name in query)
    if (name !== textKey && query[name] !== undefined && !READING.has(name)) return query;
  return sql;
}
