import type { Command } from 'commander';
import { setAction, type WithJson } from '../action.js';
import { CATALOG_TIMEOUT_MS } from '../catalog/read.js';
import { clusterOf, type Cluster } from '../cluster/cluster.js';
import { addShardOptions, requireTables, targetsOf, type ShardOptions } from '../cluster/options.js';
import { designOf } from '../cluster/read-design.js';
import { Schema } from '../cluster/schema.js';
import { Site } from '../cluster/site.js';
import { planIn } from '../cluster/stored-plan.js';
import { withDatabases } from '../database/database.js';
import { EXIT } from '../exit.js';
import { certainLayout } from '../input/layout-source.js';
import { readMoveRowIfAllowed } from '../move-state.js';
import { print, printJson, printTable } from '../output.js';
import { checkTable, type TableReport } from './check.js';
import { oldCopies } from './old-copies.js';

interface Options extends ShardOptions {
  allowCopies?: boolean;
}

const FAULTS = {
  misplaced: 'Rows on the wrong shard, with no copy on the right one',
  repeated: 'IDs that occur twice',
  misleading: "IDs that lead to another shard than their row's owner does",
  orphaned: 'Rows whose parent is not on their shard',
} as const;
const KINDS = Object.keys(FAULTS) as (keyof typeof FAULTS)[];

export function addShards(program: Command): void {
  const command = program
    .command('shards')
    .summary('check that every row is on its shard, once')
    .description(
      'Read every key of the sharded tables, and report the counts, the skew, rows on the wrong shard, IDs that ' +
        'occur twice, and rows whose parent is on another shard. It only reads, and its memory does not grow with the tables.',
    );
  addShardOptions(command).option(
    '--allow-copies',
    'exit with 0 for IDs that occur twice, as they do until "reshard delete"',
  );
  setAction(command, shards);
}

async function checkCluster(sites: readonly Site[], options: Options) {
  const first = sites[0]!.database;
  const row = await readMoveRowIfAllowed(first);
  const plan = planIn(row);
  const moving = plan?.databases === sites.length ? clusterOf(sites, plan.design, plan.layout) : undefined;
  let cluster: Cluster | undefined = options.table ? undefined : moving;
  if (!cluster) {
    const tables = requireTables(options);
    const layout = await certainLayout(first, { ...options, url: undefined });
    cluster = clusterOf(sites, designOf(await Schema.ofEach(sites, tables.table), tables), layout);
  }
  const copies = oldCopies(row?.state === 'switched' ? moving : undefined, plan?.oldDatabases ?? 0);
  const tables: TableReport[] = [];
  for (const parts of cluster.parts) {
    if (parts[0]!.table.placement) tables.push(await checkTable(cluster, parts, copies));
  }
  return { tables, tablesPerDatabase: cluster.tablesPerDatabase };
}

async function shards(options: WithJson<Options>): Promise<void> {
  const targets = targetsOf(options);
  const { tables, tablesPerDatabase } = await withDatabases(
    targets,
    (databases) =>
      checkCluster(
        databases.map((database, at) => new Site(database, targets[at]!, at)),
        options,
      ),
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
      Math.floor(shard / tablesPerDatabase) + 1,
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
        table[kind].examples.map(({ id, shards: found, home = 'none', foreignKey }) => [
          `  ${table.table} ${id} is on shard ${found.join(' and ')}, ` +
            (foreignKey === undefined ? `and belongs on ${home}` : `which lacks its parent by ${foreignKey}`),
        ]),
      ),
    ]),
  );
}
