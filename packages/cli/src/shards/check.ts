// Reads all the shards of a table side by side in order of key, so that an ID's copies meet while little is in memory.
import { LAST_OLD_KEY } from '@snowlease/core/internal';
import { pagesOf, type Cluster, type Entry, type ShardedTable } from './cluster.js';

/** For all the shards together. Small pages die young, which keeps the heap from growing. */
const KEYS_IN_MEMORY = 4000;
const EXAMPLES = 5;

export interface Fault {
  count: number;
  examples: { id: string; shards: number[]; home: number | undefined }[];
}

export interface TableReport {
  table: string;
  /** By shard. */
  rows: number[];
  /** How far the fullest shard is above the mean: 0.1 is 10%. */
  skew: number;
  /** IDs with no row on the shard that they belong on. */
  misplaced: Fault;
  /** IDs that are on more than one shard. */
  repeated: Fault;
  /** Snowflake IDs that lead to another shard than their row's `--by` column does. */
  misleading: Fault;
}

export async function checkTable(cluster: Cluster, { label, parts }: ShardedTable): Promise<TableReport> {
  const fault = (): Fault => ({ count: 0, examples: [] });
  const report = {
    table: label,
    rows: parts.map(() => 0),
    misplaced: fault(),
    repeated: fault(),
    misleading: fault(),
  };
  const pageSize = Math.max(200, Math.floor(KEYS_IN_MEMORY / parts.length));
  const readers = parts.map((part) => ({
    shard: part.shard,
    pages: pagesOf(part, pageSize),
    page: [] as Entry[] | undefined,
    at: 0,
  }));

  for (;;) {
    let lowest: bigint | undefined;
    for (const reader of readers) {
      if (reader.at === reader.page?.length)
        [reader.page, reader.at] = [(await reader.pages.next()).value, 0];
      const key = reader.page?.[reader.at]!.key;
      if (key !== undefined && (lowest === undefined || key < lowest)) lowest = key;
    }
    if (lowest === undefined) break;

    const shards: number[] = [];
    let home: number | undefined;
    let isAtHome = false;
    for (const reader of readers) {
      const entry = reader.page?.[reader.at];
      if (entry?.key !== lowest) continue;
      reader.at++;
      report.rows[reader.shard]! += entry.rows;
      shards.push(reader.shard);
      if (!isAtHome) home = cluster.homeOf(entry.owner);
      isAtHome ||= home === reader.shard;
    }
    const note = (found: Fault) => {
      if (found.count++ < EXAMPLES) found.examples.push({ id: String(lowest), shards, home });
    };
    if (!isAtHome) note(report.misplaced);
    if (shards.length > 1) note(report.repeated);
    if (parts[0]!.by !== parts[0]!.key && lowest > LAST_OLD_KEY && cluster.homeOf(lowest) !== home)
      note(report.misleading);
  }

  const mean = report.rows.reduce((sum, rows) => sum + rows) / parts.length;
  return { ...report, skew: mean === 0 ? 0 : Math.max(...report.rows) / mean - 1 };
}
