import type { Database } from '../../database/database.js';
import type { Part } from '../cluster.js';

/** The SQLSTATE with which an old shard refuses a write to a row that has moved, or is about to. */
export const ROW_MOVED = 'SL001';
export const ROW_MOVED_MESSAGE =
  'This row is moving to another shard. Read the number of shards again, and retry.';

/**
 * `starting`: changes are logged, and the first copy is unfinished. `copied`: only the log is left to apply.
 * `paused`: the rows that move take no writes. `switched`: the new shards own them.
 */
export type State = 'starting' | 'copied' | 'paused' | 'switched';

/** What a table's trigger needs to know. */
export interface Watch {
  readonly part: Part;
  /** Tells the part from the others in its database. */
  readonly number: number;
  /** SQL for the shard that a value leads to after the move. */
  readonly homeOf: (value: string) => string;
  /** The first new shard. */
  readonly firstNew: number;
}

export interface MoveDialect {
  /** The name of one of the move's own tables or functions. */
  own(database: Database, name: string): string;
  readonly functionPrefix: string;
  /** Settings under which values are the same on both sides, and under which foreign keys do not hinder a copy. */
  sessionSql(waitSeconds: number): string[];
  readonly unchecked: string;
  /** Whether a foreign key's cascade fires the triggers of the rows that it reaches. */
  readonly logsCascades: boolean;
  /** Gives `held`, which is true or 1 if no other session has a move under way in this database. */
  readonly tryLock: string;
  readonly beginSnapshot: string;
  readonly counterType: string;
  /** In a transaction: makes an update of the state wait its turn among the triggers that read it. */
  lockState(table: string): string[];
  watch(watch: Watch): string[];
  unwatch(watch: Watch): string[];
  /** Copies the rows that match. `columns` are those that an insert may name. */
  copy(from: Part, to: Part, condition: string, columns: readonly string[]): Promise<void>;
}

export const stateTable = (dialect: MoveDialect, database: Database) =>
  dialect.own(database, 'snowlease_move');
export const logTable = (dialect: MoveDialect, database: Database) =>
  dialect.own(database, 'snowlease_move_log');

/** A trigger's work for one version of a row. It uses the variables `v_home` and `v_state`. */
export function logRow(
  dialect: MoveDialect,
  { part, number, firstNew, homeOf }: Watch,
  { row, isRemoval = 'FALSE' }: { row: 'OLD' | 'NEW'; isRemoval?: string },
  syntax: { assign: string; shareLock: string; refuse: string },
): string {
  const owner = `COALESCE(${row}.${part.by}, ${row}.${part.key})`;
  // The shared lock lasts to the writer's commit. So once the state has changed, every logged write is visible.
  return `${syntax.assign} CASE WHEN ${owner} >= 0 THEN ${homeOf(owner)} END;
    IF v_home >= ${firstNew} THEN
      SELECT state INTO v_state FROM ${stateTable(dialect, part.database)} ${syntax.shareLock};
      IF v_state IN ('paused', 'switched') THEN ${syntax.refuse}; END IF;
      INSERT INTO ${logTable(dialect, part.database)} (part, home, id, is_removal)
      VALUES (${number}, v_home, ${row}.${part.key}, ${isRemoval});
    END IF;`;
}
