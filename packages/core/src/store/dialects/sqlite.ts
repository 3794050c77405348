import { sqlite as dialect } from '../../sql/sqlite.js';
import type { SqlDialect } from './sql-dialect.js';

const LOCK_POLL_MS = 5;

export const sqlite: SqlDialect = {
  ...dialect,
  tableOptions: '',
  connectionLimits: 'the limit on open files',

  async setUp(connection, timeoutMs) {
    // SQLite's own wait for a lock blocks the thread, and so the very transaction that would free it.
    await whenUnlocked(timeoutMs, () => connection.query('PRAGMA busy_timeout = 0', []));
    // Below this, a power cut can undo a commit, and let IDs repeat.
    await whenUnlocked(timeoutMs, () => connection.query('PRAGMA synchronous = EXTRA', []));
  },

  run: (connection, { sql, values, timeoutMs }) =>
    whenUnlocked(timeoutMs, () => connection.query(sql, values)),
  // Statements run in this thread, so none outlives its call.
  isRunning: () => Promise.resolve(false),
  terminate: () => Promise.resolve(),
};

/** Repeats work that met a lock, for half of the timeout, and lets the event loop turn meanwhile. */
export async function whenUnlocked<Result>(timeoutMs: number, work: () => Promise<Result>): Promise<Result> {
  const deadline = performance.now() + timeoutMs / 2;
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (sqlite.classify(error) !== 'lock-timeout' || performance.now() >= deadline) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, LOCK_POLL_MS));
  }
}
