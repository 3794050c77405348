import { livesByRequest, sleep } from '../platform.js';
import { detached } from './detached.js';

/** After this long, a new caller gives up on an attempt that has not settled, and makes its own. */
const ABANDONED_MS = 60_000;
/** On workerd an attempt ends with its request, and nothing tells when that has happened. */
const ABANDONED_BY_REQUEST_MS = 1000;
const POLL_MS = 10;

/** Work that many callers need done once. A failure is not kept. */
export class SharedAttempt<Result> {
  /** Once an attempt has succeeded. */
  done: { readonly result: Result } | undefined;
  #latest: { readonly promise: Promise<Result>; readonly startedAt: number } | undefined;

  /** `discard` gets the result of an abandoned attempt that succeeds after another has. */
  async get(work: () => Promise<Result>, discard?: (late: Result) => unknown): Promise<Result> {
    while (!this.done && this.#latest) {
      const ageMs = Math.abs(performance.now() - this.#latest.startedAt);
      if (ageMs > (livesByRequest() ? ABANDONED_BY_REQUEST_MS : ABANDONED_MS)) break;
      if (!livesByRequest()) return this.#latest.promise;
      await sleep(POLL_MS);
    }
    if (this.done) return this.done.result;

    const attempt = async () => {
      const result = await work();
      if (this.done) await discard?.(result);
      return (this.done ??= { result }).result;
    };
    // A promise keeps the context that it was made in.
    const promise = detached(() =>
      attempt().finally(() => this.#latest === latest && (this.#latest = undefined)),
    );
    const latest: { promise: Promise<Result>; startedAt: number } = { promise, startedAt: performance.now() };
    this.#latest = latest;
    return promise;
  }

  get isUnderWay(): boolean {
    return this.#latest !== undefined;
  }

  /** The result, once the attempt under way has ended. On workerd that is not waited for, as it may be another's. */
  async settled(): Promise<Result | undefined> {
    if (!this.done && !livesByRequest()) await this.#latest?.promise.catch(() => {});
    return this.done?.result;
  }
}
