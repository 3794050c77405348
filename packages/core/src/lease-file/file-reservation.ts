import type { NodeClaim, RenewableReservation } from '../lease/node-claim.js';
import type { WorkerRow } from '../lease/store.js';
import type { FileState } from './file-name.js';

/** How far ahead the file reserves: one rename per second of minting, and at most a second skipped by a restart. */
export const FILE_AHEAD_MS = 1000;

/** Renames the file whose state is `from`. Returns its new state, or undefined if there is no such file. */
export type Rewrite = (from: FileState, change: Partial<FileState>) => FileState | undefined;

/**
 * A reservation that is recorded twice. The row in the lease table reserves time for the file, and the file passes
 * that time on to one process at a time, by rules 1 to 5 of docs/contributing.md. A release leaves the row as it is, because
 * another process may have taken over the file and be minting under it.
 */
export class FileReservation implements RenewableReservation {
  readonly node: number;
  readonly floor: number;
  usedUntil: number;
  readonly #claim: NodeClaim;
  readonly #rewrite: Rewrite;
  /** Undefined once the file is lost or released. */
  #state: FileState | undefined;

  constructor(claim: NodeClaim, state: FileState, rewrite: Rewrite) {
    this.node = state.node;
    this.floor = state.reservedUntil;
    this.usedUntil = this.floor;
    this.#claim = claim;
    this.#state = state;
    this.#rewrite = rewrite;
  }

  get limit(): number {
    return this.#claim.limit;
  }

  get life(): string | undefined {
    return this.#claim.life;
  }

  covers(time: number): boolean {
    if (!this.#state || !this.#claim.covers(time)) return false;
    return time <= this.#state.reservedUntil || this.#update(Math.min(time + FILE_AHEAD_MS, this.limit));
  }

  async reserve(until: number, clockSkew: number): Promise<boolean> {
    return this.#state !== undefined && (await this.#claim.reserve(until, clockSkew)) && this.#recordRow();
  }

  async reserveOver(row: WorkerRow, until: number, clockSkew: number): Promise<boolean> {
    return (
      this.recognizes(row) && (await this.#claim.reserveOver(row, until, clockSkew)) && this.#recordRow()
    );
  }

  isLostIn(row: WorkerRow | undefined): boolean {
    return this.#state !== undefined && this.#claim.isLostIn(row);
  }

  async retake(row: WorkerRow | undefined, until: number, clockSkew: number): Promise<boolean> {
    return this.isLostIn(row) && (await this.#claim.retake(row, until, clockSkew)) && this.#recordRow();
  }

  recognizes(row: WorkerRow | undefined): row is WorkerRow {
    return this.#state !== undefined && this.#claim.recognizes(row);
  }

  mayHaveBeenResumed(): boolean {
    return this.#claim.mayHaveBeenResumed() || !this.#recordRow();
  }

  release(): Promise<boolean> {
    const released = this.#update(this.usedUntil);
    this.#state = undefined;
    return Promise.resolve(released);
  }

  /** Copies the row's token and limit to the file. False if the file is gone. */
  #recordRow(): boolean {
    return this.#update(this.#state?.reservedUntil);
  }

  #update(reservedUntil = 0): boolean {
    const change = { reservedUntil, rowReservedUntil: this.limit, rowToken: this.#claim.token };
    try {
      this.#state &&= this.#rewrite(this.#state, change);
    } catch {
      // The rename may have happened. Giving the file up is safe either way, and a lasting fault is reported before
      // the next node is claimed.
      this.#state = undefined;
    }
    return this.#state !== undefined;
  }
}
