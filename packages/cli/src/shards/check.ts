import { LAST_OLD_KEY } from '@snowlease/core/internal';
import type { Cluster, Part } from '../cluster/cluster.js';
import { countKeyless, showKey } from '../cluster/rows.js';
import { meetById, meetByLookup } from './meetings.js';
import type { OldCopies } from './old-copies.js';

const EXAMPLES = 5;

export interface Fault {
  count: number;
  examples: { id: string; shards: number[]; home: number | undefined; foreignKey?: string }[];
}

export interface TableReport {
  table: string;
  /** By shard. */
  rows: number[];
  /** How far the fullest shard is above the mean: 0.1 is 10%. */
  skew: number;
  /** Keys with no row on the shard that they belong on. */
  misplaced: Fault;
  /** Keys that are on more than one shard, and old copies that a move has yet to delete. */
  repeated: Fault;
  /** Snowflake IDs that lead to another shard than their row's owner does. */
  misleading: Fault;
  /** Rows with a foreign key whose other end is not on their shard. */
  orphaned: Fault;
}

/** `parts` are one table's, by shard. */
export async function checkTable(
  cluster: Cluster,
  parts: readonly Part[],
  copies: OldCopies,
): Promise<TableReport> {
  const { table } = parts[0]!;
  const fault = (): Fault => ({ count: 0, examples: [] });
  const faults = { misplaced: fault(), repeated: fault(), misleading: fault(), orphaned: fault() };
  const rows: number[] = [];
  for (const part of parts) rows.push(await countKeyless(part));

  const meetings = (table.id === undefined ? meetByLookup : meetById)(cluster, parts, copies);
  for await (const batch of meetings) {
    for (const { seen, alsoOn } of batch) {
      const id = table.id === undefined ? undefined : BigInt(seen[0]!.entry.key[0]!);
      // A row that nothing places is at home anywhere, but no shard is right for a negative ID.
      const atHome = seen.find(({ shard, entry }) => shard === (entry.home ?? (id && id < 0n ? -1 : shard)));
      const { key, home } = (atHome ?? seen.at(-1)!).entry;
      const shards = [...seen.map(({ shard }) => shard), ...(alsoOn === undefined ? [] : [alsoOn])];
      const note = (found: Fault, more = {}) => {
        if (found.count++ < EXAMPLES)
          found.examples.push({ id: showKey(parts[0]!, key), shards, home, ...more });
      };

      const isOldCopy = seen.every((each) => each.isOldCopy);
      if (!atHome && alsoOn === undefined && !isOldCopy) note(faults.misplaced);
      if (shards.length > 1 || isOldCopy) note(faults.repeated);
      if (id !== undefined && id > LAST_OLD_KEY && home !== undefined && cluster.homeOf(id) !== home)
        note(faults.misleading);
      for (const { shard, entry, isOldCopy: isStale } of seen) {
        rows[shard]! += entry.rows;
        if (entry.broken && !isStale)
          note(faults.orphaned, { shards: [shard], foreignKey: entry.broken.name });
      }
    }
  }

  const mean = rows.reduce((sum, count) => sum + count) / parts.length;
  return { table: table.label, rows, ...faults, skew: mean === 0 ? 0 : Math.max(...rows) / mean - 1 };
}
