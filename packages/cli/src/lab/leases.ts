import { withDatabase, type Database } from '../database/database.js';
import type { Target } from '../database/target.js';

const MAX_LEASES = 2048;

/**
 * A session that waits for a lock does not notice that its client has left, so the server itself must end the wait.
 * On PostgreSQL the limit lasts for one transaction, and so reaches no other client of a PgBouncer.
 */
const BEGIN_WITH_LOCK_TIMEOUT = {
  postgres: ['BEGIN', "SET LOCAL lock_timeout = '1s'"],
  mysql: ['SET SESSION lock_wait_timeout = 1', 'BEGIN'],
};

/** Requests that overlap share one read, so the Lab holds one connection however many ask. */
export function leaseReader(target: Target | undefined): () => Promise<object | null> {
  if (!target) return () => Promise.resolve(null);
  let reading: Promise<object> | undefined;
  return () => (reading ??= withDatabase(target, readLeases).finally(() => (reading = undefined)));
}

async function readLeases(database: Database): Promise<object> {
  const table = database.table('snowlease_worker');
  for (const sql of BEGIN_WITH_LOCK_TIMEOUT[database.dialect]) await database.select(sql);
  try {
    // To the inspector, a table that does not exist has no rows. This tells the two apart.
    await database.run(`SELECT 1 FROM ${table} LIMIT 1`);
  } catch (cause) {
    const error = database.readError(cause);
    if (error.code !== 'TABLE_MISSING' && !isLockTimeout(cause)) throw error;
    await database.select('ROLLBACK');
    if (isLockTimeout(cause))
      throw new Error(`Another session has locked ${table}. No holder can renew until it lets go.`, {
        cause,
      });
    return { databaseTime: await database.now(), leases: [], limit: MAX_LEASES, missingTable: table };
  }
  const list = await database.inspector.leases({ limit: MAX_LEASES });
  await database.select('COMMIT');
  return { ...list, limit: MAX_LEASES };
}

function isLockTimeout(error: unknown): boolean {
  const { code } = error as { code?: string };
  return code === '55P03' || code === 'ER_LOCK_WAIT_TIMEOUT';
}
