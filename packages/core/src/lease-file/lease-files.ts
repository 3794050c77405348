import { NodeClaim, type ClaimContext, type RenewableReservation } from '../lease/node-claim.js';
import type { ReservationRecord } from '../lease/lease.js';
import type { Runtime } from '../lease/runtime.js';
import type { LeaseSettings } from '../lease/settings.js';
import { formatName, parseName, prefixFor, type FileState } from './file-name.js';
import { FILE_AHEAD_MS, FileReservation, type Rewrite } from './file-reservation.js';
import type { LeaseFolder } from './folder.js';

/** Finds, creates and clears away the lease files of one namespace. */
export class LeaseFiles implements ReservationRecord {
  readonly #folder: LeaseFolder;
  readonly #settings: LeaseSettings;
  readonly #runtime: Runtime;
  readonly #prefix: string;
  #lastName: string | undefined;
  /** Whether a change to the folder has thrown, and no check has passed since. */
  #failing = false;

  constructor(folder: LeaseFolder, settings: LeaseSettings, runtime: Runtime) {
    this.#folder = folder;
    this.#settings = settings;
    this.#runtime = runtime;
    this.#prefix = prefixFor(settings);
  }

  resume(context: ClaimContext): RenewableReservation | undefined {
    for (const found of this.#list().filter((state) => this.#isUsable(state))) {
      const state = this.#rewrite(found, {});
      if (!state) continue;
      const row = { node: state.node, token: state.rowToken, reservedUntil: state.rowReservedUntil };
      return new FileReservation(NodeClaim.resume(context, row), state, this.#rewrite);
    }
    return undefined;
  }

  /**
   * After a failure, throws unless a trial file can be created and renamed. Without this, a process whose disk is full
   * would claim another node at every attempt, and leave none for other processes.
   */
  check(): void {
    if (!this.#failing) return;
    // The trial file's reservation ended in 1970, so it grants nothing, and is later removed as expired.
    const trial = { node: 0, reservedUntil: 0, rowReservedUntil: 0, rowToken: 'trial' };
    const newName = () => formatName(this.#prefix, { ...trial, token: this.#runtime.token() });
    this.#removeExpired(1);
    const name = newName();
    this.#folder.create(name);
    this.#folder.rename(name, newName());
    this.#failing = false;
  }

  keep(claim: NodeClaim): RenewableReservation {
    return this.#noteFailure(() => this.#replaceFile(claim));
  }

  #replaceFile(claim: NodeClaim): RenewableReservation {
    this.#removeExpired(claim.limit - this.#settings.firstReservationMs);
    if (this.#lastName) this.#folder.remove(this.#lastName);

    const state = {
      node: claim.node,
      reservedUntil: claim.floor,
      rowReservedUntil: claim.limit,
      rowToken: claim.token!,
      token: this.#runtime.token(),
    };
    this.#folder.create((this.#lastName = formatName(this.#prefix, state)));
    return new FileReservation(claim, state, this.#rewrite);
  }

  /** With no database to ask, the local clock is believed only if it is inside the file's reservation. */
  #isUsable({ node, reservedUntil, rowReservedUntil }: FileState): boolean {
    const { nodes, geometry, clockToleranceMs, reservationMs } = this.#settings;
    const now = this.#runtime.now();
    const lastKnownTime = Math.max(
      reservedUntil - FILE_AHEAD_MS - geometry.layout.tickMs,
      rowReservedUntil - reservationMs,
    );
    const allowed = nodes.some(([first, last]) => node >= first && node <= last);
    return allowed && now >= lastKnownTime - clockToleranceMs && now < rowReservedUntil;
  }

  /** Removing a file is always safe: a process that still uses it fails its next rename, and stops minting under it. */
  #removeExpired(now: number): void {
    const expired = this.#list().filter((state) => state.rowReservedUntil < now);
    for (const state of expired) this.#folder.remove(formatName(this.#prefix, state));
  }

  #noteFailure<Result>(change: () => Result): Result {
    try {
      return change();
    } catch (error) {
      this.#failing = true;
      throw error;
    }
  }

  #list(): FileState[] {
    return this.#folder.list().flatMap((name) => parseName(this.#prefix, name) ?? []);
  }

  readonly #rewrite: Rewrite = (from, change) => {
    const state = { ...from, ...change, token: this.#runtime.token() };
    const name = formatName(this.#prefix, state);
    if (!this.#noteFailure(() => this.#folder.rename(formatName(this.#prefix, from), name))) return undefined;
    this.#lastName = name;
    return state;
  };
}
