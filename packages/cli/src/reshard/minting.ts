// Gives each new database a node of its own, and tells every database which shards it holds.
import { findTable } from '../catalog/column-name.js';
import { partsOn } from '../cluster/cluster.js';
import { placingColumn } from '../cluster/placing.js';
import type { Site } from '../cluster/site.js';
import { asWanted, installShard, readMinting, setShardCount } from '../minting/shard.js';
import type { Move } from './move.js';
import { remark, stop, type Finding } from './review/finding.js';

export async function mintingFindings(move: Move): Promise<Finding[]> {
  const first = move.old[0]!;
  const { minter, columns } = await readMinting(first.database, move.plan.namespace);
  const canColocate = move.layout.fields.some(({ name }) => name === 'shard');
  const findings = columns.flatMap((column) => {
    const part = partOf(move, first, column);
    const owner = part?.table.id === column.column && column.owner === undefined && placingColumn(part);
    if (!canColocate || !owner || owner === column.column) return [];
    const message = `The database fills ${part.table.label}.${column.column} without regard to ${owner}, so those IDs can lead away from their rows after a move.`;
    return remark('id', `${message} First run "snowlease install --owner ${part.table.label}.${owner}".`);
  });
  const isInstalled =
    move.record.state !== undefined && move.record.state !== 'starting' && !move.record.isFormat1;
  if (!minter?.remote || move.leases || isInstalled) return findings;
  const message =
    'The lease table is not in database 1, so a new database gets a node only if you give --lease-url.';
  return [...findings, (columns.length > 0 ? stop : remark)('install', message)];
}

/** `oldCount` is the number of shards that the old databases are to mint for. */
export async function installMinting(move: Move, oldCount = move.firstNew): Promise<void> {
  const { tablesPerDatabase, plan, old } = move;
  const { namespace } = plan;
  const installed = await Promise.all(old.map(({ database }) => readMinting(database, namespace)));
  const leases = move.leases ?? (installed[0]!.minter?.remote ? undefined : old[0]!.target);

  for (const site of move.sites) {
    const isOld = old.includes(site);
    const { minter, columns } = installed[isOld ? site.number : 0]!;
    if (!minter || !(isOld || leases)) continue;
    const wanted = columns.flatMap((column) => {
      const part = partOf(move, isOld ? site : old[0]!, column);
      const named = { ...asWanted(column), part: part?.table.placement && part.shard % tablesPerDatabase };
      // Naming a column locks its table, which an old shard is spared unless the column must learn which shard it is.
      if (isOld) return named.part && named.part !== column.part ? named : [];
      const isOwn = column.isVisible || site.database.dialect === 'postgres';
      return isOwn &&
        findTable(move.schemas[site.number]!.tables, { schema: named.schema, table: named.table })
        ? named
        : [];
    });
    move.progress.start(`Installing minting in ${site.label}`);
    await installShard(site.target, {
      leases: leases ?? site.target,
      namespace,
      place: {
        shard: site.number * tablesPerDatabase,
        shards: isOld ? oldCount : move.shards,
        tablesPerDatabase,
      },
      columns: wanted,
      takenNodes: isOld ? [] : installed.flatMap((each) => each.minter?.node ?? []),
      waitMs: site.lockWaitMs!,
    });
  }
}

/** An old shard's slots after a move are among those that it had, so the new count is right before the switch too. */
export async function setShardCounts(
  move: Move,
  shards: number,
  sites: readonly Site[] = move.old,
): Promise<void> {
  for (const { database, lockWaitMs } of sites)
    await setShardCount(database, move.plan.namespace, shards, lockWaitMs!);
}

function partOf(move: Move, site: Site, column: { schema?: string | undefined; table: string }) {
  return partsOn(move, site).find(({ table, shard }) => {
    const { schema, name } = table.names[shard]!;
    return name === column.table && schema === column.schema;
  });
}
