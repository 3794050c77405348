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
    const places = PendingId.placesIn(values);
    write(values, places, await supply.take(places.length, shardKeysAt(values, places)));
  }

  /**
   * `fill` for the usual statement, which has one new row, if its ID needs no wait. That spares it several promises,
   * which show in its time. Returns false, with nothing changed, for any other.
   */
  static fillAtOnce(values: unknown[], supply: IdSupply): boolean {
    const at = values.findIndex(isPending);
    const pending = values[at] as PendingId | undefined;
    if (!pending || pending.shardKey !== undefined || values.findLastIndex(isPending) !== at) return false;
    const id = supply.takeOneAtOnce();
    if (id !== undefined) values[at] = pending.id = id.toString();
    return id !== undefined;
  }

  /** `fill` for a synchronous driver. See `IdSupply.takeNow`. */
  static fillNow(values: unknown[], supply: IdSupply): void {
    const places = PendingId.placesIn(values);
    write(values, places, supply.takeNow(places.length, shardKeysAt(values, places)));
  }

  static placesIn(values: readonly unknown[]): number[] {
    const places: number[] = [];
    for (let at = 0; at < values.length; at++) if (values[at] instanceof PendingId) places.push(at);
    return places;
  }

  /** For a log, and for the server's error if a program sends a compiled statement past its ORM. */
  toString(): string {
    return this.id ?? '(a Snowflake ID, taken when the ORM runs the statement)';
  }

  toJSON(): string {
    return this.toString();
  }
}

const isPending = (value: unknown) => value instanceof PendingId;

function shardKeysAt(values: unknown[], places: number[]): (bigint | undefined)[] | undefined {
  const keyAt = (at: number) => (values[at] as PendingId).shardKey;
  return places.some((at) => keyAt(at) !== undefined) ? places.map(keyAt) : undefined;
}

function write(values: unknown[], places: number[], ids: bigint[]): void {
  for (let next = 0; next < places.length; next++) {
    const at = places[next]!;
    values[at] = (values[at] as PendingId).id = ids[next]!.toString();
  }
}
