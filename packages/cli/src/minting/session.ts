import type { DialectName } from '@snowlease/core/inspect';
import type { Database } from '../database/database.js';
import { withNamedLock } from '../database/transaction.js';

/** How the statements of an install or an uninstall are run on one connection. */
export interface Session {
  /** Waits for other installs, and limits each wait for a lock, since writers queue behind a waiting ALTER. */
  alone<Result>(work: () => Promise<Result>): Promise<Result>;
  /** `last` is selected once the statements have run, and its one value is returned. */
  run(statements: readonly string[], last?: string): Promise<unknown>;
  /** The expression in which an uninstall leaves the end of the last tick that a remote node was used for. */
  readonly usedUntil: string;
  /** Whether statements that fail leave nothing behind. */
  readonly atomic: boolean;
}

/** No writer queues behind an install that waits for its turn, so that wait can be long. */
const TURN_MS = 60_000;

export const SESSIONS: Record<DialectName, (database: Database, waitMs: number) => Session> = {
  postgres: (database, waitMs) => ({
    atomic: true,
    usedUntil: "current_setting('snowlease.used_until', true)",
    // The statement takes its own lock.
    alone: (work) => work(),
    run: (statements, last) =>
      database.transaction({ lockWaitMs: waitMs }, () => runAll(database, statements, last)),
  }),

  mysql: (database, waitMs) => ({
    atomic: false,
    usedUntil: '@snowlease_used_until',
    alone: (work) =>
      database.withSettings({ lockWaitMs: waitMs, settings: { autocommit: 1 } }, () =>
        withNamedLock(
          database,
          { job: 'install', schema: database.leaseSchema, waitMs: Math.max(waitMs, TURN_MS) },
          work,
        ),
      ),
    run: (statements, last) =>
      runAll(database, statements, last).catch(async (error: unknown) => {
        await database
          .run(`DROP PROCEDURE IF EXISTS ${database.quote(database.leaseSchema, 'snowlease_step')}`)
          .catch(() => {});
        throw error;
      }),
  }),
};

async function runAll(database: Database, statements: readonly string[], last = 'NULL'): Promise<unknown> {
  for (const statement of statements) await database.run(statement);
  const [row] = await database.run(`SELECT ${last} AS value`);
  return row?.value;
}
