import type { IdSupply } from './id-supply.js';

/**
 * Stands among a statement's values for an ID that is yet to be taken. Query builders compile synchronously, and may
 * meet an insert anywhere in a statement, so IDs are taken between compiling and running.
 *
 * @example
 * const values = ['tea', new PendingId()];
 * await PendingId.fill(values, new IdSupply({}, (options) => postgresStore(pool, options)));
 */
export class PendingId {
  /** Its digits, once it is filled. */
  id: string | undefined;
  readonly shardKey: bigint | undefined;

  constructor(shardKey?: bigint) {
    this.shardKey = shardKey;
  }

  /** Replaces every pending ID in `values` with digits, from one batch and in order. */
  static async fill(values: unknown[], supply: IdSupply): Promise<void> {
    const places: number[] = [];
    let sharded = false;
    for (let at = 0; at < values.length; at++) {
      const value = values[at];
      if (!(value instanceof PendingId)) continue;
      places.push(at);
      sharded ||= value.shardKey !== undefined;
    }
    const shardKeys = sharded ? places.map((at) => (values[at] as PendingId).shardKey) : undefined;
    const ids = await supply.take(places.length, shardKeys);
    for (let next = 0; next < places.length; next++) {
      const at = places[next]!;
      values[at] = (values[at] as PendingId).id = ids[next]!.toString();
    }
  }
}
