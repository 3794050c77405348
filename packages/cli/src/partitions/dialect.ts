import type { Range, RangedTable } from '../catalog/partitions/ranges.js';
import type { Database } from '../database/database.js';

export interface PartitionDialect {
  // Runs in one database take turns, for a whole run or for each step. That holds up no reader and no writer.
  run<Result>(database: Database, work: () => Promise<Result>): Promise<Result>;
  step<Result>(database: Database, lockWaitMs: number, work: () => Promise<Result>): Promise<Result>;
  /** A partition's name, from `2026_01` or `old`. */
  nameOf(table: string, suffix: string): string;
  /** The statements that add these. On MySQL, a table with no partition of any kind is not yet partitioned. */
  add(database: Database, table: RangedTable, ranges: readonly Range[]): string[];
}
