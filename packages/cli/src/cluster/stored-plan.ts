import type { Layout } from '@snowlease/core';
import { usageError } from '../exit.js';
import type { MoveRow } from '../move-state.js';
import type { Design } from './design.js';
import type { TableOptions } from './options.js';

/** Format 1 stored only a hash of its options. */
export const FORMAT = 2;

/** What `reshard copy` stores in the first database, so that the later steps need only the URLs. */
export interface StoredPlan {
  readonly format: number;
  readonly options: TableOptions;
  readonly namespace: string;
  readonly layout: Layout;
  readonly databases: number;
  readonly oldDatabases: number;
  readonly design: Design;
  /** The names given to `--accept`. */
  readonly accepted: readonly string[];
  /** The reference tables that a new database had filled already, as `[table, shard]`. */
  readonly seeded: readonly (readonly [number, number])[];
  /** The `--announce` statement, once it has committed. */
  readonly announced?: string;
}

export function planIn(row: MoveRow | undefined): StoredPlan | undefined {
  const plan = row?.plan ? (JSON.parse(row.plan) as StoredPlan) : undefined;
  if (plan && plan.format !== FORMAT)
    throw usageError('A later version of Snowlease began this move. Use that one to end it.');
  return plan;
}
