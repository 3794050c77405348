import type { Reservation } from '../generate/reservation.js';
import type { Runtime } from './runtime.js';
import type { LeaseStore, WorkerRow } from './store.js';

export interface ClaimContext {
  readonly store: LeaseStore;
  readonly namespace: string;
  readonly runtime: Runtime;
}

type Previous = Pick<WorkerRow, 'token' | 'reservedUntil'>;

/** A reservation, as the lease keeps it up. */
export interface RenewableReservation extends Reservation {
  /** The last `reserved_until` known to be committed. */
  readonly limit: number;
  /** Claims the node, or renews it. False if the write lost. */
  reserve(until: number, clockSkew: number): Promise<boolean>;
  /** Whether the row, as just read, shows that the node is still ours. */
  recognizes(row: WorkerRow | undefined): boolean;
  /** Stops covering any time, and hands back what is unused. False if the node was no longer ours. */
  release(clockSkew: number): Promise<boolean>;
}

/**
 * One reservation of one node, and every write to its row. Uniqueness rests on this class and on the generator's
 * respect for `floor` and `limit`; it reads no clock. The rules are numbered as in docs/lease.md.
 */
export class NodeClaim implements RenewableReservation {
  readonly node: number;
  readonly floor: number;
  limit = -Infinity;
  usedUntil: number;

  readonly #context: ClaimContext;
  /** What the next write compares with. Undefined while the node has no row. */
  #expectedToken: string | undefined;
  #claimed = false;
  #released = false;
  /** Writes that got no reply, by token, each with the `reserved_until` it carried. */
  readonly #unanswered = new Map<string, number>();

  /** `previous` is the row to replace, as it was read. */
  constructor(context: ClaimContext, node: number, previous: Previous | undefined) {
    this.#context = context;
    this.node = node;
    this.#expectedToken = previous?.token;
    // Rule 2.
    this.floor = previous?.reservedUntil ?? 0;
    this.usedUntil = this.floor;
  }

  /** Takes over from a claim that has stopped, given its last confirmed write. It covers nothing by itself. */
  static resume(context: ClaimContext, row: Previous & { node: number }): NodeClaim {
    const claim = new NodeClaim(context, row.node, row);
    claim.#confirm(row.token, row.reservedUntil);
    return claim;
  }

  get token(): string | undefined {
    return this.#expectedToken;
  }

  covers(time: number): boolean {
    // Rule 3.
    return time <= this.limit;
  }

  reserve(until: number, clockSkew: number): Promise<boolean> {
    // Rule 5: only release lowers the row.
    return this.#write(Math.max(until, this.floor, this.limit), this.#context.runtime.holder, clockSkew);
  }

  recognizes(row: WorkerRow | undefined): boolean {
    if (!row) return false;
    const reservedUntil = this.#unanswered.get(row.token);
    if (reservedUntil !== undefined) this.#confirm(row.token, reservedUntil);
    return this.#claimed && row.token === this.#expectedToken;
  }

  async release(clockSkew: number): Promise<boolean> {
    // Rule 4.
    this.#released = true;
    this.limit = -Infinity;

    const hadUnanswered = this.#unanswered.size > 0;
    if (this.#claimed && (await this.#write(this.usedUntil, null, clockSkew))) return true;
    if (!hadUnanswered) return false;
    const { rows } = await this.#context.store.read(this.#context.namespace, this.node, this.node);
    return this.recognizes(rows[0]) && this.#write(this.usedUntil, null, clockSkew);
  }

  async #write(reservedUntil: number, holder: string | null, clockSkew: number): Promise<boolean> {
    const { store, namespace, runtime } = this.#context;
    const row = { node: this.node, token: runtime.token(), reservedUntil, holder, clockSkew };
    // Rule 3: if the write throws, its token stays here until a read shows it.
    this.#unanswered.set(row.token, reservedUntil);
    // Rule 1.
    const won = await (this.#expectedToken === undefined
      ? store.insert(namespace, row)
      : store.swap(namespace, this.#expectedToken, row));
    if (won) this.#confirm(row.token, reservedUntil);
    else this.#unanswered.delete(row.token);
    return won;
  }

  #confirm(token: string, reservedUntil: number): void {
    this.#claimed = true;
    this.#expectedToken = token;
    // The others compare with a token that is now gone, so none of them can still land.
    this.#unanswered.clear();
    if (!this.#released) this.limit = reservedUntil;
  }
}
