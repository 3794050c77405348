import type { Database } from './database/database.js';

export interface MoveState {
  readonly state: string;
  /** The rows that move refuse writes, and no running command is going to end that. */
  readonly isPauseAbandoned: boolean;
  readonly summary: string;
  readonly advice: string;
}

/** What a database records of a move by `reshard`. Undefined if none is under way. It only reads. */
export async function readMoveState(database: Database): Promise<MoveState | undefined> {
  const table = database.quote(
    database.dialect === 'postgres' ? database.leaseSchema : undefined,
    'snowlease_move',
  );
  const [row] = await database.run(`SELECT state FROM ${table}`).catch((error: unknown) => {
    if (database.errorCode(error) === 'TABLE_MISSING') return [];
    throw error;
  });
  if (!row) return undefined;
  const state = String(row.state);
  return {
    state,
    isPauseAbandoned: state === 'paused',
    summary: `A move of rows is under way (${state}).`,
    advice:
      state === 'paused'
        ? 'If no "reshard switch" is running, run it again.'
        : 'Go on with "snowlease reshard".',
  };
}
