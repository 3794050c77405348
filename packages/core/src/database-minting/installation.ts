import { SnowleaseError } from '../error.js';
import type { Geometry } from '../id/geometry.js';
import { resolveSettings, type LeaseOptions, type LeaseSettings } from '../lease/settings.js';
import { dialectNamed, type DialectName } from '../store/dialect.js';
import { Schema } from '../store/schema.js';
import { invalidOption, refuseUnknownOptions } from '../validate.js';
import type { MintingDialect, ProcedureSyntax } from './minting-dialect.js';
import type { Location } from './origin.js';
import type { ShardPlace } from './place.js';

/** Names as the catalog spells them, without quotes. */
export interface InstallColumn {
  /** The table's schema, or on MySQL its database. Default: the connection's. */
  schema?: string | undefined;
  table: string;
  column: string;
  /** In a layout with a shard field: a column of the same table, whose value's shard each new ID gets. */
  owner?: string | undefined;
}

/** A column, with what only a caller that is connected to the database can know of it. */
export interface MintedColumn extends InstallColumn {
  /** In a database that holds several shards: which of them the table is, from 0. */
  part?: number | undefined;
  /** MySQL: the name of its trigger, which stays the same when the table is renamed. */
  trigger?: string | undefined;
  /** MySQL: its trigger fails, so it is made again, to run as the installer. */
  isBroken?: boolean | undefined;
}

export interface InstallOptions extends Pick<
  LeaseOptions,
  'namespace' | 'layout' | 'excludedNodes' | 'backfillNodes' | 'datacenterId' | 'workerId'
> {
  /** BIGINT columns that fill themselves when a writer omits them. */
  columns?: readonly InstallColumn[];
  /** Where the lease tables and the functions are. Default `snowlease` on PostgreSQL, and the connection's database on MySQL. */
  leaseSchema?: string;
}

/** A node that the database holds, as `snowlease_minter` records it. */
export interface HeldNode {
  readonly node: number;
  /** The token of the node's row in the lease table. */
  readonly token: string;
  /** The `reserved_until` that the claim replaced. The database mints only in ticks above it. */
  readonly floor: number;
}

/** What only a caller that is connected to the database can ask for. */
export interface InstallChoices {
  /** Take another node, and leave the present one held: this database is a copy, and the original still mints. */
  readonly newNode?: boolean;
  /** Keep the node, and record this database as its holder: it is a copy that has taken the original's place. */
  readonly keepNode?: boolean;
  /** A node that was claimed for this database in another server's lease table. */
  readonly remoteNode?: HeldNode;
  /** Which shards the database holds. Without it, the database keeps what it was told before. */
  readonly place?: ShardPlace;
  /** MySQL: replace a `next_id` of minting format 1. `columns` must then list every column that calls it. */
  readonly upgrade?: boolean;
  /** MySQL: functions that fail for every caller, and are made again. */
  readonly brokenFunctions?: readonly ObjectName[];
  /** In place of the options' columns. */
  readonly columns?: readonly MintedColumn[];
}

export interface UninstallChoices {
  /** The caller hands the node back on another server, and reads `snowlease_used_until` to do so. */
  readonly remote?: boolean;
  /** MySQL: take the triggers off the columns, and keep the rest. */
  readonly columnsOnly?: boolean;
  /** MySQL: triggers to drop by name, since a trigger keeps its name when its table is renamed. */
  readonly triggers?: readonly { schema: string; name: string }[];
}

const OPTIONS = [
  'columns',
  'namespace',
  'layout',
  'excludedNodes',
  'backfillNodes',
  'datacenterId',
  'workerId',
  'leaseSchema',
] satisfies (keyof InstallOptions)[];

/** The namespace is part of names such as `snowlease_shard_of_<namespace>`, and a name has 63 characters. */
const MAX_NAMESPACE_LENGTH = 40;

export type ObjectName =
  | 'next_id'
  | 'next_any_id'
  | 'next_shard_id'
  | 'id_time'
  | 'min_id'
  | 'shard_of'
  | 'catch_up'
  | 'counter'
  | 'shift'
  | 'home'
  | `fill_${string}`;

/** One namespace's minting in one database: the checked options, and the names of its objects. */
export class Installation {
  readonly settings: LeaseSettings;
  readonly geometry: Geometry;
  readonly columns: readonly MintedColumn[];
  readonly schema: Schema;
  readonly store: ReturnType<typeof dialectNamed>;
  readonly syntax: ProcedureSyntax;
  readonly location: Location;
  readonly #prefix: string;

  constructor(
    dialect: DialectName,
    minting: Record<DialectName, MintingDialect>,
    options: InstallOptions,
    known?: readonly MintedColumn[],
  ) {
    this.store = dialectNamed(dialect);
    refuseUnknownOptions(options, OPTIONS);
    const { columns = [], leaseSchema, ...leaseOptions } = options;
    this.settings = resolveSettings(leaseOptions);
    if (this.settings.namespace.length > MAX_NAMESPACE_LENGTH) {
      const expected = `at most ${MAX_NAMESPACE_LENGTH} characters long for the database to mint in it`;
      throw invalidOption('namespace', expected, this.settings.namespace);
    }
    this.geometry = this.settings.geometry;
    checkColumns(columns);
    this.columns = known ?? columns;
    if (this.columns.some(({ owner }) => owner !== undefined) && !this.geometry.has('shard')) {
      throw new SnowleaseError(
        'INVALID_OPTION',
        'A column can have an owner only in a layout with a shard field, such as layouts.sharded.',
      );
    }
    this.schema = new Schema(this.store, leaseSchema);
    this.syntax = minting[dialect].syntax;
    this.#prefix = minting[dialect].prefix;
    this.location = minting[dialect].locationOf(this);
  }

  /** The condition for this namespace's rows in the lease tables and in `snowlease_minter`. */
  get inNamespace(): string {
    return `namespace = '${this.settings.namespace}'`;
  }

  /** The table that says which node this database holds, with one row for each namespace. */
  get minterTable(): string {
    return this.qualify('snowlease_minter');
  }

  /** The table that says which shards this database holds. */
  get shardTable(): string {
    return this.qualify('snowlease_shard');
  }

  /** An object's name in the catalog. */
  bareName(object: ObjectName): string {
    const { namespace } = this.settings;
    return this.#prefix + object + (namespace === 'default' ? '' : `_${namespace}`);
  }

  /** An object's name in a statement. */
  name(object: ObjectName): string {
    return this.qualify(this.bareName(object));
  }

  qualify(name: string): string {
    return this.quote(this.schema.name, name);
  }

  /** Parts that are undefined are left out. */
  quote(...parts: (string | undefined)[]): string {
    return this.store.quote(...parts);
  }
}

export function labelOf({ schema, table, column }: InstallColumn): string {
  return [schema, table, column].filter(Boolean).join('.');
}

function checkColumns(columns: readonly InstallColumn[]): void {
  const isList: boolean = Array.isArray(columns);
  if (!isList) throw invalidOption('columns', 'an array of { schema, table, column }', columns);
  for (const entry of columns) {
    if (typeof entry !== 'object' || entry === null) {
      throw invalidOption('Each of columns', '{ schema, table, column }', entry);
    }
    refuseUnknownOptions(entry, ['schema', 'table', 'column', 'owner']);
    for (const part of ['schema', 'table', 'column', 'owner'] as const) {
      const name: unknown = entry[part];
      if ((part === 'schema' || part === 'owner') && name === undefined) continue;
      if (typeof name !== 'string' || !/^\P{Cc}{1,64}$/u.test(name)) {
        throw invalidOption(`A column's ${part}`, 'a name of 1 to 64 printable characters', name);
      }
    }
  }
}
