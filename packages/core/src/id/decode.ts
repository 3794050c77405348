import { SnowleaseError } from '../error.js';
import { assumedLayout } from './assumed-layout.js';
import { geometryOf } from './geometry.js';
import type { Layout } from './layout.js';
import { parseId, type IdInput } from './parse.js';

export interface DecodedId {
  /** The ID's digits, so that the whole result can go to `JSON.stringify`. */
  id: string;
  /** Unix milliseconds at the start of the ID's tick. */
  timestamp: number;
  /** The timestamp in ISO 8601, UTC. */
  datetime: string;
  /** Zero where the layout has no such field. */
  datacenter: number;
  /** Zero where the layout has no such field. */
  worker: number;
  /** Present where the layout has the field. */
  process?: number;
  /** Datacenter, worker and process as one number: the key in the lease table. */
  node: number;
  sequence: number;
  /** Present where the layout has the field. */
  shard?: number;
}

/**
 * Splits an ID into its fields.
 *
 * @example
 * decodeId('319807291392151557').datetime;
 */
export function decodeId(value: IdInput, layout: Layout = assumedLayout('decodeId', 'fields')): DecodedId {
  const geometry = geometryOf(layout);
  const id = parseId(value);
  if (id >> BigInt(geometry.width) !== 0n) {
    throw new SnowleaseError('INVALID_ID', `${id} does not fit the layout's ${geometry.width} bits.`);
  }
  const timestamp = geometry.startOf(geometry.read(id, 'time'));
  return {
    id: id.toString(),
    timestamp,
    datetime: new Date(timestamp).toISOString(),
    datacenter: geometry.read(id, 'datacenter'),
    worker: geometry.read(id, 'worker'),
    ...(geometry.has('process') && { process: geometry.read(id, 'process') }),
    node: geometry.readNode(id),
    sequence: geometry.read(id, 'sequence'),
    ...(geometry.has('shard') && { shard: geometry.read(id, 'shard') }),
  };
}
