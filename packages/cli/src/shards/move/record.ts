// Each database keeps one row about the move. The triggers read its state, and the first database's is the one that
// counts. The row also holds the options, so that no later step can run with others.
import type { Database } from '../../database/database.js';
import { usageError } from '../../exit.js';
import { logTable, stateTable, type MoveDialect, type State } from './dialect.js';
import { runAll } from './rows.js';

export class MoveRecord {
  readonly #dialect: MoveDialect;
  readonly #databases: readonly Database[];
  readonly #digest: string;
  #hasRow: boolean[] = [];

  /** `databases` are the old ones and then the new ones. `digest` stands for the other options. */
  constructor(dialect: MoveDialect, databases: readonly Database[], digest: string) {
    this.#dialect = dialect;
    this.#databases = databases;
    this.#digest = digest;
  }

  /** Takes each database for this command, and returns the state, or undefined if no move is under way. */
  async open(): Promise<State | undefined> {
    const states: (State | undefined)[] = [];
    for (const [at, database] of this.#databases.entries()) {
      const [lock] = await database.run(this.#dialect.tryLock);
      if (Number(lock?.held) !== 1)
        throw usageError(`Database ${at + 1} is given twice, or another reshard is running on it.`);
      const [row] = await database
        .run(`SELECT state, options FROM ${stateTable(this.#dialect, database)}`)
        .catch((error: unknown) => {
          if (database.errorCode(error) === 'TABLE_MISSING') return [];
          throw error;
        });
      if (row && row.options !== this.#optionsOf(at)) {
        throw usageError(
          `Database ${at + 1} is in a move that began with other options, or with the URLs in another order.`,
        );
      }
      states.push(row?.state as State | undefined);
    }
    // In the other states a step may have stopped while it was removing the rows.
    const missing = states.indexOf(undefined);
    if (missing > 0 && (states[0] === 'copied' || states[0] === 'paused')) {
      throw usageError(`Database ${missing + 1} is not one of those that this move began with.`);
    }
    this.#hasRow = states.map((state) => state !== undefined);
    return states[0];
  }

  /** Whether `open` found this database in the move. Only then are the rows on a new shard known to be copies. */
  includes(database: Database): boolean {
    return this.#hasRow[this.#databases.indexOf(database)] ?? false;
  }

  async create(): Promise<void> {
    for (const [at, database] of [...this.#databases.entries()].reverse()) {
      const [state, log] = [stateTable(this.#dialect, database), logTable(this.#dialect, database)];
      await runAll(database, [
        ...(database.dialect === 'postgres'
          ? [`CREATE SCHEMA IF NOT EXISTS ${database.quote(database.leaseSchema)}`]
          : []),
        `CREATE TABLE IF NOT EXISTS ${log} (seq ${this.#dialect.counterType} PRIMARY KEY, part INTEGER NOT NULL,
           home INTEGER NOT NULL, id BIGINT NOT NULL, is_removal BOOLEAN NOT NULL, UNIQUE (part, home, id, seq))`,
        `CREATE TABLE IF NOT EXISTS ${state} (options VARCHAR(100) PRIMARY KEY, state VARCHAR(10) NOT NULL)`,
        `INSERT INTO ${state} SELECT '${this.#optionsOf(at)}', 'starting' FROM (SELECT 1 AS one) one WHERE NOT EXISTS (SELECT 1 FROM ${state})`,
      ]);
    }
  }

  /** In each database, this waits for the open transactions that have written a row that moves. */
  async set(state: State, databases: readonly Database[]): Promise<void> {
    for (const database of databases) {
      const table = stateTable(this.#dialect, database);
      const statements = [
        'BEGIN',
        ...this.#dialect.lockState(table),
        `UPDATE ${table} SET state = '${state}'`,
        'COMMIT',
      ];
      await runAll(database, statements).catch(async (error: unknown) => {
        await database.run('ROLLBACK');
        throw error;
      });
    }
  }

  /** Ends a pause. It takes no lock where there is none to end. */
  async resume(database: Database): Promise<void> {
    const [row] = await database.run(`SELECT state FROM ${stateTable(this.#dialect, database)}`);
    if (row?.state === 'paused') await this.set('copied', [database]);
  }

  async remove(): Promise<void> {
    for (const database of this.#databases.toReversed()) {
      await database.run(
        `DROP TABLE IF EXISTS ${logTable(this.#dialect, database)}, ${stateTable(this.#dialect, database)}`,
      );
    }
  }

  #optionsOf(at: number): string {
    return `${at} ${this.#digest}`;
  }
}
