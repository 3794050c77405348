// For Snowlease's own command line, Lab, simulation and tests, each of which is tied to one version of core.
// This is not public API: any release may change or remove anything here.
export { PastIds } from '../backfill/past-ids.js';
export { MintingInspector, type Minter } from '../database-minting/inspector.js';
export { installStatements, placeStatements, uninstallStatements } from '../database-minting/install-sql.js';
export {
  labelOf,
  type HeldNode,
  type InstallColumn,
  type InstallOptions,
  type MintedColumn,
  type ObjectName,
} from '../database-minting/installation.js';
export type { FilledColumn } from '../database-minting/minting-dialect.js';
export type { ShardPlace } from '../database-minting/place.js';
export { RemoteLease } from '../database-minting/remote-node.js';
export { mintingTablesSql } from '../database-minting/tables-sql.js';
export { SnowleaseError } from '../error.js';
export { Generator } from '../generate/generator.js';
export { geometryOf } from '../id/geometry.js';
export type { LeaseFolder } from '../lease-file/folder.js';
export { formatFields, parseFields, parseNodes } from '../lease/definition-text.js';
export { checkLifetime } from '../lease/lifetime.js';
export type { Runtime } from '../lease/runtime.js';
export { resolveSettings, type LeaseOptions } from '../lease/settings.js';
export type { WorkerRow } from '../lease/store.js';
export { LIKE_PUBLIC_ID, publicIdReader } from '../public-id/reader.js';
export { cachedSource } from '../ring/cached-source.js';
export { SegmentSource } from '../segments/segment-source.js';
export { closePartitionsSql, openPartitionsSql } from '../shard/open-partitions.js';
export { LAST_OLD_KEY } from '../shard/search.js';
export { leasedSource, onDemandSource } from '../source/open.js';
export * from '../sql/index.js';
export { memoryStore, MemoryTables, type Link } from './memory-store.js';
export { doubtsAbout, idsIn, mayHoldPassword } from './pasted-ids.js';
export { VirtualClock, type TaskOwner } from './virtual-clock.js';
