import { SnowleaseError } from '../error.js';
import type {
  LeaseStore,
  NamespaceDefinition,
  PinnedNamespace,
  SegmentRow,
  Snapshot,
  WorkerRow,
} from '../lease/store.js';
import type { Connect, Connector, SqlValue } from './connection.js';
import { storeDialectNamed, type StoreDialectName } from './dialect.js';
import { LeaseTables, type StoreOptions } from './tables.js';

/**
 * A store over any driver: `connect` opens a new connection to the primary each time it is called.
 * In its place, `{ connect(signal) }` makes logins that the store can abort.
 *
 * @example
 * const store = sqlStore('postgres', async () => {
 *   const client = new pg.Client(process.env.DATABASE_URL);
 *   await client.connect();
 *   return pgConnection(client);
 * });
 */
export function sqlStore(
  dialect: StoreDialectName,
  connect: Connect | Connector,
  options: StoreOptions = {},
): LeaseStore {
  const connector = typeof connect === 'function' ? { connect: () => connect() } : connect;
  return new SqlStore(new LeaseTables(storeDialectNamed(dialect), connector, options));
}

/** The lease protocol's statements. Numbers past 2^53 travel as text, so no driver setting can round one. */
class SqlStore implements LeaseStore {
  readonly #tables: LeaseTables;

  constructor(tables: LeaseTables) {
    this.#tables = tables;
  }

  async pin(namespace: string, definition: NamespaceDefinition): Promise<PinnedNamespace> {
    const { layout, epoch, tickMs, excludedNodes, backfillNodes } = definition;
    for (let waitedMs = 0, pauseMs = 0; ; waitedMs += pauseMs, pauseMs = 2 * pauseMs || 50) {
      const { database, pinned } = await this.#readNamespace(namespace);
      if (pinned) return pinned;
      if (waitedMs > this.#tables.timeoutMs) throw readsLagWrites(namespace);
      const token = crypto.randomUUID();
      const won = await this.#tables.write(
        'snowlease_namespace',
        (table) =>
          `INSERT INTO ${table} (namespace, token, layout, epoch, tick_ms, excluded_nodes, backfill_nodes)
           VALUES (?, ?, ?, ?, ?, ?, ?)`,
        [namespace, token, layout, epoch, tickMs, excludedNodes, backfillNodes],
      );
      if (won)
        return { identity: identityOf(database, token), layout, epoch, tickMs, excludedNodes, backfillNodes };
      // Another process's row is there. The next read shows it, unless a proxy sends reads to a replica that lags.
      if (pauseMs > 0) await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }
  }

  read(namespace: string, first: number, last: number): Promise<Snapshot> {
    return this.#snapshot('node BETWEEN ? AND ?', [namespace, first, last]);
  }

  readLatest(namespace: string, count: number): Promise<Snapshot> {
    // Leaves out released rows, and those of a database that mints IDs itself, which never end and so would sort first.
    const isProcess = "holder NOT LIKE 'database %'";
    return this.#snapshot(`${isProcess} ORDER BY reserved_until DESC LIMIT ?`, [namespace, count]);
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

  reconnect(maxAgeMs: number): Promise<void> {
    return this.#tables.reconnect(maxAgeMs);
  }

  close(): Promise<void> {
    return this.#tables.close();
  }

  async #readNamespace(namespace: string): Promise<{ database: string; pinned?: PinnedNamespace }> {
    // The outer join yields the database's name even when no row matches.
    const [row = {}] = await this.#tables.select(
      'snowlease_namespace',
      (table) =>
        `SELECT database_name, token, layout, epoch, tick_ms, excluded_nodes, backfill_nodes
         FROM (SELECT ${this.#tables.dialect.database} AS database_name) here
         LEFT JOIN ${table} ON namespace = ?`,
      [namespace],
    );
    const database = String(row.database_name);
    if (row.token == null) return { database };
    const pinned = {
      identity: identityOf(database, row.token as string),
      layout: String(row.layout),
      epoch: Number(row.epoch),
      tickMs: Number(row.tick_ms),
      excludedNodes: String(row.excluded_nodes),
      backfillNodes: String(row.backfill_nodes),
    };
    return { database, pinned };
  }

  async #snapshot(condition: string, values: SqlValue[]): Promise<Snapshot> {
    // The outer join yields the time even when no row matches.
    const rows = await this.#tables.select(
      'snowlease_worker',
      (table) =>
        `SELECT clock.now_ms, node, token, reserved_until, holder, clock_skew
         FROM (SELECT ${this.#tables.dialect.now} AS now_ms) clock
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

/** The name tells apart databases that were cloned from one template, token and all. */
function identityOf(database: string, token: string): string {
  return `${database}/${token}`;
}

function readsLagWrites(namespace: string): SnowleaseError {
  return new SnowleaseError(
    'STORE_UNAVAILABLE',
    `Namespace "${namespace}" has a row in snowlease_namespace, but reads do not show it. If a proxy sends reads ` +
      'to a replica, have it send statements on the snowlease_ tables to the primary.',
  );
}
