import type { Layout } from '@snowlease/core';
import type { NodeRange } from '@snowlease/core/inspect';
import type { Catalog, Column, ForeignKey, Table } from '../catalog/model.js';
import type { Paragraphs } from '../markdown.js';
import type { PlanDialect } from './dialect.js';
import type { Script } from './script.js';

/** The columns that a plan changes. */
export interface Move {
  /** The columns that get Snowflake IDs. */
  readonly keys: readonly Column[];
  /** The keys and every integer column that must be able to hold one, however wide it is. */
  readonly columns: ReadonlySet<Column>;
  /** Those of them that are not yet BIGINT, and the text and decimals of `--also` that are too short. */
  readonly narrow: ReadonlyMap<Table, readonly Column[]>;
  /** The keys with an old value below 0. */
  readonly negative: readonly Column[];
  /** One sentence for each key that `--all` had to leave out. */
  readonly refusals: readonly string[];
}

/** What a namespace pins at its first use. */
export interface Choices {
  readonly layout: Layout;
  readonly excludedNodes: readonly NodeRange[];
  readonly backfillNodes: readonly NodeRange[];
  /** Unless they are `pinned` already, the switch pins them. `default` means that nobody chose. */
  readonly origin: 'pinned' | 'chosen' | 'default';
}

export interface Settings extends Choices {
  readonly namespace: string;
  readonly leaseSchema: string | undefined;
  readonly datacenterId: number | undefined;
  readonly lockTimeoutSeconds: number;
  /** No more than this is rewritten under one lock, in all. */
  readonly maxRewriteBytes: number;
}

export interface Plan extends Move {
  readonly catalog: Catalog;
  readonly dialect: PlanDialect;
  readonly settings: Settings;
}

export interface Widening {
  /** All under a lock. It stops if that is too much, and does nothing where all is wide. */
  readonly widen: Script;
  /** What `1-widen.sql` has in its place, if it widens tables while they take writes. No ORM can run it. */
  readonly widenOnline?: Script | undefined;
  /** What the widening drops and restores, by name. */
  readonly restored: readonly string[];
  /** The tables that are not rewritten under the lock. */
  readonly tooLarge: readonly Table[];
  /** One sentence for each table that cannot be widened online, if any has to be. */
  readonly obstacles: readonly string[];
  /** That section of PLAN.md. */
  readonly largeTables: Paragraphs;
}

/** What a dialect's writer makes of a plan. */
export interface Steps extends Widening {
  readonly switch: Script;
  readonly finish: Script;
  /** Keys whose old counter the last step leaves, and the reason or the way to remove it. */
  readonly keptCounters: ReadonlyMap<Column, string>;
}

/** Every column that must have room for an ID, whatever its type. */
export function holders({ columns, narrow }: Move): Set<Column> {
  return new Set([...columns, ...[...narrow.values()].flat()]);
}

/** The fewest of these tables that leave no more than `bytes` for the rest together. */
export function largestOver(tables: readonly Table[], bytes: number): Table[] {
  let total = 0;
  return tables.toSorted((a, b) => a.bytes - b.bytes).filter((table) => (total += table.bytes) > bytes);
}

/** The foreign keys with a column at either end that is to be widened. */
export function foreignKeysInTheWay({ catalog, columns }: Plan): ForeignKey[] {
  return catalog.tables
    .flatMap(({ foreignKeys }) => foreignKeys)
    .filter((key) => [...key.columns, ...key.referenced].some((c) => columns.has(c) && c.width === 'narrow'));
}

/** The tables that the widening rewrites, and then those at the other ends of their foreign keys. */
export function lockedTables(plan: Plan): Set<Table> {
  const ends = foreignKeysInTheWay(plan).flatMap((key) => [key.table, key.referenced[0]!.table]);
  return new Set([...plan.narrow.keys(), ...ends]);
}
