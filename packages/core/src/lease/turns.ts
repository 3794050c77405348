import { SnowleaseError } from '../error.js';
import type { Runtime } from './runtime.js';
import { statementsThrough } from './store-through.js';
import type { LeaseStore } from './store.js';

/** How long an attempt may hear nothing from the database before another caller takes over. */
const MIN_SILENCE_MS = 1000;
const MAX_SILENCE_MS = 10_000;
const MAX_POLL_MS = 50;

interface Attempt {
  /** On the monotonic clock. */
  heardAt: number;
  /** Tells its caller, if that is still there, that it was abandoned. */
  giveUp(): void;
}

/**
 * Lets callers work on one lease in turn, with no promise between them, since a request's promises die with it. Whoever
 * finds an attempt under way polls, and takes over once it has been silent for too long.
 *
 * That is safe at any time. An attempt waits only for `store`, which gives an abandoned one no reply, so it never runs
 * again. What it leaves is what a write with no reply leaves.
 */
export class Turns {
  readonly store: LeaseStore;
  /** Where statements go. */
  target: LeaseStore;
  readonly #runtime: Runtime;
  #attempt: Attempt | undefined;
  #silenceMs = MIN_SILENCE_MS;

  constructor(target: LeaseStore, runtime: Runtime) {
    this.target = target;
    this.#runtime = runtime;
    this.store = {
      ...statementsThrough((statement) => this.#send(statement)),
      close: () => this.target.close(),
    };
  }

  /** Runs `work` once no attempt is under way, unless it is no longer needed by then. */
  async take(work: () => Promise<void>, isNeeded = () => true): Promise<void> {
    for (let polls = 0; this.#attempt && isNeeded(); polls++) {
      // Only after a timer is every other attempt sure to be waiting for a reply, and not between two statements.
      await this.#runtime.sleep(Math.min(2 ** polls, MAX_POLL_MS));
      if (!this.#attempt || this.#runtime.monotonic() - this.#attempt.heardAt < this.#silenceMs) continue;
      // Callers must not keep taking over from each other where the database is only slow.
      this.#silenceMs = Math.min(2 * this.#silenceMs, MAX_SILENCE_MS);
      this.#attempt = undefined;
    }
    if (isNeeded()) await this.#run(work);
  }

  #run(work: () => Promise<void>): Promise<void> {
    return new Promise((resolve, reject) => {
      const startedAt = this.#runtime.monotonic();
      this.#attempt = { heardAt: startedAt, giveUp: () => reject(overtaken()) };
      const end = () => {
        const tookMs = this.#runtime.monotonic() - startedAt;
        this.#silenceMs = Math.min(Math.max(2 * tookMs, MIN_SILENCE_MS), MAX_SILENCE_MS);
        this.#attempt = undefined;
      };
      work().finally(end).then(resolve, reject);
    });
  }

  #send<Result>(statement: (store: LeaseStore) => Promise<Result>): Promise<Result> {
    const attempt = this.#attempt;
    const reply = statement(this.target);
    return new Promise((resolve) => {
      const deliver = () => {
        if (attempt !== this.#attempt) return attempt?.giveUp();
        if (attempt) attempt.heardAt = this.#runtime.monotonic();
        resolve(reply);
      };
      reply.then(deliver, deliver);
    });
  }
}

function overtaken(): SnowleaseError {
  return new SnowleaseError(
    'STORE_UNAVAILABLE',
    'A lease statement took so long that another caller took over. Check that the primary database is reachable.',
  );
}
