// Carries rows from the old shards to the new ones. Each pass reads an old database in one snapshot, so the new
// shards go from one consistent state to the next, and no order of commits can hide a change.
import { groupBy } from '../../catalog/model.js';
import type { Database } from '../../database/database.js';
import { keyIn, pagesOf, readKeys, type Cluster, type Entry, type Part } from '../cluster.js';
import { findDependents, inPages, PAGE } from './cascades.js';
import { logTable, type MoveDialect, type Watch } from './dialect.js';
import type { MovedTable } from './tables.js';

/** An old database, with its tables, parents first. */
export interface Source {
  readonly database: Database;
  /** A second session, outside the snapshot. */
  readonly outside: Database;
  readonly watches: readonly (Watch & { readonly table: MovedTable })[];
}

/** The keys of one old table whose rows must be made anew on one new shard. */
interface Change {
  readonly table: MovedTable;
  readonly part: Part;
  readonly target: Part;
  pages(this: void): AsyncIterable<bigint[]> | Iterable<bigint[]>;
  /** An earlier change may have some of the same keys. */
  readonly mayRepeat?: boolean;
}

export class RowMover {
  readonly #cluster: Cluster;
  readonly #dialect: MoveDialect;
  readonly #newDatabases: readonly Database[];

  constructor(cluster: Cluster, dialect: MoveDialect, newDatabases: readonly Database[]) {
    this.#cluster = cluster;
    this.#dialect = dialect;
    this.#newDatabases = newDatabases;
  }

  /** Copies every row that moves, and returns how many. */
  copyAll({ database, watches }: Source): Promise<number> {
    return this.#inSnapshot(database, async () => {
      let copied = 0;
      for (const { part, table, firstNew } of watches) {
        for await (const [home, entries] of this.#leaving(part, firstNew)) {
          await this.#dialect.copy(part, table.parts[home]!, keyIn(part, keysOf(entries)), table.columns);
          copied += rowsIn(entries);
        }
      }
      return copied;
    });
  }

  /** Applies the logged changes, and takes them out of the log. A pass that is cut short can be run again. */
  catchUp(source: Source): Promise<void> {
    const { database, outside } = source;
    const dialect = this.#dialect;
    const log = logTable(dialect, database);
    return this.#inSnapshot(database, async () => {
      const changes = await this.#changesIn(source);
      for (const each of this.#newDatabases) await each.run('BEGIN');
      // All removals come first, so that a value which has passed from one row to another breaks no unique key.
      for (const { target, pages } of changes) {
        for await (const keys of pages()) await target.database.run(deleteSql(target, keys));
      }
      for (const { part, table, target, pages, mayRepeat } of changes) {
        for await (const keys of pages()) {
          if (mayRepeat) await target.database.run(deleteSql(target, keys));
          const present = await readKeys(part, keyIn(part, keys), PAGE);
          const kept = keysOf(present.filter(({ owner }) => this.#cluster.homeOf(owner) === target.shard));
          if (kept.length > 0) await dialect.copy(part, target, keyIn(part, kept), table.columns);
        }
      }
      for (const each of this.#newDatabases) await each.run('COMMIT');

      // By number, since a writer that commits after the snapshot may have a lower one than those that were seen.
      for await (const numbers of logged(database, log, 'seq', 'TRUE')) {
        await outside.run(`DELETE FROM ${log} WHERE seq IN (${numbers.join(', ')})`);
      }
    });
  }

  /** Deletes the old copies, children first. Unless `all` is set, it keeps a row that its new shard lacks. */
  async deleteCopies(
    { database, watches }: Source,
    all: boolean,
  ): Promise<{ deleted: number; kept: number }> {
    const counts = { deleted: 0, kept: 0 };
    // No cascade or trigger of the application's may take this for a real delete.
    await database.run(this.#dialect.unchecked);
    for (const { part, table, firstNew } of watches.toReversed()) {
      for await (const [home, entries] of this.#leaving(part, firstNew)) {
        const target = table.parts[home]!;
        const arrived = new Set(
          keysOf(all ? entries : await readKeys(target, keyIn(target, keysOf(entries)), PAGE)),
        );
        const copies = entries.filter(({ key }) => arrived.has(key));
        if (copies.length > 0) await database.run(deleteSql(part, keysOf(copies)));
        counts.deleted += rowsIn(copies);
        counts.kept += rowsIn(entries) - rowsIn(copies);
      }
    }
    return counts;
  }

  async #changesIn({ database, watches }: Source): Promise<Change[]> {
    const log = logTable(this.#dialect, database);
    const tables = [...new Set(watches.map(({ table }) => table))];
    const [direct, cascaded]: [Change[], Change[]] = [[], []];
    for (const row of await database.run(`SELECT DISTINCT part, home FROM ${log}`)) {
      const { part, table } = watches[Number(row.part)]!;
      const target = table.parts[Number(row.home)]!;
      const own = `part = ${Number(row.part)} AND home = ${target.shard}`;
      direct.push({ table, part, target, pages: () => logged(database, log, 'id', own) });
      if (this.#dialect.logsCascades) continue;

      const found = new Map<Part, Set<bigint>>();
      for await (const keys of logged(database, log, 'id', `${own} AND is_removal`))
        await findDependents(tables, target, keys, found);
      for (const child of tables) {
        const keys = [...(found.get(child.parts[target.shard]!) ?? [])];
        const parts = { part: child.parts[part.shard]!, target: child.parts[target.shard]! };
        cascaded.push({ table: child, ...parts, pages: () => inPages(keys), mayRepeat: true });
      }
    }
    return [...direct, ...cascaded];
  }

  /** The keys of a part that belong on a new shard, in batches, each with that shard. */
  async *#leaving(part: Part, firstNew: number): AsyncGenerator<[number, Entry[]]> {
    for await (const page of pagesOf(part, PAGE)) {
      for (const [home, entries] of groupBy(page, ({ owner }) => this.#cluster.homeOf(owner) ?? 0)) {
        if (home >= firstNew) yield [home, entries];
      }
    }
  }

  async #inSnapshot<Result>(database: Database, work: () => Promise<Result>): Promise<Result> {
    await runAll(database, this.#dialect.beginSnapshot.split('; '));
    try {
      return await work();
    } finally {
      await database.run('ROLLBACK');
    }
  }
}

export async function runAll(database: Database, statements: readonly string[]): Promise<void> {
  for (const sql of statements) await database.run(sql);
}

/** The distinct values of one of the log's columns, a page at a time. */
async function* logged(
  database: Database,
  log: string,
  column: string,
  condition: string,
): AsyncGenerator<bigint[]> {
  for (let after = ''; ;) {
    const rows = await database.run(
      `SELECT CONCAT(${column}) AS text FROM ${log} WHERE ${condition}${after} GROUP BY ${column} ORDER BY ${column} LIMIT ${PAGE}`,
    );
    const values = rows.map(({ text }) => BigInt(text as string));
    if (values.length > 0) yield values;
    if (values.length < PAGE) return;
    after = ` AND ${column} > ${values.at(-1)}`;
  }
}

const keysOf = (entries: readonly Entry[]) => entries.map(({ key }) => key);
const rowsIn = (entries: readonly Entry[]) => entries.reduce((sum, { rows }) => sum + rows, 0);
const deleteSql = (part: Part, keys: readonly bigint[]) =>
  `DELETE FROM ${part.name} WHERE ${keyIn(part, keys)}`;
