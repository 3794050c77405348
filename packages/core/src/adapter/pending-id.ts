import type { Row } from '../objects.js';
import type { IdSupply, ShardKeys } from '../source/id-supply.js';

/**
 * Stands among a statement's values for an ID that is yet to be taken. Query builders compile synchronously, and may
 * meet an insert anywhere in a statement, so IDs are taken between compiling and running.
 */
export class PendingId {
  /** Its digits, from the latest time that it was filled. */
  id: string | undefined;
  /** A prepared statement may learn a row's shard only from the placeholders of each run. */
  readonly shardKey: bigint | ((placeholders: Row) => bigint) | undefined;

  constructor(shardKey?: PendingId['shardKey']) {
    this.shardKey = shardKey;
  }

  static is(this: void, value: unknown): value is PendingId {
    return value instanceof PendingId;
  }

  /** Replaces every pending ID in `values` with digits, from one batch and in order. */
  static async fill(values: unknown[], supply: IdSupply, placeholders?: Row): Promise<void> {
    const pending = values.filter(PendingId.is);
    write(values, await supply.take(pending.length, shardKeysOf(pending, placeholders)));
  }

  /** `fill` for a synchronous driver. */
  static fillSync(values: unknown[], supply: IdSupply, placeholders?: Row): void {
    const pending = values.filter(PendingId.is);
    if (pending.length > 0)
      write(values, supply.takeSync(pending.length, shardKeysOf(pending, placeholders)));
  }

  /** For a log, and for the server's error if a program sends a compiled statement past its ORM. */
  toString(): string {
    return this.id ?? '(a Snowflake ID, taken when the ORM runs the statement)';
  }

  toJSON(): string {
    return this.toString();
  }
}

function shardKeysOf(pending: PendingId[], placeholders: Row = {}): ShardKeys | undefined {
  if (pending.every(({ shardKey }) => shardKey === undefined)) return undefined;
  return pending.map(({ shardKey }) => (typeof shardKey === 'function' ? shardKey(placeholders) : shardKey));
}

function write(values: unknown[], ids: bigint[]): void {
  for (let at = 0, next = 0; next < ids.length; at++) {
    const value = values[at];
    if (value instanceof PendingId) values[at] = value.id = ids[next++]?.toString();
  }
}

/** For each transaction that has statements waiting, the promise that the last of them has been sent. */
const tails = new WeakMap<object, Promise<void>>();

/**
 * Sends a statement once `prepare` has filled its IDs. Statements that are started together on a transaction must not
 * overtake one that waits, so they queue behind it. One with nothing to wait for is sent before this returns.
 */
export function sendInOrder<Result>(
  transaction: object | undefined,
  prepare: (() => Promise<void>) | undefined,
  send: () => Promise<Result>,
): Promise<Result> {
  const ready = (transaction && tails.get(transaction)?.then(prepare)) ?? prepare?.();
  if (!ready) return send();
  const result = ready.then(send);
  if (transaction) {
    const leave = () => {
      if (tails.get(transaction) === sent) tails.delete(transaction);
    };
    const sent: Promise<void> = ready.then(leave, leave);
    tails.set(transaction, sent);
  }
  return result;
}
