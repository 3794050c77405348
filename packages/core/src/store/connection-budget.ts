import { statementsThrough } from '../lease/store-through.js';
import type { LeaseStore } from '../lease/store.js';

/** How many of a process's adapters may each have a lease connection at once. */
export const MAX_CONNECTIONS = 8;
/** A call that has taken this long gives up its place, so that servers which hang cannot stop the other leases. */
const STALLED_MS = 1000;

interface Member {
  readonly store: LeaseStore;
  calls: number;
  hasFailed: boolean;
}

/**
 * Bounds the connections of many stores. One that needs a place takes that of the store which has been idle longest,
 * and that one logs in again at its next statement.
 */
export class ConnectionBudget {
  /** Those that may have a connection, the least recently used first. */
  readonly #placed = new Set<Member>();
  readonly #waiting: { readonly member: Member; readonly admit: (evicted: Member | undefined) => void }[] =
    [];

  add(store: LeaseStore): LeaseStore {
    const member: Member = { store, calls: 0, hasFailed: false };
    const statements = statementsThrough((statement) => this.#run(member, statement));
    return {
      ...statements,
      // With no place it has no connection to replace.
      reconnect: async (maxAgeMs) =>
        this.#placed.has(member) ? statements.reconnect?.(maxAgeMs) : undefined,
      close: () => store.close().finally(() => member.calls === 0 && this.#leave(member)),
    };
  }

  async #run<Result>(member: Member, statement: (store: LeaseStore) => Promise<Result>): Promise<Result> {
    member.calls++;
    const evicted = await new Promise<Member | undefined>((admit) => {
      this.#waiting.push({ member, admit });
      this.#admit();
    });
    const stall = setTimeout(() => this.#leave(member), STALLED_MS);
    try {
      await evicted?.store.close().catch(() => {});
      const result = await statement(member.store);
      member.hasFailed = false;
      return result;
    } catch (error) {
      member.hasFailed = true;
      throw error;
    } finally {
      clearTimeout(stall);
      member.calls--;
      // After a stall this may be one too many, which the next caller's turn puts right.
      this.#placed.add(member);
      // Not at once: a renewal's write follows its read, and should find the connection still there.
      if (this.#waiting.length > 0 || this.#placed.size > MAX_CONNECTIONS) setTimeout(() => this.#admit());
    }
  }

  #leave(member: Member): void {
    this.#placed.delete(member);
    this.#admit();
  }

  #admit(): void {
    const placed = this.#placed;
    const evict = () => {
      const idle = [...placed].find(({ calls }) => calls === 0);
      if (idle) placed.delete(idle);
      return idle;
    };
    for (let idle; placed.size > MAX_CONNECTIONS && (idle = evict());) idle.store.close().catch(() => {});

    // Stores whose servers answer go first.
    for (const next of this.#waiting.toSorted((a, b) => +a.member.hasFailed - +b.member.hasFailed)) {
      const hasRoom = placed.delete(next.member) || placed.size < MAX_CONNECTIONS;
      const evicted = hasRoom ? undefined : evict();
      if (!hasRoom && !evicted) continue;
      placed.add(next.member);
      this.#waiting.splice(this.#waiting.indexOf(next), 1);
      next.admit(evicted);
    }
  }
}
