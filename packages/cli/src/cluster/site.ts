import type { Database } from '../database/database.js';
import type { Target } from '../database/target.js';
import type { RowDialect } from './dialects/dialect.js';
import { mysql } from './dialects/mysql.js';
import { postgres } from './dialects/postgres.js';

type Work<Result> = () => Promise<Result>;

/** One database of a cluster, with a session on it. Each setting that it makes ends with the work that needs it. */
export class Site {
  readonly database: Database;
  readonly target: Target;
  /** Its place among the URLs, from 0. */
  readonly number: number;
  readonly dialect: RowDialect;
  readonly lockWaitMs: number | undefined;
  #isInTransaction = false;

  constructor(database: Database, target: Target, number: number, lockWaitMs?: number) {
    this.database = database;
    this.target = target;
    this.number = number;
    this.dialect = { postgres, mysql }[database.dialect];
    this.lockWaitMs = lockWaitMs;
  }

  /** For messages, which never show a URL. */
  get label(): string {
    return `database ${this.number + 1}`;
  }

  /** Joins the transaction that is open, or else has one of its own. */
  read<Result>(work: Work<Result>): Promise<Result> {
    return this.#isInTransaction ? work() : this.#transaction(false, {}, work);
  }

  snapshot<Result>(work: Work<Result>): Promise<Result> {
    return this.#transaction(true, {}, work);
  }

  /** For the move's own inserts and deletes, which no foreign key, guard or trigger may take for the application's. */
  write<Result>(work: Work<Result>): Promise<Result> {
    const { settings, around } = this.dialect.unchecked;
    return this.#transaction(false, settings, () => around(this.database, work));
  }

  /** Runs definitions. On PostgreSQL they take effect together. */
  define(statements: readonly string[]): Promise<void> {
    const options = { lockWaitMs: this.lockWaitMs, settings: this.dialect.settings };
    return this.database.withSettings(options, async () => {
      for (const sql of statements) await this.database.run(sql);
    });
  }

  async #transaction<Result>(snapshot: boolean, more: object, work: Work<Result>): Promise<Result> {
    const settings = { ...this.dialect.settings, ...more };
    this.#isInTransaction = true;
    try {
      return await this.database.transaction({ snapshot, lockWaitMs: this.lockWaitMs, settings }, work);
    } finally {
      this.#isInTransaction = false;
    }
  }
}
