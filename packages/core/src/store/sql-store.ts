import { SnowleaseError } from '../error.js';
import { freshToken } from '../fresh-random.js';
import { LIFE_NODE } from '../lease/caution.js';
import { lifeId } from '../lease/life.js';
import type {
  LeaseStore,
  NamespaceDefinition,
  PinnedNamespace,
  SegmentRow,
  SegmentSnapshot,
  Snapshot,
  Stride,
  WorkerRow,
} from '../lease/store.js';
import type { Connect, Connector, SqlValue } from './connection.js';
import { storeDialectNamed, type StoreDialectName } from './dialect.js';
import { LifeReader } from './life-reader.js';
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
  readonly #reader: LifeReader;

  constructor(tables: LeaseTables) {
    this.#tables = tables;
    this.#reader = new LifeReader(tables);
  }

  async pin(namespace: string, definition: NamespaceDefinition): Promise<PinnedNamespace> {
    const { layout, epoch, tickMs, excludedNodes, backfillNodes } = definition;
    for (let waitedMs = 0, pauseMs = 0; ; waitedMs += pauseMs, pauseMs = 2 * pauseMs || 50) {
      const { database, life, pinned } = await this.#readNamespace(namespace);
      if (pinned) return pinned;
      if (waitedMs > this.#tables.timeoutMs) throw readsLagWrites(namespace);
      const token = freshToken();
      const won = await this.#tables.write(
        'snowlease_namespace',
        (table) =>
          `INSERT INTO ${table} (namespace, token, layout, epoch, tick_ms, excluded_nodes, backfill_nodes)
           VALUES (?, ?, ?, ?, ?, ?, ?)`,
        [namespace, token, layout, epoch, tickMs, excludedNodes, backfillNodes],
      );
      if (won)
        return {
          identity: identityOf(database, token),
          life,
          layout,
          epoch,
          tickMs,
          excludedNodes,
          backfillNodes,
        };
      // Another process's row is there. The next read shows it, unless a proxy sends reads to a replica that lags.
      if (pauseMs > 0) await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }
  }

  read(namespace: string, first: number, last: number, stride?: Stride): Promise<Snapshot> {
    const inStride = stride ? ` AND node % ${stride.every} = ${stride.remainder}` : '';
    return this.#snapshot(namespace, `node BETWEEN ? AND ?${inStride}`, [first, last]);
  }

  readLatest(namespace: string, count: number): Promise<Snapshot> {
    // Leaves out released rows, and those of a database that mints IDs itself, which never end and so would sort first.
    const isProcess = "holder NOT LIKE 'database %'";
    return this.#snapshot(namespace, `${isProcess} ORDER BY reserved_until DESC LIMIT ?`, [count]);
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

  async readSegment(name: string): Promise<SegmentSnapshot> {
    const { rows, life } = await this.#reader.select(
      'snowlease_segment',
      (table, more) =>
        `SELECT here.*, token, CONCAT(next_id, '') AS digits
         FROM (SELECT ${this.#tables.dialect.now} AS now_ms${more}) here LEFT JOIN ${table} ON name = ?`,
      [name],
    );
    const [{ now_ms, token, digits } = {}] = rows;
    const row = token == null ? undefined : { token: token as string, nextId: BigInt(String(digits)) };
    return { databaseTime: Number(now_ms), life, row };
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

  async #readNamespace(namespace: string) {
    // The outer join yields the database's name even when no row matches.
    const found = await this.#reader.select(
      'snowlease_namespace',
      (table, more) =>
        `SELECT here.*, token, layout, epoch, tick_ms, excluded_nodes, backfill_nodes
         FROM (SELECT ${this.#tables.dialect.database} AS database_name${more}) here
         LEFT JOIN ${table} ON namespace = ?`,
      [namespace],
    );
    const [row = {}] = found.rows;
    const database = String(row.database_name);
    const life = found.life && lifeId(found.life);
    if (row.token == null) return { database, life };
    const pinned: PinnedNamespace = {
      identity: identityOf(database, row.token as string),
      life,
      layout: String(row.layout),
      epoch: Number(row.epoch),
      tickMs: Number(row.tick_ms),
      excludedNodes: String(row.excluded_nodes),
      backfillNodes: String(row.backfill_nodes),
    };
    return { database, life, pinned };
  }

  async #snapshot(namespace: string, condition: string, values: SqlValue[]): Promise<Snapshot> {
    // The outer joins yield the time and the life even when no row matches.
    const { rows, life } = await this.#reader.select(
      'snowlease_worker',
      (table, more) =>
        `SELECT here.*, life.token AS life_token, life.reserved_until AS life_since,
           worker.node, worker.token, worker.reserved_until, worker.holder, worker.clock_skew
         FROM (SELECT ${this.#tables.dialect.now} AS now_ms${more}) here
         LEFT JOIN ${table} life ON life.namespace = ? AND life.node = ${LIFE_NODE}
         LEFT JOIN (SELECT * FROM ${table} WHERE namespace = ? AND ${condition}) worker ON TRUE`,
      [namespace, namespace, ...values],
    );
    const [{ now_ms, life_token, life_since } = {}] = rows;
    const lifeRow = {
      node: LIFE_NODE,
      token: life_token,
      reserved_until: life_since,
      holder: null,
      clock_skew: 0,
    };
    return {
      databaseTime: Number(now_ms),
      life,
      lifeRow: life_token == null ? undefined : workerRowOf(lifeRow),
      rows: rows.filter((row) => row.token !== null).map(workerRowOf),
    };
  }
}

function workerRowOf(row: Record<string, unknown>): WorkerRow {
  return {
    node: Number(row.node),
    token: String(row.token),
    reservedUntil: Number(row.reserved_until),
    holder: row.holder as string | null,
    clockSkew: Number(row.clock_skew),
  };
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
