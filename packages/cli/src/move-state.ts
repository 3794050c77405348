// The row in which each database records a move of `snowlease reshard`, and the lock that a running step holds.
import { createHash } from 'node:crypto';
import type { Database } from './database/database.js';

/** Each state, with what it means and the step that comes next. */
export const STATES = {
  starting: ['Changes are logged, and the first copy is unfinished.', 'copy'],
  copied: ['The rows are copied, and the old shards still take every write.', 'switch'],
  paused: ['The rows that move refuse writes.', 'switch'],
  switched: ['The new shards own their rows, and the old shards still have copies.', 'delete'],
  ending: ['The old copies are deleted, and the guards are being removed.', 'delete'],
  aborting: ['The move is being undone.', 'abort'],
  // A new database has this state throughout.
  joined: ['This database is a new one, and the first has the state that counts.', 'status'],
} as const;

export type State = keyof typeof STATES;

export interface MoveRow {
  readonly state: State;
  /** The database's place among the URLs, a space, and what names the move. */
  readonly options: string;
  /** JSON. A move of format 1 has none. */
  readonly plan?: string;
}

/** One of a move's own tables or functions. On MySQL they are in the URL's database, since shards may share a lease schema. */
export function moveObject(database: Database, suffix = ''): string {
  const schema = database.dialect === 'postgres' ? database.leaseSchema : undefined;
  return database.quote(schema, `snowlease_move${suffix}`);
}

export async function readMoveRow(database: Database): Promise<MoveRow | undefined> {
  try {
    return (await database.run(`SELECT * FROM ${moveObject(database)}`))[0] as MoveRow | undefined;
  } catch (error) {
    if (database.errorCode(error) === 'TABLE_MISSING') return undefined;
    throw error;
  }
}

/** For a command that only reports. MySQL denies a limited user a table that does not exist, too. */
export function readMoveRowIfAllowed(database: Database): Promise<MoveRow | undefined> {
  return readMoveRow(database).catch((error: unknown) => {
    if (database.errorCode(error) === 'STORE_DENIED') return undefined;
    throw error;
  });
}

/** SQL for the lock's key. It is that of format 1, so that an older command line is kept out too. */
export async function moveLockKey(database: Database): Promise<string> {
  if (database.dialect === 'postgres') return "hashtext('snowlease reshard')";
  const [row] = await database.run('SELECT DATABASE() AS name');
  return `'snowlease reshard ${createHash('md5').update(String(row!.name)).digest('hex')}'`;
}

export interface MoveState {
  readonly state: State;
  readonly isRunning: boolean;
  /** Writes are refused, and no step is running that would end that. */
  readonly isPauseAbandoned: boolean;
  readonly summary: string;
  readonly advice: string;
}

/** Undefined if the database is in no move. It changes nothing, and takes no lock. */
export async function readMoveState(database: Database): Promise<MoveState | undefined> {
  // Asked on both sides of the row, so that a switch which starts or ends in between is not taken for a dead one.
  const wasRunning = await isStepRunning(database);
  const row = await readMoveRowIfAllowed(database);
  if (!row) return undefined;
  const isRunning = wasRunning || (await isStepRunning(database));
  const [meaning, next] = STATES[row.state];
  const isPauseAbandoned = row.state === 'paused' && !isRunning;
  const lift = isPauseAbandoned ? ' It lifts the pause first.' : '';
  return {
    state: row.state,
    isRunning,
    isPauseAbandoned,
    summary: `A move of rows is ${row.state}. ${meaning}`,
    advice: isRunning ? 'A step is running now.' : `Run "snowlease reshard ${next}" with every URL.${lift}`,
  };
}

async function isStepRunning(database: Database): Promise<boolean> {
  const key = await moveLockKey(database);
  const holders = await database.run(
    database.dialect === 'postgres'
      ? `SELECT FROM pg_locks JOIN pg_database d ON d.oid = database AND datname = current_database()
         WHERE locktype = 'advisory' AND objsubid = 1 AND (classid::bigint << 32 | objid::bigint) = ${key}`
      : `SELECT 1 FROM DUAL WHERE IS_USED_LOCK(${key}) IS NOT NULL`,
  );
  return holders.length > 0;
}
