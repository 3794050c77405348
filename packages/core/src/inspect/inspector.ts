import { SnowleaseError } from '../error.js';
import { geometryOf } from '../id/geometry.js';
import { defineLayout, type Layout } from '../id/layout.js';
import { LIFE_NODE } from '../lease/caution.js';
import { parseFields, parseNodes } from '../lease/definition-text.js';
import { subtract, type NodeRange } from '../lease/nodes.js';
import { checkName } from '../lease/settings.js';
import { errorCodeOf, type Dialect } from '../sql/index.js';
import { dialectNamed, type DialectName } from '../store/dialect.js';
import { reasonOf } from '../store/explain.js';
import { Schema } from '../store/schema.js';
import { refuseUnknownOptions, wholeNumber } from '../validate.js';

type Row = Record<string, unknown>;

/** Sends one statement, which has no parameters, and resolves to its rows. */
export type Query = (sql: string) => Promise<readonly Row[]>;

export interface Lease {
  readonly namespace: string;
  readonly node: number;
  /** Null once released. */
  readonly holder: string | null;
  readonly reservedUntil: number;
  /** The holder's clock minus the database's, in milliseconds. */
  readonly clockSkew: number;
  /** By the database's clock. */
  readonly state: 'held' | 'released' | 'expired';
}

export interface LeaseList {
  readonly databaseTime: number;
  /** In order of namespace and node. */
  readonly leases: Lease[];
}

export interface LeaseFilter {
  /** Default: all namespaces. */
  readonly namespace?: string;
  readonly heldOnly?: boolean;
  /** Past this many, the reservations that end first are left out. */
  readonly limit?: number;
}

/** The settings that a namespace's first lease stored, and that every later lease must match. */
export interface Namespace {
  readonly layout: Layout;
  readonly excludedNodes: readonly NodeRange[];
  readonly backfillNodes: readonly NodeRange[];
  /** The layout's nodes that are in neither list. */
  readonly leasableNodes: readonly NodeRange[];
}

/** Reads the lease tables. It creates nothing: a table that does not exist yet has no rows. */
export class LeaseInspector {
  readonly #query: Query;
  readonly #dialect: Dialect;
  readonly #schema: Schema;

  constructor(dialect: DialectName, query: Query, options: { leaseSchema?: string } = {}) {
    refuseUnknownOptions(options, ['leaseSchema']);
    this.#query = query;
    this.#dialect = dialectNamed(dialect);
    this.#schema = new Schema(dialectNamed(dialect), options.leaseSchema);
  }

  /** Unix milliseconds, by the database's clock. */
  async now(): Promise<number> {
    const [row] = await this.#select(`SELECT ${this.#dialect.now} AS now_ms`);
    return Number(row?.now_ms);
  }

  async leases(filter: LeaseFilter = {}): Promise<LeaseList> {
    refuseUnknownOptions(filter, ['namespace', 'heldOnly', 'limit']);
    const { namespace, heldOnly } = filter;
    const limit = wholeNumber('limit', filter.limit ?? 2 ** 31, 1, 2 ** 31);
    const chosen = namespace === undefined ? 'TRUE' : isNamespace(namespace);
    const databaseTime = await this.now();
    const rows = await this.#select(
      `SELECT namespace, node, holder, reserved_until, clock_skew FROM ${this.#schema.qualify('snowlease_worker')}
       WHERE ${chosen} AND node <> ${LIFE_NODE} AND ${heldOnly ? `holder IS NOT NULL AND reserved_until >= ${databaseTime}` : 'TRUE'}
       ORDER BY reserved_until DESC LIMIT ${limit}`,
    );
    const leases = rows.map((row) => leaseOf(row, databaseTime));
    leases.sort((a, b) => a.namespace.localeCompare(b.namespace, 'en') || a.node - b.node);
    return { databaseTime, leases };
  }

  /** Undefined if the namespace has never been used. */
  async namespace(name = 'default'): Promise<Namespace | undefined> {
    const [row] = await this.#select(
      `SELECT layout, epoch, tick_ms, excluded_nodes, backfill_nodes
       FROM ${this.#schema.qualify('snowlease_namespace')} WHERE ${isNamespace(name)}`,
    );
    return row && namespaceOf(row);
  }

  async #select(sql: string): Promise<readonly Row[]> {
    try {
      return await this.#query(sql);
    } catch (cause) {
      const code = errorCodeOf(this.#dialect.classify(cause));
      if (code === 'TABLE_MISSING') return [];
      const advice = code === 'STORE_DENIED' ? ' "snowlease doctor" checks the grants.' : '';
      throw new SnowleaseError(code, `Could not read from the database (${reasonOf(cause)}).${advice}`, {
        cause,
      });
    }
  }
}

/** The name needs no escaping, since `checkName` allows only a-z, 0-9, _ and -. */
function isNamespace(name: string): string {
  return `namespace = '${checkName('namespace', name)}'`;
}

function leaseOf(row: Row, databaseTime: number): Lease {
  const holder = row.holder as string | null;
  const reservedUntil = Number(row.reserved_until);
  return {
    namespace: String(row.namespace),
    node: Number(row.node),
    holder,
    reservedUntil,
    clockSkew: Number(row.clock_skew),
    state: holder === null ? 'released' : reservedUntil >= databaseTime ? 'held' : 'expired',
  };
}

function namespaceOf(row: Row): Namespace {
  const fields = parseFields(String(row.layout));
  const layout = defineLayout({ fields, epoch: Number(row.epoch), tickMs: Number(row.tick_ms) });
  const excludedNodes = parseNodes(String(row.excluded_nodes));
  const backfillNodes = parseNodes(String(row.backfill_nodes));
  const allNodes: NodeRange = [0, geometryOf(layout).nodeCount - 1];
  const leasableNodes = subtract([allNodes], [...excludedNodes, ...backfillNodes]);
  return { layout, excludedNodes, backfillNodes, leasableNodes };
}
