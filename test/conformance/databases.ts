import { openSession, type Session } from '../../tools/support/session.ts';
import { createDatabase, type AnyServer, type TestDatabase } from '../support/databases.ts';
import { createNotes, createTables } from './tables.ts';

/** The databases that one file's cases share on one server. Making one, or logging in, costs more than most cases. */
export class SharedDatabases {
  main!: TestDatabase<AnyServer>;
  #spare: TestDatabase<AnyServer> | undefined;
  readonly #done = new Set<string>();
  readonly #sessions: Session[] = [];

  constructor(readonly server: AnyServer) {}

  async create() {
    this.main = await this.#withTables();
    await this.main.sql(createNotes(this.server.dialect));
  }

  /** A second database with empty tables, and no lease tables. */
  async spare() {
    const spare = (this.#spare ??= await this.#withTables());
    await spare.sql(
      'DELETE FROM customers',
      `DROP TABLE IF EXISTS ${spare.workerTable}`,
      `DROP TABLE IF EXISTS ${spare.namespaceTable}`,
    );
    return spare;
  }

  /** Runs statements on the main database, unless another fixture's cases have. */
  async once(...statements: string[]) {
    for (const statement of statements.filter((sql) => !this.#done.has(sql))) {
      await this.main.sql(statement);
      this.#done.add(statement);
    }
  }

  async drop() {
    for (const session of this.#sessions) await session.end();
    await Promise.all([this.main?.drop(), this.#spare?.drop()]);
  }

  async #withTables() {
    const database = await createDatabase(this.server);
    if (this.server.dialect !== 'sqlite') {
      const session = await openSession(database.url);
      this.#sessions.push(session);
      database.sql = async (...statements) => {
        let rows: Record<string, string>[] = [];
        for (const statement of statements) rows = await session.query(statement);
        return rows;
      };
    }
    await database.sql(...createTables(this.server.dialect));
    return database;
  }
}
