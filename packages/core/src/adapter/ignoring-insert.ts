import { SnowleaseError } from '../error.js';
import type { RunSql } from './dialect.js';
import type { AdapterState } from './state.js';

const FILLERS = `
  SELECT 1 FROM information_schema.triggers WHERE event_object_schema = COALESCE(?, DATABASE())
    AND event_object_table = ? AND event_manipulation = 'INSERT' AND action_timing = 'BEFORE'
  UNION ALL
  SELECT 1 FROM information_schema.columns WHERE table_schema = COALESCE(?, DATABASE()) AND table_name = ?
    AND column_name = ? AND (extra LIKE '%auto_increment%' OR column_default NOT IN ('0', 'NULL'))`;

/**
 * Call before an `INSERT IGNORE … SELECT` that leaves out the key. Unless the database fills that column, MySQL would
 * store one row with the ID 0, or none, and report success. Names are as the database has them.
 */
export async function refuseUnlessMinted(
  { dialect, options }: AdapterState,
  run: RunSql,
  { schema, table, key }: { schema: string | undefined; table: string; key: string },
): Promise<void> {
  if ((await run(FILLERS, [schema ?? null, table, schema ?? null, table, key])).length > 0) return;
  // A user without the TRIGGER grant sees no triggers. The lease table still shows whether the database mints.
  const mintsUnseen = `SELECT 1 FROM ${dialect.quote(options.leaseSchema, 'snowlease_worker')}
    WHERE holder LIKE 'database %' AND NOT EXISTS (
      SELECT 1 FROM information_schema.triggers WHERE trigger_schema = COALESCE(?, DATABASE()))`;
  if ((await run(mintsUnseen, [schema ?? null]).then(undefined, () => [])).length > 0) return;
  throw new SnowleaseError(
    'UNSUPPORTED',
    `The rows of this insert come from a query, so they get no ${table}.${key}, and IGNORE would hide that. ` +
      'Select the rows and insert them as values, or let the database mint with "snowlease install".',
  );
}
