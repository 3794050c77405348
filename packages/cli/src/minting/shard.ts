// Minting on shards, for `reshard`.
import { geometryOf, placeStatements, type MintedColumn, type ShardPlace } from '@snowlease/core/internal';
import { withDatabase, type Database } from '../database/database.js';
import type { Target } from '../database/target.js';
import { usageError } from '../exit.js';
import { readMinting } from './installed.js';
import { withInstaller } from './installer.js';

export { asWanted, readMinting } from './installed.js';

export interface ShardInstall {
  /** The database that has the lease table. It may be the shard itself. */
  readonly leases: Target;
  readonly namespace: string;
  readonly place: ShardPlace;
  /** Besides those that fill themselves already. */
  readonly columns: readonly MintedColumn[];
  /** For a new shard: the nodes of the old ones. It gets another, in the datacenter of the first. */
  readonly takenNodes?: readonly number[];
  readonly waitMs: number;
}

/** Lets a database mint as a shard. It can be run twice. An old shard keeps the node that it took. */
export async function installShard(target: Target, request: ShardInstall): Promise<{ node: number }> {
  const { namespace, place, columns, takenNodes = [], waitMs } = request;
  const inspect = (which: Target) =>
    withDatabase(which, async (database) => ({
      ...(await database.minting.server()),
      minter: (await readMinting(database, namespace)).minter,
      pinned: await database.inspector.namespace(namespace),
    }));
  const own = await inspect(target);
  const keepsNode = takenNodes.length === 0 && own.minter !== undefined && own.minter.leadMs !== null;
  const home = keepsNode ? own : await inspect(request.leases);
  const layout = keepsNode ? own.minter?.layout : home.pinned?.layout;
  if (!layout)
    throw usageError(`The lease database has no namespace "${namespace}", so no node can be taken from it.`);

  // Regions may have lease tables of their own, which only their datacenters keep apart.
  const geometry = geometryOf(layout);
  const [first] = takenNodes;
  const datacenterId =
    first !== undefined && geometry.has('datacenter')
      ? geometry.read(geometry.placeNode(first), 'datacenter')
      : undefined;
  const { excludedNodes, backfillNodes } = home.pinned ?? {};
  const options = {
    namespace,
    layout,
    excludedNodes,
    backfillNodes,
    datacenterId,
    leaseSchema: target.leaseSchema,
  };
  const leases = home.identity === own.identity ? undefined : request.leases;
  const newNode = own.minter !== undefined && takenNodes.includes(own.minter.node);
  const { after } = await withInstaller({ target, leases, options, waitMs }, (installer) =>
    installer.install({ newNode, place, columns }),
  );
  return { node: after.minter!.node };
}

/** Tells a shard how many there are, in one short transaction. A database that has no place is left alone. */
export async function setShardCount(
  database: Database,
  namespace: string,
  shards: number,
  waitMs: number,
): Promise<void> {
  const { minter } = await readMinting(database, namespace);
  if (!minter?.place) return;
  const options = { namespace, layout: minter.layout, leaseSchema: database.leaseSchema };
  const statements = placeStatements(database.dialect, options, { ...minter.place, shards });
  await database.transaction({ lockWaitMs: waitMs }, async () => {
    for (const statement of statements) await database.run(statement);
  });
}
