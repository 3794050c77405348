export { SnowleaseError, type SnowleaseErrorCode } from './error.js';

export { decodeId, type DecodedId } from './id/decode.js';
export { jsonReplacer, toJsonSafe, type JsonSafe } from './id/json.js';
export { defaultLayout, defineLayout, type Layout } from './id/layout.js';
export { compareIds, isId, parseId, type IdInput } from './id/parse.js';
export { layouts } from './id/presets.js';
export { idRange } from './id/range.js';
export { idSchema, type IdSchema } from './id/standard-schema.js';

export { defineId } from './public-id/define.js';
export type { Id, IdDefinition, IdOf, SealOptions } from './public-id/types.js';

export type { SnowflakeCounters, SnowflakeEvent } from './lease/events.js';
export type { LeaseStore } from './lease/store.js';
export type { LeaseOptions } from './lease/settings.js';
export type { IdSource, MintOptions, Snowflake, SourceStatus } from './source/id-source.js';
export { openSnowflake, type SnowflakeOptions } from './source/open.js';

export { sqliteStore } from './drivers/better-sqlite3/login.js';
export { mysqlStore } from './drivers/mysql2/login.js';
export { postgresStore } from './drivers/pg/login.js';
export { postgresJsStore } from './drivers/postgres-js/login.js';
export { queryStore, type QueryFunction } from './store/query-store.js';
export { leaseTablesSql } from './store/schema.js';
export type { StoreOptions } from './store/tables.js';

export { installSql, uninstallSql } from './database-minting/install-sql.js';

export { mergePages } from './shard/merge-pages.js';
export { monthlyPartitionsSql, type PartitionOptions } from './shard/partitions.js';
export { shardOf } from './shard/route.js';
export { shardsToSearch } from './shard/search.js';

export { openBackfill, type BackfillOptions } from './backfill/open.js';
export type { Backfill, BackfillMintOptions } from './backfill/past-ids.js';

export { attachCachedSnowflake, type RingHandle } from './ring/attach.js';
export { openCachedSnowflake, type CachedSnowflake, type CachedSnowflakeOptions } from './ring/open.js';
export { openSegments, type SegmentOptions, type Segments } from './segments/open.js';
export { openFixedSnowflake, type FixedOptions } from './source/fixed.js';
