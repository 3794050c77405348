import type { DialectName } from '@snowlease/core/inspect';
import type { Database } from '../database/database.js';

/** How the statements of an install or an uninstall are run on one connection. */
export interface Session {
  /** Waits for other installs, and limits each wait for a lock, since writers queue behind a waiting ALTER. */
  begin(): Promise<void>;
  /** `last` is selected once the statements have run, and its one value is returned. */
  run(statements: readonly string[], last?: string): Promise<unknown>;
  /** The expression in which an uninstall leaves the end of the last tick that a remote node was used for. */
  readonly usedUntil: string;
  /** Whether statements that fail leave nothing behind. */
  readonly atomic: boolean;
  readonly databaseName: string;
}

export const SESSIONS: Record<DialectName, (database: Database, waitMs: number) => Session> = {
  postgres: (database, waitMs) => ({
    atomic: true,
    usedUntil: "current_setting('snowlease.used_until', true)",
    databaseName: 'current_database()',
    // The statement takes its own lock, and the settings last for its transaction, so PgBouncer works.
    begin: async () => {},
    async run(statements, last) {
      await database.run('BEGIN ISOLATION LEVEL READ COMMITTED');
      try {
        await database.run(`SET LOCAL lock_timeout = ${waitMs}`);
        const value = await runAll(database, statements, last);
        await database.run('COMMIT');
        return value;
      } catch (error) {
        await database.run('ROLLBACK').catch(() => {});
        throw error;
      }
    },
  }),

  mysql: (database, waitMs) => ({
    atomic: false,
    usedUntil: '@snowlease_used_until',
    databaseName: 'DATABASE()',
    async begin() {
      const seconds = Math.ceil(waitMs / 1000);
      await database.run(
        `SET autocommit = 1, lock_wait_timeout = ${seconds}, innodb_lock_wait_timeout = ${seconds}`,
      );
      const home = database.leaseSchema === undefined ? 'DATABASE()' : `'${database.leaseSchema}'`;
      const [row] = await database.run(
        `SELECT GET_LOCK(CONCAT('snowlease install ', CRC32(${home})), ${seconds}) AS won`,
      );
      if (row?.won !== 1) throw new Error('another install or uninstall is still running');
    },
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
