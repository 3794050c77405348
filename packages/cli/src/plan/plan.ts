import type { Layout } from '@snowlease/core';
import type { NodeRange } from '@snowlease/core/inspect';
import type { Catalog, Column, ForeignKey, Table } from '../catalog/model.js';
import type { PlanDialect } from './dialect.js';
import type { Script } from './script.js';

/** The columns that a plan changes. */
export interface Move {
  /** The columns that get Snowflake IDs. */
  readonly keys: readonly Column[];
  /** The keys and every column that must be able to hold one, whatever their types are. */
  readonly columns: ReadonlySet<Column>;
  /** Those of them that are not yet BIGINT. */
  readonly narrow: ReadonlyMap<Table, readonly Column[]>;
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
  /** A larger table is not rewritten under a lock. */
  readonly maxRewriteBytes: number;
}

export interface Plan extends Move {
  readonly catalog: Catalog;
  readonly dialect: PlanDialect;
  readonly settings: Settings;
}

/** What a dialect's writer makes of a plan. */
export interface Steps {
  readonly widen: Script;
  readonly switch: Script;
  readonly finish: Script;
  /** What the widening drops and restores, by name. */
  readonly restored: readonly string[];
  /** The widening of each table that is too large to rewrite under a lock. */
  readonly online: readonly OnlineChange[];
  /** Keys whose old counter the last step leaves, and the reason or the way to remove it. */
  readonly keptCounters: ReadonlyMap<Column, string>;
}

export interface OnlineChange {
  readonly table: Table;
  /** What must be run before the tool. */
  readonly preparation: readonly string[];
  /** Shell commands, any one of which makes the change. */
  readonly commands: readonly string[];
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
