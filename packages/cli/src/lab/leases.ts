import { SnowleaseError } from '@snowlease/core';
import { withDatabase, type Database } from '../database/database.js';
import type { Target } from '../database/target.js';

const MAX_LEASES = 2048;
/** A session that waits for a lock does not notice that its client has left, so the server must end the wait. */
const LOCK_WAIT_MS = 1000;

/** Requests that overlap share one read, so the Lab holds one connection however many ask. */
export function leaseReader(target: Target | undefined): () => Promise<object | null> {
  if (!target) return () => Promise.resolve(null);
  let reading: Promise<object> | undefined;
  return () => (reading ??= withDatabase(target, readLeases).finally(() => (reading = undefined)));
}

async function readLeases(database: Database): Promise<object> {
  const table = database.table('snowlease_worker');
  try {
    return await database.withSettings({ lockWaitMs: LOCK_WAIT_MS }, async () => {
      // To the inspector, a table that does not exist has no rows. This tells the two apart.
      await database.run(`SELECT 1 FROM ${table} LIMIT 1`);
      return { ...(await database.inspector.leases({ limit: MAX_LEASES })), limit: MAX_LEASES };
    });
  } catch (error) {
    const cause = error instanceof SnowleaseError ? error.cause : error;
    if (database.errorCode(cause) === 'TABLE_MISSING')
      return { databaseTime: await database.now(), leases: [], limit: MAX_LEASES, missingTable: table };
    if (database.sql.classify(cause) !== 'lock-timeout') throw database.readError(cause);
    throw new Error(`Another session has locked ${table}. No holder can renew until it lets go.`, {
      cause: error,
    });
  }
}
