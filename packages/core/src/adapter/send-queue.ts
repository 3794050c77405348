import type { IdSupply } from './id-supply.js';
import { PendingId } from './pending-id.js';

/** What compiling a statement in order to run it found out. */
export interface StatementNotes {
  /** Its values hold a `PendingId`. */
  needsIds?: boolean;
  /** The `idResults` of its scope. */
  idResults?: ReadonlySet<string>;
  /** Some IDs in its conditions are bigints, which the driver must send unquoted. */
  hasBigints?: boolean;
  /** Its values with those bigints, for the driver's `exact`. The queue sets it. */
  unquoted?: unknown[];
}

/**
 * Fills statements' pending IDs on their way to the driver. Queries that are started together on a transaction must
 * not overtake one that waits for its IDs, so they queue behind it.
 *
 * @example
 * const queue = new SendQueue(new IdSupply({}, (options) => postgresStore(pool, options)));
 * const values = [new PendingId()];
 * const send = () => pool.query('INSERT INTO orders (id) VALUES ($1)', values);
 * await queue.send(undefined, values, { needsIds: true }, send);
 */
export class SendQueue {
  readonly #supply: IdSupply;
  /** For each transaction that has statements waiting, the promise that the last of them has been sent. */
  readonly #tails = new WeakMap<object, Promise<void>>();

  constructor(supply: IdSupply) {
    this.#supply = supply;
  }

  /**
   * `transaction` is any object that stands for the statement's transaction, if it has one. `values` is changed in
   * place. A statement with nothing to wait for is sent before this returns.
   */
  send<Result>(
    transaction: object | undefined,
    values: unknown[],
    notes: StatementNotes | undefined,
    send: () => Promise<Result>,
  ): Promise<Result> {
    if (notes?.hasBigints) hideBigints(values, notes);
    const earlier = transaction && this.#tails.get(transaction);
    if (!earlier && (!notes?.needsIds || PendingId.fillAtOnce(values, this.#supply))) return send();

    const fill = () => PendingId.fill(notes?.needsIds ? values : [], this.#supply);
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

/** Leaves strings among the values that the ORM shows, since a bigint would make a logger's `JSON.stringify` throw. */
function hideBigints(values: unknown[], notes: StatementNotes): void {
  notes.unquoted = [...values];
  for (const [at, value] of values.entries()) if (typeof value === 'bigint') values[at] = String(value);
}
