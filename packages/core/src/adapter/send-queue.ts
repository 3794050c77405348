import type { IdSupply } from './id-supply.js';
import { PendingId } from './pending-id.js';

/**
 * Fills statements' pending IDs on their way to the driver. Queries that are started together on a transaction must
 * not overtake one that waits for its IDs, so they queue behind it.
 *
 * @example
 * const queue = new SendQueue(new IdSupply({}, (options) => postgresStore(pool, options)));
 * const values = [new PendingId()];
 * await queue.send(undefined, values, () => pool.query('INSERT INTO orders (id) VALUES ($1)', values));
 */
export class SendQueue {
  readonly #supply: IdSupply;
  /** For each transaction that has statements waiting, the promise that the last of them has been sent. */
  readonly #tails = new WeakMap<object, Promise<void>>();

  constructor(supply: IdSupply) {
    this.#supply = supply;
  }

  /**
   * `transaction` is any object that stands for the statement's transaction, if it has one. `values` is given only if
   * it holds pending IDs. A statement with nothing to wait for is sent before this returns.
   */
  send<Result>(
    transaction: object | undefined,
    values: unknown[] | undefined,
    send: () => Promise<Result>,
  ): Promise<Result> {
    const earlier = transaction && this.#tails.get(transaction);
    if (!values && !earlier) return send();

    const fill = () => PendingId.fill(values ?? [], this.#supply);
    const ready = earlier ? earlier.then(fill) : fill();
    const result = ready.then(send);
    if (transaction) {
      const leave = () => {
        if (this.#tails.get(transaction) === sent) this.#tails.delete(transaction);
      };
      const sent: Promise<void> = ready.then(leave, leave);
      this.#tails.set(transaction, sent);
    }
    return result;
  }
}
