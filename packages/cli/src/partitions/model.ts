import type { Database } from '../database/database.js';

/** These stand for MINVALUE and MAXVALUE. No BIGINT equals them. */
export const LOWEST = -(2n ** 63n) - 1n;
export const HIGHEST = 2n ** 64n;

/** Holds the IDs from `from` up to, but not including, `to`. */
export interface Range {
  readonly name: string;
  readonly from: bigint;
  readonly to: bigint;
}

/** A table that is partitioned by ranges of one BIGINT. */
export interface RangedTable {
  readonly schema: string;
  readonly name: string;
  readonly isVisible: boolean;
  readonly column: string;
  /** In order, and without `catchAll`. */
  readonly partitions: readonly Range[];
  /** The partition for the rows that no other takes: PostgreSQL's DEFAULT, or MySQL's MAXVALUE. */
  readonly catchAll: string | undefined;
}

export interface PartitionDialect {
  read(database: Database): Promise<RangedTable[]>;
  /** Makes other runs in this database wait until the session ends. It holds up no reader and no writer. */
  lock(database: Database, waitSeconds: number): Promise<void>;
  /** A partition's name, from `2026_01` or `old`. */
  nameOf(table: string, suffix: string): string;
  /** The statements that add these, and commit. A table with no partition of any kind is not yet partitioned. */
  add(database: Database, table: RangedTable, ranges: readonly Range[]): string[];
}
