import type { Command } from 'commander';
import { CATALOG_TIMEOUT_MS } from '../catalog/read.js';
import { withDatabases } from '../database/database.js';
import { EXIT } from '../exit.js';
import { print, printJson, printTable } from '../output.js';
import { checkTable, type TableReport } from '../shards/check.js';
import { readCluster } from '../shards/cluster.js';
import { addShardOptions, targetsOf, type ShardOptions } from '../shards/options.js';
import { setAction, type WithJson } from './action.js';

interface Options extends ShardOptions {
  allowCopies?: boolean;
}

const FAULTS = {
  misplaced: 'Rows on the wrong shard, with no copy on the right one',
  repeated: 'IDs that occur twice',
  misleading: "IDs that lead to another shard than their row's owner does",
} as const;
const KINDS = Object.keys(FAULTS) as (keyof typeof FAULTS)[];

export function addShards(program: Command): void {
  const command = program
    .command('shards')
    .summary('check that every row is on its shard, once')
    .description(
      'Read every key of the sharded tables, and report the counts, the skew, rows on the wrong shard and IDs that ' +
        'occur twice. It only reads, and its memory does not grow with the tables.',
    );
  addShardOptions(command).option(
    '--allow-copies',
    'exit with 0 for IDs that occur twice, as they do until "reshard delete"',
  );
  setAction(command, shards);
}

async function shards(options: WithJson<Options>): Promise<void> {
  const tables: TableReport[] = [];
  await withDatabases(
    targetsOf(options),
    async (databases) => {
      const cluster = await readCluster(databases, options);
      for (const table of cluster.tables) tables.push(await checkTable(cluster, table));
    },
    { timeoutMs: CATALOG_TIMEOUT_MS },
  );
  const counted = KINDS.filter((kind) => kind !== 'repeated' || !options.allowCopies);
  const ok = tables.every((table) => counted.every((kind) => table[kind].count === 0));
  if (!ok) process.exitCode = EXIT.found;
  if (options.json) return printJson({ ok, tables });

  const all = (rows: number[]) => rows.reduce((sum, count) => sum + count);
  await printTable([
    ['shard', 'database', ...tables.map(({ table }) => table)],
    ...tables[0]!.rows.map((_, shard) => [
      shard,
      Math.floor(shard / options.tablesPerDatabase) + 1,
      ...tables.map(({ rows }) => rows[shard]!),
    ]),
    ['all', '', ...tables.map(({ rows }) => all(rows))],
    ['skew', '', ...tables.map(({ skew }) => `${(skew * 100).toFixed(1)}%`)],
  ]);
  await print(['']);
  await printTable(
    KINDS.flatMap((kind) => [
      [`${FAULTS[kind]}: ${all(tables.map((table) => table[kind].count))}`],
      ...tables.flatMap((table) =>
        table[kind].examples.map(({ id, shards: found, home = 'none' }) => [
          `  ${table.table} ${id} is on shard ${found.join(' and ')}, and belongs on ${home}`,
        ]),
      ),
    ]),
  );
}
