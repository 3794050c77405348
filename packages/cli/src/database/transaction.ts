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
  /** Default: the session's. */
  readonly access?: 'READ ONLY' | 'READ WRITE';
  /** For a trial: nothing is committed. */
  readonly rollBack?: boolean;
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
  const level = `ISOLATION LEVEL ${options.snapshot ? 'REPEATABLE READ' : 'READ COMMITTED'}`;
  const mode = options.access ? `${level}, ${options.access}` : level;
  const end = options.rollBack ? 'ROLLBACK' : 'COMMIT';
  if (session.sql.name === 'postgres') {
    const { lockWaitMs, settings } = options;
    const local = Object.entries({ ...(lockWaitMs && { lock_timeout: lockWaitMs }), ...settings }).map(
      ([name, value]) => `SET LOCAL ${name} = ${session.sql.literal(value)}`,
    );
    return between(session, [[`BEGIN ${mode}`, ...local].join('; ')], end, work);
  }
  const start = `START TRANSACTION${options.snapshot ? ' WITH CONSISTENT SNAPSHOT' : ''}`;
  return withVariables(session, options, () =>
    between(session, [`SET TRANSACTION ${mode}`, start], end, work),
  );
}

export function withSettings<Result>(
  session: Session,
  settings: Settings,
  work: Work<Result>,
): Promise<Result> {
  return (session.sql.name === 'postgres' ? inTransaction : withVariables)(session, settings, work);
}

/** MySQL: holds a lock that is named for a job and a database, since no transaction can span its definitions. */
export async function withNamedLock<Result>(
  session: Session,
  { job, schema, waitMs }: { job: string; schema?: string | undefined; waitMs: number },
  work: Work<Result>,
): Promise<Result> {
  const { literal, database } = session.sql;
  // A lock's name has at most 64 characters, and MySQL 9 has no MD5.
  const name = `CONCAT(${literal(`snowlease ${job} `)}, CRC32(${schema === undefined ? database : literal(schema)}))`;
  const [row] = await session.run(`SELECT GET_LOCK(${name}, ${Math.ceil(waitMs / 1000)}) AS held`);
  if (Number(row?.held) !== 1) throw new Error(`another run of "snowlease ${job}" has not ended`);
  try {
    return await work();
  } finally {
    await session.run(`DO RELEASE_LOCK(${name})`).catch(() => {});
  }
}

async function between<Result>(
  session: Session,
  begin: string[],
  end: string,
  work: Work<Result>,
): Promise<Result> {
  try {
    for (const statement of begin) await session.run(statement);
    const result = await work();
    await session.run(end);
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
