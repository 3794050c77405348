import type { Reservation } from '../generate/reservation.js';
import { stamp, stampOf, type TableLife } from './life.js';
import type { Runtime } from './runtime.js';
import type { LeaseStore, WorkerRow } from './store.js';

export interface ClaimContext {
  readonly store: LeaseStore;
  readonly namespace: string;
  readonly runtime: Runtime;
  readonly guard?: LifeGuard;
}

/** Ties a claim's writes to the life of the table in which they were decided. */
export interface LifeGuard {
  /** The life that the last read showed. */
  life(): string | undefined;
  /** Whether `confirm` would need to know the life at this claim's next write. */
  needsLife?(claim: NodeClaim): boolean;
  /**
   * Runs after a write has won, and before it raises the limit. Throws if the write may not count. `shown` is the life
   * that came with its reply, if any did.
   */
  confirm(claim: NodeClaim, shown: TableLife | undefined): Promise<void>;
}

type Previous = Pick<WorkerRow, 'token' | 'reservedUntil'>;

/** A reservation, as the lease keeps it up. */
export interface RenewableReservation extends Reservation {
  /** The last `reserved_until` known to be committed. */
  readonly limit: number;
  /** The table's life in which the node was last known to be ours, or free. */
  readonly life: string | undefined;
  /** Claims the node, or renews it, by a swap on the last token known to be committed. False if the write lost. */
  reserve(until: number, clockSkew: number): Promise<boolean>;
  /** Renews it by a swap on another token of its own, which a read has shown. False if the row has no such token. */
  reserveOver(row: WorkerRow, until: number, clockSkew: number): Promise<boolean>;
  /** Whether a row proves that the table has lost this reservation. */
  isLostIn(row: WorkerRow | undefined): boolean;
  /** Takes the node again over such a row. False for any other, and if the write lost. */
  retake(row: WorkerRow | undefined, until: number, clockSkew: number): Promise<boolean>;
  /** Whether a row holds a token of this reservation. */
  recognizes(row: WorkerRow | undefined): row is WorkerRow;
  /** Whether another process may have renewed this same reservation, as one that shares a lease file can. */
  mayHaveBeenResumed(): boolean;
  /** Stops covering any time, and hands back what is unused. False if the node was no longer ours. */
  release(clockSkew: number): Promise<boolean>;
}

/** At the default pace, enough for a table that has gone back by 50 minutes. */
const REMEMBERED_TOKENS = 1000;

/**
 * One reservation of one node, and every write to its row. Uniqueness rests on this class and on the generator's
 * respect for `floor` and `limit`; it reads no clock. The rules are numbered as in docs/contributing.md.
 */
export class NodeClaim implements RenewableReservation {
  readonly node: number;
  readonly floor: number;
  limit = -Infinity;
  life: string | undefined;
  usedUntil: number;

  readonly #context: ClaimContext;
  /** What the next write compares with. Undefined while the node has no row. */
  #expectedToken: string | undefined;
  #hasWritten = false;
  #released = false;
  /** Oldest first: the token that the claim replaced, and those of its writes that won or got no reply. */
  readonly #ownTokens = new Set<string>();

  /** `previous` is the row to replace, as it was read. */
  constructor(context: ClaimContext, node: number, previous: Previous | undefined) {
    this.#context = context;
    this.node = node;
    this.life = context.guard?.life();
    this.#expectedToken = previous?.token;
    // Rule 2.
    this.floor = previous?.reservedUntil ?? 0;
    this.usedUntil = this.floor;
  }

  /** Takes over from a claim that has stopped, given its last confirmed write. It covers nothing by itself. */
  static resume(context: ClaimContext, row: Previous & { node: number }): NodeClaim {
    const claim = new NodeClaim(context, row.node, row);
    claim.#remember(row.token);
    claim.limit = row.reservedUntil;
    claim.life = stampOf(row.token);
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
    return this.#extend(this.#expectedToken, until, clockSkew);
  }

  async reserveOver(row: WorkerRow, until: number, clockSkew: number): Promise<boolean> {
    // Rule 8.
    return this.recognizes(row) && this.#extend(row.token, until, clockSkew);
  }

  isLostIn(row: WorkerRow | undefined): boolean {
    // Whoever takes a node after us starts from our limit, and never writes less.
    return !row || row.reservedUntil < this.limit;
  }

  async retake(row: WorkerRow | undefined, until: number, clockSkew: number): Promise<boolean> {
    // Rule 11.
    return this.isLostIn(row) && this.#extend(row?.token, until, clockSkew);
  }

  recognizes(row: WorkerRow | undefined): row is WorkerRow {
    return row !== undefined && this.#ownTokens.has(row.token);
  }

  mayHaveBeenResumed(): boolean {
    return !this.#hasWritten;
  }

  async release(clockSkew: number): Promise<boolean> {
    // Rule 4.
    this.#released = true;
    this.limit = -Infinity;

    const releaseOver = (token: string | undefined) => this.#write(token, this.usedUntil, null, clockSkew);
    if (this.#hasWritten && (await releaseOver(this.#expectedToken))) return true;
    const [row] = (await this.#context.store.read(this.#context.namespace, this.node, this.node)).rows;
    return this.recognizes(row) && releaseOver(row.token);
  }

  #extend(expectedToken: string | undefined, until: number, clockSkew: number): Promise<boolean> {
    // Rules 5 and 8: only release writes less than has been granted.
    const reservedUntil = Math.max(until, this.floor, this.limit);
    return this.#write(expectedToken, reservedUntil, this.#context.runtime.holder, clockSkew);
  }

  async #write(
    expectedToken: string | undefined,
    reservedUntil: number,
    holder: string | null,
    clockSkew: number,
  ): Promise<boolean> {
    const { store, namespace, runtime, guard } = this.#context;
    const life = guard?.life();
    const row = { node: this.node, token: stamp(life, runtime.token()), reservedUntil, holder, clockSkew };
    // If the write throws it may still have been applied, so its token is remembered first.
    this.#remember(row.token);
    let shown: TableLife | undefined;
    const needsLife = !this.#released && guard?.needsLife?.(this);
    const onLife = needsLife ? (seen: TableLife) => void (shown = seen) : undefined;
    // Rule 1.
    const won = await (expectedToken === undefined
      ? store.insert(namespace, row, onLife)
      : store.swap(namespace, expectedToken, row, onLife));
    if (!won) {
      this.#ownTokens.delete(row.token);
      return false;
    }
    if (this.#expectedToken !== undefined) this.#remember(this.#expectedToken);
    this.#expectedToken = row.token;
    this.#hasWritten = true;
    // Rule 13.
    if (!this.#released) await guard?.confirm(this, shown);
    this.life = life;
    // Rule 3.
    if (!this.#released) this.limit = reservedUntil;
    return true;
  }

  #remember(token: string): void {
    this.#ownTokens.add(token);
    if (this.#ownTokens.size <= REMEMBERED_TOKENS) return;
    const [oldest] = this.#ownTokens;
    this.#ownTokens.delete(oldest!);
  }
}
