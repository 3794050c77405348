import { SnowleaseError } from '../error.js';
import type { IdSupply } from './id-supply.js';

/**
 * In place of a shard key: the key is an ID that the same write has yet to be given.
 *
 * @example
 * const shardKeyOf = (order: { customer: { id?: bigint } }) => order.customer.id ?? NOT_YET_FILLED;
 */
export const NOT_YET_FILLED = Symbol('not yet filled');

export type ShardKey = bigint | typeof NOT_YET_FILLED | undefined;

/**
 * For an ORM whose rows are objects. A blank is whatever stands for one missing ID, and `write` puts an ID there. All
 * are filled from one batch, in order, except that one which takes its shard from another waits for a later batch.
 *
 * @example
 * const supply = new IdSupply({}, (options) => postgresStore(pool, options));
 * const orders: { id?: bigint }[] = [{}, {}];
 * await fillBlanks(orders, supply, (order, id) => (order.id = id));
 */
export async function fillBlanks<Blank>(
  blanks: readonly Blank[],
  supply: IdSupply,
  write: (blank: Blank, id: bigint) => unknown,
  shardKeyOf?: (blank: Blank) => ShardKey,
): Promise<void> {
  for (let waiting = blanks; waiting.length > 0;) {
    const found = shardKeyOf && waiting.map((blank) => shardKeyOf(blank));
    const keys = found?.filter((key) => key !== NOT_YET_FILLED);
    if (keys?.length === 0) {
      throw new SnowleaseError('INVALID_OPTION', "By shardFrom, new rows each wait for the other's ID.");
    }
    const ready = found ? waiting.filter((_, index) => found[index] !== NOT_YET_FILLED) : waiting;
    waiting = found ? waiting.filter((_, index) => found[index] === NOT_YET_FILLED) : [];
    const ids = await supply.take(ready.length, keys);
    for (let index = 0; index < ready.length; index++) write(ready[index]!, ids[index]!);
  }
}
