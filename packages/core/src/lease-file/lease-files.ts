import { Holding, type Tenure } from '../lease/holding.js';
import type { TenureRecord } from '../lease/lease.js';
import type { Runtime } from '../lease/runtime.js';
import type { LeaseSettings } from '../lease/settings.js';
import type { LeaseStore } from '../lease/store.js';
import { formatName, parseName, prefixFor, type FileState } from './file-name.js';
import { FILE_AHEAD_MS, FiledTenure, type Rewrite } from './filed-tenure.js';
import type { LeaseFolder } from './folder.js';

/** Finds, creates and clears away the lease files of one namespace. */
export class LeaseFiles implements TenureRecord {
  readonly #folder: LeaseFolder;
  readonly #store: LeaseStore;
  readonly #settings: LeaseSettings;
  readonly #runtime: Runtime;
  readonly #prefix: string;
  #lastName: string | undefined;

  constructor(folder: LeaseFolder, store: LeaseStore, settings: LeaseSettings, runtime: Runtime) {
    this.#folder = folder;
    this.#store = store;
    this.#settings = settings;
    this.#runtime = runtime;
    this.#prefix = prefixFor(settings);
  }

  resume(): Tenure | undefined {
    for (const found of this.#list().filter((state) => this.#isUsable(state))) {
      const state = this.#rewrite(found, {});
      if (!state) continue;
      const context = { store: this.#store, namespace: this.#settings.namespace, runtime: this.#runtime };
      const row = { node: state.node, token: state.rowToken, reservedUntil: state.rowReservedUntil };
      return new FiledTenure(Holding.resume(context, row), state, this.#rewrite);
    }
    return undefined;
  }

  keep(holding: Holding): Tenure {
    // Removing a file is always safe: whoever has it finds it gone.
    const now = holding.limit - this.#settings.firstReservationMs;
    const expired = this.#list().filter((state) => state.rowReservedUntil < now);
    for (const state of expired) this.#folder.remove(formatName(this.#prefix, state));
    if (this.#lastName) this.#folder.remove(this.#lastName);

    const state = {
      node: holding.node,
      reservedUntil: holding.floor,
      rowReservedUntil: holding.limit,
      rowToken: holding.token!,
      token: this.#runtime.token(),
    };
    this.#folder.create((this.#lastName = formatName(this.#prefix, state)));
    return new FiledTenure(holding, state, this.#rewrite);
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

  #list(): FileState[] {
    return this.#folder.list().flatMap((name) => parseName(this.#prefix, name) ?? []);
  }

  readonly #rewrite: Rewrite = (from, change) => {
    const state = { ...from, ...change, token: this.#runtime.token() };
    const name = formatName(this.#prefix, state);
    if (!this.#folder.rename(formatName(this.#prefix, from), name)) return undefined;
    this.#lastName = name;
    return state;
  };
}
