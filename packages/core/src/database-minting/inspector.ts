import { defineLayout, type Layout } from '../id/layout.js';
import { parseFields } from '../lease/definition-text.js';
import type { Query } from '../inspect/inspector.js';
import { errorCodeOf, sqlDialects, type DialectName } from '../sql/index.js';
import { MINTING_DIALECTS } from './install-sql.js';
import { Installation, type HeldNode, type InstallOptions, type ObjectName } from './installation.js';
import type { FilledColumn, MintingCatalog } from './minting-dialect.js';
import type { Origin } from './origin.js';
import type { ShardPlace } from './place.js';
import { positionsPerTick } from './position.js';

/** A namespace in which the database mints: a row of `snowlease_minter`, and its counter. */
export interface Minter extends HeldNode {
  readonly namespace: string;
  /** Whether the node is from another server's lease table. */
  readonly remote: boolean;
  readonly layout: Layout;
  /** How far the counter's tick is ahead of the clock. Null if the counter is unset, as on a logical replica. */
  readonly leadMs: number | null;
  readonly origin: Origin;
  /** The name of the database that took the node. Undefined if the origin is unrecorded. */
  readonly originalName: string | undefined;
  /** Whether `next_id` is that of minting format 1, which mints in a copy too, and for any shard. */
  readonly isOutdated: boolean;
  /** Whether someone has altered the counter, so that it could repeat. */
  readonly isCounterAltered: boolean;
}

interface Session {
  run(sql: string): ReturnType<Query>;
  /** Runs `work` with MySQL's cache of the catalog's counters switched off. */
  withFreshStatistics<Result>(work: () => Promise<Result>): Promise<Result>;
}

/** Reads what `installSql` has put in a database. It changes nothing, and rejects with the driver's errors. */
export class MintingInspector {
  readonly #dialect: DialectName;
  readonly #catalog: MintingCatalog;
  readonly #session: Session;
  readonly #query: Query;
  readonly #leaseSchema: string | undefined;

  constructor(dialect: DialectName, session: Session, leaseSchema: string | undefined) {
    this.#dialect = dialect;
    this.#catalog = MINTING_DIALECTS[dialect].catalog;
    this.#session = session;
    this.#query = (sql) => session.run(sql);
    this.#leaseSchema = leaseSchema;
  }

  async minters(): Promise<Minter[]> {
    const minters: Minter[] = [];
    for (const row of await this.#rowsOf(
      `SELECT * FROM ${this.#installation().minterTable} ORDER BY namespace`,
    )) {
      const [namespace, node, tickMs] = [String(row.namespace), Number(row.node), Number(row.tick_ms)];
      const layout = defineLayout({
        fields: parseFields(String(row.layout)),
        epoch: Number(row.epoch),
        tickMs,
      });
      const installation = this.#installation({ namespace, layout });
      minters.push({
        namespace,
        node,
        token: String(row.token),
        floor: Number(row.floor_ms),
        remote: Boolean(row.remote),
        layout,
        leadMs: await this.#lead(installation, node),
        origin: row.database_name == null ? 'unrecorded' : await this.#origin(installation),
        originalName: (row.database_name as string | null) ?? undefined,
        isOutdated: await this.isOutdated(namespace),
        isCounterAltered: (await this.#rowsOf(this.#catalog.alteredCounterSql(installation))).length > 0,
      });
    }
    return minters;
  }

  /** The rows of the lease table here that databases hold, this one or others. A retired one has no holder. */
  async claims(): Promise<{ namespace: string; node: number; token: string; isRetired: boolean }[]> {
    const workers = this.#installation().schema.qualify('snowlease_worker');
    const rows = await this.#rowsOf(`SELECT * FROM ${workers} WHERE token LIKE 'database-%'`);
    return rows.map((row) => ({
      namespace: String(row.namespace),
      node: Number(row.node),
      token: String(row.token),
      isRetired: row.holder === null,
    }));
  }

  /** The columns that fill themselves from a namespace. */
  columns(namespace: string): Promise<FilledColumn[]> {
    return this.#catalog.columns(this.#installation({ namespace }), this.#query);
  }

  async hasFunctions(namespace: string): Promise<boolean> {
    return (await this.#query(this.#catalog.nextIdSql(this.#installation({ namespace })))).length > 0;
  }

  /** MySQL: the account that `next_id` runs as, as `user@host`. */
  async definer(namespace: string): Promise<string | undefined> {
    const [row] = await this.#query(this.#catalog.nextIdSql(this.#installation({ namespace })));
    return row?.account as string | undefined;
  }

  /** The statements that give MySQL's counter its partitions. None if it needs none. */
  async partitionStatements(namespace: string): Promise<string[]> {
    return (await this.#catalog.partitionCounter?.(this.#installation({ namespace }), this.#query)) ?? [];
  }

  /** An object's name in the catalog. It lies in the lease schema. */
  nameOf(namespace: string, object: ObjectName): string {
    return this.#installation({ namespace }).bareName(object);
  }

  /** Undefined unless the database has been told which shards it holds. */
  async place(namespace: string): Promise<ShardPlace | undefined> {
    const { shardTable, inNamespace } = this.#installation({ namespace });
    const rows = await this.#rowsOf(
      `SELECT shard, shards FROM ${shardTable} WHERE ${inNamespace} AND slots IS NOT NULL ORDER BY part`,
    );
    return (
      rows[0] && {
        shard: Number(rows[0].shard),
        shards: Number(rows[0].shards),
        tablesPerDatabase: rows.length,
      }
    );
  }

  async isOutdated(namespace: string): Promise<boolean> {
    return (await this.#query(this.#catalog.outdatedSql(this.#installation({ namespace })))).length > 0;
  }

  /** `identity` is the same by whatever address the database is reached, and differs for any copy of it. */
  async server(): Promise<{ identity: string; readOnly: boolean }> {
    const [row] = await this.#query(this.#catalog.serverSql(this.#installation()));
    return { identity: String(row?.identity), readOnly: Boolean(Number(row?.read_only)) };
  }

  async #origin({ minterTable, inNamespace, location }: Installation): Promise<Origin> {
    const fits = async (condition: string) =>
      (await this.#query(`SELECT 1 FROM ${minterTable} WHERE ${inNamespace} AND ${condition}`)).length > 0;
    if (await fits(location.isCopy)) return 'copy';
    if (await fits(`database_id <> ${location.databaseId}`)) return 'elsewhere';
    // A standby has no timeline of its own, and a hosted service may hide the control data.
    const hasMoved = await fits(`server_id <> ${location.server}`).catch((error: unknown) => {
      if (sqlDialects[this.#dialect].classify(error) === undefined) throw error;
      return false;
    });
    return hasMoved ? 'elsewhere' : 'here';
  }

  async #lead(installation: Installation, node: number): Promise<number | null> {
    const { geometry, store } = installation;
    const position = await this.#session.withFreshStatistics(() =>
      this.#catalog.position(installation, node, (sql) => this.#rowsOf(sql)),
    );
    if (position === undefined) return null;
    const [row] = await this.#query(`SELECT ${store.now} AS now_ms`);
    const tick = Number(position / BigInt(positionsPerTick(geometry)));
    return Math.max(geometry.startOf(tick) - Number(row?.now_ms), 0);
  }

  #installation(options: InstallOptions = {}): Installation {
    return new Installation(this.#dialect, MINTING_DIALECTS, { ...options, leaseSchema: this.#leaseSchema });
  }

  /** A table that does not exist has no rows. */
  #rowsOf(sql: string): ReturnType<Query> {
    return this.#query(sql).catch((error: unknown) => {
      if (errorCodeOf(sqlDialects[this.#dialect].classify(error)) === 'TABLE_MISSING') return [];
      throw error;
    });
  }
}
