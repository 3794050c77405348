import type {
  LeaseStore,
  NamespaceDefinition,
  PinnedNamespace,
  SegmentRow,
  Snapshot,
  WorkerRow,
} from '../lease/store.js';
import type { Connect, SqlValue } from './connection.js';
import type { DialectName } from './dialect.js';
import { Tables, type StoreOptions } from './tables.js';

/**
 * A store over any driver: `connect` opens a new connection to the primary each time it is called.
 *
 * @example
 * const store = sqlStore('postgres', async () => {
 *   const client = new pg.Client(process.env.DATABASE_URL);
 *   await client.connect();
 *   return pgConnection(client);
 * });
 */
export function sqlStore(dialect: DialectName, connect: Connect, options: StoreOptions = {}): LeaseStore {
  return new SqlStore(new Tables(dialect, connect, options));
}

/** The lease protocol's statements. Numbers past 2^53 travel as text, so no driver setting can round one. */
class SqlStore implements LeaseStore {
  readonly #tables: Tables;

  constructor(tables: Tables) {
    this.#tables = tables;
  }

  async pin(namespace: string, definition: NamespaceDefinition): Promise<PinnedNamespace> {
    const { layout, epoch, tickMs, excludedNodes, backfillNodes } = definition;
    for (;;) {
      const pinned = await this.#readNamespace(namespace);
      if (pinned) return pinned;
      await this.#tables.write(
        'snowlease_namespace',
        (table) =>
          `INSERT INTO ${table} (namespace, token, layout, epoch, tick_ms, excluded_nodes, backfill_nodes)
           VALUES (?, ?, ?, ?, ?, ?, ?)`,
        [namespace, crypto.randomUUID(), layout, epoch, tickMs, excludedNodes, backfillNodes],
      );
    }
  }

  read(namespace: string, first: number, last: number): Promise<Snapshot> {
    return this.#snapshot('node BETWEEN ? AND ?', [namespace, first, last]);
  }

  readLatest(namespace: string, count: number): Promise<Snapshot> {
    return this.#snapshot('holder IS NOT NULL ORDER BY reserved_until DESC LIMIT ?', [namespace, count]);
  }

  insert(namespace: string, row: WorkerRow): Promise<boolean> {
    return this.#tables.write(
      'snowlease_worker',
      (table) =>
        `INSERT INTO ${table} (token, reserved_until, holder, clock_skew, namespace, node)
         VALUES (?, ?, ?, ?, ?, ?)`,
      valuesOf(namespace, row),
    );
  }

  swap(namespace: string, expectedToken: string, row: WorkerRow): Promise<boolean> {
    return this.#tables.write(
      'snowlease_worker',
      (table) =>
        `UPDATE ${table} SET token = ?, reserved_until = ?, holder = ?, clock_skew = ?
         WHERE namespace = ? AND node = ? AND token = ?`,
      [...valuesOf(namespace, row), expectedToken],
    );
  }

  async readSegment(name: string): Promise<SegmentRow | undefined> {
    const [row] = await this.#tables.select(
      'snowlease_segment',
      (table) => `SELECT token, CONCAT(next_id, '') AS digits FROM ${table} WHERE name = ?`,
      [name],
    );
    return row && { token: String(row.token), nextId: BigInt(String(row.digits)) };
  }

  writeSegment(name: string, expectedToken: string | undefined, row: SegmentRow): Promise<boolean> {
    const values = [row.token, String(row.nextId), name];
    return expectedToken === undefined
      ? this.#tables.write(
          'snowlease_segment',
          (table) => `INSERT INTO ${table} (token, next_id, name) VALUES (?, ?, ?)`,
          values,
        )
      : this.#tables.write(
          'snowlease_segment',
          (table) => `UPDATE ${table} SET token = ?, next_id = ? WHERE name = ? AND token = ?`,
          [...values, expectedToken],
        );
  }

  close(): Promise<void> {
    return this.#tables.close();
  }

  async #readNamespace(namespace: string): Promise<PinnedNamespace | undefined> {
    const [row] = await this.#tables.select(
      'snowlease_namespace',
      (table) =>
        `SELECT ${this.#tables.grammar.database} AS database_name, token, layout, epoch, tick_ms,
           excluded_nodes, backfill_nodes
         FROM ${table} WHERE namespace = ?`,
      [namespace],
    );
    if (!row) return undefined;
    return {
      // The name tells apart databases that were cloned from one template, token and all.
      identity: `${String(row.database_name)}/${String(row.token)}`,
      layout: String(row.layout),
      epoch: Number(row.epoch),
      tickMs: Number(row.tick_ms),
      excludedNodes: String(row.excluded_nodes),
      backfillNodes: String(row.backfill_nodes),
    };
  }

  async #snapshot(condition: string, values: SqlValue[]): Promise<Snapshot> {
    // The outer join yields the time even when no row matches.
    const rows = await this.#tables.select(
      'snowlease_worker',
      (table) =>
        `SELECT clock.now_ms, node, token, reserved_until, holder, clock_skew
         FROM (SELECT ${this.#tables.grammar.now} AS now_ms) clock
         LEFT JOIN (SELECT * FROM ${table} WHERE namespace = ? AND ${condition}) worker ON TRUE`,
      values,
    );
    return {
      databaseTime: Number(rows[0]?.now_ms),
      rows: rows
        .filter((row) => row.token !== null)
        .map((row) => ({
          node: Number(row.node),
          token: String(row.token),
          reservedUntil: Number(row.reserved_until),
          holder: row.holder as string | null,
          clockSkew: Number(row.clock_skew),
        })),
    };
  }
}

function valuesOf(namespace: string, row: WorkerRow): SqlValue[] {
  return [row.token, row.reservedUntil, row.holder, row.clockSkew, namespace, row.node];
}
