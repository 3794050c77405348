import { SnowleaseError } from '../error.js';
import type { Geometry } from '../id/geometry.js';
import { hashId } from './hash.js';

/**
 * Sets an ID's shard field, the lowest. With a key, such as the ID of the row's parent, the field is a copy of
 * the key's lowest bits. Without one it is spread evenly.
 */
export function withShard(geometry: Geometry, id: bigint, key?: bigint): bigint {
  if (!geometry.has('shard')) throw noShardField();
  const mask = BigInt(geometry.sizeOf('shard') - 1);
  return (id & ~mask) | ((key ?? BigInt(hashId(id))) & mask);
}

export function noShardField(): SnowleaseError {
  return new SnowleaseError(
    'INVALID_OPTION',
    'A shard key was given, but the IDs have no shard field. Use a layout whose last field is shard.',
  );
}
