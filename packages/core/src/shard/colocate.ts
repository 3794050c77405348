import { SnowleaseError } from '../error.js';
import { noteLayoutInUse } from '../id/assumed-layout.js';
import type { Geometry } from '../id/geometry.js';
import { parseIdFor } from '../id/parse.js';
import { refuseUnknownOptions } from '../validate.js';
import { ShuffledCycle } from './shuffled-cycle.js';

/** Sets an ID's shard field, the lowest, to the lowest bits of a key, such as the ID of the row's parent. */
export function withShard(geometry: Geometry, id: bigint, key: bigint): bigint {
  if (!geometry.has('shard')) throw noShardField();
  const mask = BigInt(geometry.sizeOf('shard') - 1);
  return (id & ~mask) | (key & mask);
}

export function noShardField(): SnowleaseError {
  return new SnowleaseError(
    'INVALID_OPTION',
    'A shard key was given, but the IDs have no shard field. Use a layout that has one, such as layouts.sharded.',
  );
}

/** Fills the shard field of new IDs: from the caller's key, or else evenly. */
export class ShardField {
  readonly #geometry: Geometry;
  readonly #cycle: ShuffledCycle | undefined;

  constructor(geometry: Geometry, random: () => number) {
    // Every kind of source makes one of these, so none can forget to.
    noteLayoutInUse(geometry.layout);
    this.#geometry = geometry;
    this.#cycle = geometry.has('shard') ? new ShuffledCycle(geometry.sizeOf('shard'), random) : undefined;
  }

  /** The key in the options of `next` or `take`. */
  keyIn(options: { shardKey?: unknown } | undefined): bigint | undefined {
    // `array.map(ids.next)` passes whatever the array holds.
    if (typeof options !== 'object' || options === null) return undefined;
    for (const name in options) if (name !== 'shardKey') refuseUnknownOptions(options, ['shardKey']);
    return this.parseKey(options.shardKey);
  }

  /** Call before minting, so that a bad key uses up no ID. */
  parseKey(shardKey: unknown): bigint | undefined {
    if (shardKey === undefined) return undefined;
    if (!this.#cycle) throw noShardField();
    return parseIdFor('shardKey', shardKey);
  }

  fill(id: bigint, key: bigint | undefined): bigint {
    return this.#cycle ? withShard(this.#geometry, id, key ?? BigInt(this.#cycle.draw())) : id;
  }

  fillAll(ids: bigint[], key: bigint | undefined): bigint[] {
    return this.#cycle ? ids.map((id) => this.fill(id, key)) : ids;
  }
}
