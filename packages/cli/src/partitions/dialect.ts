import type { Range, RangedTable } from '../catalog/partitions/ranges.js';
import type { Database } from '../database/database.js';

export interface PartitionDialect {
  /** Makes other runs in this database wait for `work`. That holds up no reader and no writer. */
  alone<Result>(database: Database, lockWaitMs: number, work: () => Promise<Result>): Promise<Result>;
  /** A partition's name, from `2026_01` or `old`. */
  nameOf(table: string, suffix: string): string;
  /** The statements that add these. On MySQL, a table with no partition of any kind is not yet partitioned. */
  add(database: Database, table: RangedTable, ranges: readonly Range[]): string[];
}
