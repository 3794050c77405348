import { SnowleaseError } from '../error.js';
import type { IdSupply } from '../source/id-supply.js';

/**
 * In place of a shard key: the key is an ID that the same write has yet to be given.
 *
 * @example
 * const shardKeyOf = (order: { customer: { id?: bigint } }) => order.customer.id ?? NOT_YET_FILLED;
 */
export const NOT_YET_FILLED = Symbol('not yet filled');

/**
 * For an ORM whose rows are objects. Each of `places` needs one ID, which `write` puts there. All are filled from one
 * batch, in order, except that one which takes its shard from another waits for a later batch.
 *
 * @example
 * declare const state: AdapterState;
 * const orders: { id?: bigint }[] = [{}, {}];
 * await fillIds(orders, state.supply, (order, id) => (order.id = id));
 */
export async function fillIds<Place>(
  places: readonly Place[],
  supply: IdSupply,
  write: (place: Place, id: bigint) => unknown,
  shardKeyOf?: (place: Place) => bigint | typeof NOT_YET_FILLED | undefined,
): Promise<void> {
  const ready: Place[] = [];
  const waiting: Place[] = [];
  const keys: (bigint | undefined)[] = [];
  for (const place of places) {
    const key = shardKeyOf?.(place);
    if (key === NOT_YET_FILLED) waiting.push(place);
    else keys[ready.push(place) - 1] = key;
  }
  if (ready.length === 0 && waiting.length > 0) {
    throw new SnowleaseError('INVALID_OPTION', "By shardFrom, new rows each wait for the other's ID.");
  }
  const ids = await supply.take(ready.length, shardKeyOf && keys);
  ready.forEach((place, index) => write(place, ids[index]!));
  if (waiting.length > 0) await fillIds(waiting, supply, write, shardKeyOf);
}
