// A pooler in transaction mode hands a session to the application as soon as a transaction ends. So every setting that
// a command needs is made here, and none outlasts the work that it is for.
import type { Dialect } from '@snowlease/core/internal';
import type { Row } from './drivers.js';

export interface Settings {
  /** The longest wait for each lock. MySQL rounds it up to whole seconds. */
  readonly lockWaitMs?: number;
  /** The server's own variables, by name. */
  readonly settings?: Readonly<Record<string, string | number>>;
}

export interface TransactionOptions extends Settings {
  /** Every statement reads one snapshot. Otherwise each reads what is committed, whatever the server's default. */
  readonly snapshot?: boolean;
}

interface Session {
  readonly sql: Dialect;
  run(sql: string): Promise<Row[]>;
}

type Work<Result> = () => Promise<Result>;

export function inTransaction<Result>(
  session: Session,
  options: TransactionOptions,
  work: Work<Result>,
): Promise<Result> {
  const isolation = `ISOLATION LEVEL ${options.snapshot ? 'REPEATABLE READ' : 'READ COMMITTED'}`;
  if (session.sql.name === 'postgres') {
    const { lockWaitMs, settings } = options;
    const local = Object.entries({ ...(lockWaitMs && { lock_timeout: lockWaitMs }), ...settings }).map(
      ([name, value]) => `SET LOCAL ${name} = ${session.sql.literal(value)}`,
    );
    return commit(session, [[`BEGIN ${isolation}`, ...local].join('; ')], work);
  }
  const start = `START TRANSACTION${options.snapshot ? ' WITH CONSISTENT SNAPSHOT' : ''}`;
  return withVariables(session, options, () =>
    commit(session, [`SET TRANSACTION ${isolation}`, start], work),
  );
}

export function withSettings<Result>(
  session: Session,
  settings: Settings,
  work: Work<Result>,
): Promise<Result> {
  return (session.sql.name === 'postgres' ? inTransaction : withVariables)(session, settings, work);
}

async function commit<Result>(session: Session, begin: string[], work: Work<Result>): Promise<Result> {
  try {
    for (const statement of begin) await session.run(statement);
    const result = await work();
    await session.run('COMMIT');
    return result;
  } catch (error) {
    await session.run('ROLLBACK').catch(() => {});
    throw error;
  }
}

/** MySQL has no setting that ends with a transaction, so the old values are put back. */
async function withVariables<Result>(
  session: Session,
  { lockWaitMs, settings }: Settings,
  work: Work<Result>,
): Promise<Result> {
  const seconds = lockWaitMs && Math.ceil(lockWaitMs / 1000);
  const wanted = {
    ...(seconds && { lock_wait_timeout: seconds, innodb_lock_wait_timeout: seconds }),
    ...settings,
  };
  const names = Object.keys(wanted);
  if (names.length === 0) return work();
  const set = (values: Row) =>
    session.run(
      `SET ${names.map((name) => `SESSION ${name} = ${session.sql.literal(values[name] as string | number)}`).join(', ')}`,
    );

  const [before] = await session.run(
    `SELECT ${names.map((name) => `@@session.${name} AS ${name}`).join(', ')}`,
  );
  await set(wanted);
  try {
    return await work();
  } finally {
    // This fails only if the session is gone, and its settings with it.
    await set(before!).catch(() => {});
  }
}
