// One step at a time: each database is locked by a transaction that stays open on a session of its own. A pooler keeps
// that session for the step, and gets it back with no lock.
import { LONGEST_IDLE_SECONDS } from '../cluster/dialects/mysql.js';
import type { Database } from '../database/database.js';
import { describeError, usageError } from '../exit.js';
import { moveLockKey } from '../move-state.js';

export function withLocks<Result>(
  sessions: readonly Database[],
  work: () => Promise<Result>,
  at = 0,
): Promise<Result> {
  const session = sessions[at];
  if (!session) return work();
  const isPostgres = session.dialect === 'postgres';
  const settings: Record<string, number> = isPostgres
    ? { idle_in_transaction_session_timeout: 0 }
    : { wait_timeout: LONGEST_IDLE_SECONDS };
  return session.transaction({ settings }, async () => {
    const key = await moveLockKey(session);
    const [row] = await session.run(
      `SELECT ${isPostgres ? `pg_try_advisory_xact_lock(${key})` : `GET_LOCK(${key}, 0)`} AS held`,
    );
    if (Number(row?.held) !== 1)
      throw usageError(`Database ${at + 1} is given twice, or another reshard is running on it.`);
    try {
      return await withLocks(sessions, work, at + 1);
    } finally {
      if (!isPostgres) await session.run(`DO RELEASE_LOCK(${key})`).catch(() => {});
    }
  });
}

/** A lock lasts as long as its session. */
export async function checkLocks(sessions: readonly Database[]): Promise<void> {
  await Promise.all(sessions.map((session) => session.run('SELECT 1'))).catch((error: unknown) => {
    throw new Error(`This step has lost its lock (${describeError(error)}). Run it again.`);
  });
}
