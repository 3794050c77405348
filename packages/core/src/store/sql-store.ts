import { SnowleaseError } from '../error.js';
import { freshToken } from '../fresh-random.js';
import { LIFE_NODE } from '../lease/caution.js';
import { lifeId, type TableLife } from '../lease/life.js';
import type { NodeRange } from '../lease/nodes.js';
import type {
  LeaseStore,
  LifeListener,
  NamespaceDefinition,
  PinnedNamespace,
  SegmentRow,
  SegmentSnapshot,
  Snapshot,
  Stride,
  Survey,
  WorkerRow,
} from '../lease/store.js';
import type { Row } from '../objects.js';
import { livesByRequest } from '../platform.js';
import type { Connect, Connector, SqlValue } from './connection.js';
import { storeDialectNamed, type StoreDialectName } from './dialect.js';
import { LifeReader, type Reading } from './life-reader.js';
import { writerByCount, type RowWriter } from './row-writer.js';
import { Session, sessionForEach } from './session.js';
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
  dialectName: StoreDialectName,
  connect: Connect | Connector,
  options: StoreOptions = {},
): LeaseStore {
  const connector = typeof connect === 'function' ? { connect: () => connect() } : connect;
  const dialect = storeDialectNamed(dialectName);
  const channelFor = (timeoutMs: number) =>
    livesByRequest()
      ? sessionForEach(connector, dialect, timeoutMs)
      : new Session(connector, dialect, timeoutMs);
  return new SqlStore(new LeaseTables(dialect, options, channelFor), writerByCount);
}

const WORKER_COLUMNS = 'worker.node, worker.token, worker.reserved_until, worker.holder, worker.clock_skew';
const PINNED_COLUMNS = 'pinned.token AS pinned_token, layout, epoch, tick_ms, excluded_nodes, backfill_nodes';
/** Leaves out released rows, and those of a database that mints IDs itself, which never end and so would sort first. */
const LATEST = "holder NOT LIKE 'database %' ORDER BY reserved_until DESC LIMIT";

/** The lease protocol's statements. Numbers past 2^53 travel as text, so no driver setting can round one. */
export class SqlStore implements LeaseStore {
  readonly isOnDemand: boolean;
  readonly #tables: LeaseTables;
  readonly #reader: LifeReader;
  readonly #write: RowWriter;

  constructor(tables: LeaseTables, writerFor: typeof writerByCount) {
    this.isOnDemand = tables.isOnDemand;
    this.#tables = tables;
    this.#reader = new LifeReader(tables);
    this.#write = writerFor(tables, this.#reader);
  }

  async pin(namespace: string, definition: NamespaceDefinition): Promise<PinnedNamespace> {
    const { layout, epoch, tickMs, excludedNodes, backfillNodes } = definition;
    for (let waitedMs = 0, pauseMs = 0; ; waitedMs += pauseMs, pauseMs = 2 * pauseMs || 50) {
      // The life is that of the worker table, as in a survey.
      const { rows, life } = await this.#reader.select(
        { table: 'snowlease_worker', ...this.#pinnedReading(namespace) },
        'snowlease_namespace',
      );
      const [found = {}] = rows;
      if (found.pinned_token != null) return pinnedIn(found, life);
      if (waitedMs > this.#tables.timeoutMs) throw readsLagWrites(namespace);
      const token = freshToken();
      const row = {
        layout,
        epoch,
        tick_ms: tickMs,
        excluded_nodes: excludedNodes,
        backfill_nodes: backfillNodes,
      };
      const write = {
        key: { namespace },
        row: { token, ...row },
        expectedToken: undefined,
        wantsLife: false,
      };
      if (await this.#write({ table: 'snowlease_namespace', ...write })) {
        return pinnedIn({ ...found, ...row, pinned_token: token }, life);
      }
      // Another process's row is there. The next read shows it, unless a proxy sends reads to a replica that lags.
      if (pauseMs > 0) await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }
  }

  async survey(namespace: string, [first, last]: NodeRange, latestCount: number): Promise<Survey> {
    const workers = this.#workersReading(
      namespace,
      `SELECT 0 AS is_latest, own.* FROM (${this.#workersWhere('node BETWEEN ? AND ?')}) own UNION ALL
       SELECT 1, latest.* FROM (${this.#workersWhere(`${LATEST} ${latestCount}`)}) latest`,
      [namespace, first, last, namespace],
    );
    const pinned = this.#pinnedReading(namespace);
    const { rows, life } = await this.#reader.select({
      table: workers.table,
      facts: { ...workers.facts, ...pinned.facts },
      columns: `${workers.columns}, is_latest, ${pinned.columns}`,
      joins: `${workers.joins} ${pinned.joins}`,
      values: [...workers.values, ...pinned.values],
    });
    const [found = {}] = rows;
    const among = (isLatest: number) =>
      workerRowsIn(rows.filter((row) => Number(row.is_latest) === isLatest));
    return {
      ...snapshotOf(rows, life),
      rows: among(1),
      window: among(0),
      pinned: found.pinned_token == null ? undefined : pinnedIn(found, life),
    };
  }

  read(namespace: string, first: number, last: number, stride?: Stride): Promise<Snapshot> {
    const inStride = stride ? ` AND node % ${stride.every} = ${stride.remainder}` : '';
    return this.#snapshot(namespace, `node BETWEEN ? AND ?${inStride}`, [first, last]);
  }

  readLatest(namespace: string, count: number): Promise<Snapshot> {
    return this.#snapshot(namespace, `${LATEST} ${count}`, []);
  }

  insert(namespace: string, row: WorkerRow, onLife?: LifeListener): Promise<boolean> {
    return this.#writeWorker(namespace, undefined, row, onLife);
  }

  swap(namespace: string, expectedToken: string, row: WorkerRow, onLife?: LifeListener): Promise<boolean> {
    return this.#writeWorker(namespace, expectedToken, row, onLife);
  }

  async readSegment(name: string): Promise<SegmentSnapshot> {
    const { rows, life } = await this.#reader.select({
      table: 'snowlease_segment',
      facts: { now_ms: this.#tables.dialect.now },
      columns: "token, CONCAT(next_id, '') AS digits",
      joins: `LEFT JOIN ${this.#tables.qualify('snowlease_segment')} ON name = ?`,
      values: [name],
    });
    const [{ now_ms, token, digits } = {}] = rows;
    const row = token == null ? undefined : { token: token as string, nextId: BigInt(String(digits)) };
    return { databaseTime: Number(now_ms), life, row };
  }

  async writeSegment(name: string, expectedToken: string | undefined, row: SegmentRow): Promise<boolean> {
    const columns = { token: row.token, next_id: String(row.nextId) };
    const write = { key: { name }, row: columns, expectedToken, wantsLife: false };
    return (await this.#write({ table: 'snowlease_segment', ...write })) !== undefined;
  }

  reconnect(maxAgeMs: number): Promise<void> {
    return this.#tables.reconnect(maxAgeMs);
  }

  close(): Promise<void> {
    return this.#tables.close();
  }

  async #writeWorker(
    namespace: string,
    expectedToken: string | undefined,
    { node, token, reservedUntil, holder, clockSkew }: WorkerRow,
    onLife: LifeListener | undefined,
  ): Promise<boolean> {
    const won = await this.#write({
      table: 'snowlease_worker',
      key: { namespace, node },
      row: { token, reserved_until: reservedUntil, holder, clock_skew: clockSkew },
      expectedToken,
      wantsLife: onLife !== undefined,
    });
    if (won?.life) onLife?.(won.life);
    return won !== undefined;
  }

  async #snapshot(namespace: string, condition: string, values: SqlValue[]): Promise<Snapshot> {
    const reading = this.#workersReading(namespace, this.#workersWhere(condition), [namespace, ...values]);
    const { rows, life } = await this.#reader.select(reading);
    return snapshotOf(rows, life);
  }

  #workersWhere(condition: string): string {
    return `SELECT * FROM ${this.#tables.qualify('snowlease_worker')} WHERE namespace = ? AND ${condition}`;
  }

  #workersReading(namespace: string, select: string, values: SqlValue[]): Reading {
    const table = 'snowlease_worker';
    return {
      table,
      facts: { now_ms: this.#tables.dialect.now },
      columns: `life.token AS life_token, life.reserved_until AS life_since, ${WORKER_COLUMNS}`,
      joins: `LEFT JOIN ${this.#tables.qualify(table)} life ON life.namespace = ? AND life.node = ${LIFE_NODE}
        LEFT JOIN (${select}) worker ON TRUE`,
      values: [namespace, ...values],
    };
  }

  #pinnedReading(namespace: string): Omit<Reading, 'table'> {
    const { dialect, schemaName } = this.#tables;
    // On MySQL a schema is a database, and is the same one whichever database the connection has.
    const isNamed = dialect.name === 'mysql' && schemaName !== undefined;
    return {
      facts: { database_name: isNamed ? dialect.literal(schemaName) : dialect.database },
      columns: PINNED_COLUMNS,
      joins: `LEFT JOIN ${this.#tables.qualify('snowlease_namespace')} pinned ON pinned.namespace = ?`,
      values: [namespace],
    };
  }
}

function snapshotOf(rows: readonly Row[], life: TableLife | undefined): Snapshot {
  const [{ now_ms, life_token, life_since } = {}] = rows;
  const [lifeRow] = workerRowsIn([
    { node: LIFE_NODE, token: life_token, reserved_until: life_since, holder: null, clock_skew: 0 },
  ]);
  return { databaseTime: Number(now_ms), life, lifeRow, rows: workerRowsIn(rows) };
}

function workerRowsIn(rows: readonly Row[]): WorkerRow[] {
  return rows
    .filter(({ token }) => token != null)
    .map((row) => ({
      node: Number(row.node),
      token: String(row.token),
      reservedUntil: Number(row.reserved_until),
      holder: row.holder as string | null,
      clockSkew: Number(row.clock_skew),
    }));
}

function pinnedIn(row: Row, life: TableLife | undefined): PinnedNamespace {
  return {
    identity: identityOf(String(row.database_name), String(row.pinned_token)),
    life: life && lifeId(life),
    layout: String(row.layout),
    epoch: Number(row.epoch),
    tickMs: Number(row.tick_ms),
    excludedNodes: String(row.excluded_nodes),
    backfillNodes: String(row.backfill_nodes),
  };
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
