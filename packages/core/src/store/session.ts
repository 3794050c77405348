import type { Connect, LeaseConnection, SqlResult, SqlValue } from './connection.js';

interface SessionOptions {
  readonly connect: Connect;
  readonly onConnect: readonly string[];
  readonly timeoutMs: number;
  readonly leavesConnectionUsable: (error: unknown) => boolean;
}

/**
 * When a fleet starts, its logins queue at the server, and one that is given up goes to the back while it still takes
 * up a place. So a store's first login outlives its timeout, and the next statement waits this many timeouts for it.
 */
const FIRST_LOGIN_TIMEOUTS = 5;

class Timeout extends Error {}

/** Runs statements one at a time on one connection, with a timeout, and reconnects after any failure. */
export class Session {
  readonly #options: SessionOptions;
  #connection: Promise<LeaseConnection> | undefined;
  #ready: LeaseConnection | undefined;
  #hasTriedLogin = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: SessionOptions) {
    this.#options = options;
  }

  query(sql: string, values: readonly SqlValue[]): Promise<SqlResult> {
    return this.#enqueue(async () => {
      const connection = (this.#ready ??= await this.#open());
      try {
        return await this.#bounded(connection.query(sql, values));
      } catch (error) {
        if (!this.#options.leavesConnectionUsable(error)) void this.#disconnect();
        throw error;
      }
    });
  }

  close(): Promise<void> {
    return this.#enqueue(() => this.#bounded(this.#disconnect()).catch(() => {}));
  }

  async #open(): Promise<LeaseConnection> {
    const connection = await this.#logIn();
    try {
      for (const sql of this.#options.onConnect) await this.#bounded(connection.query(sql, []));
      return connection;
    } catch (error) {
      void this.#disconnect();
      throw error;
    }
  }

  async #logIn(): Promise<LeaseConnection> {
    const isFirst = !this.#hasTriedLogin;
    this.#hasTriedLogin = true;
    const isQueued = this.#connection !== undefined;
    try {
      this.#connection ??= this.#options.connect();
      return await this.#bounded(this.#connection, isQueued ? FIRST_LOGIN_TIMEOUTS : 1);
    } catch (error) {
      const timedOut = error instanceof Timeout;
      const keepsItsPlace = isFirst && timedOut;
      if (!keepsItsPlace) void this.#disconnect();
      // A full listen queue drops a login silently, until the driver gives up. That was the last statement's try.
      if (isQueued && !timedOut) return this.#logIn();
      throw error;
    }
  }

  async #disconnect(): Promise<void> {
    const connection = this.#connection;
    this.#connection = this.#ready = undefined;
    // The connection is being thrown away, so how it fails no longer matters.
    await connection?.then((open) => open.close()).catch(() => {});
  }

  #enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** The timer is also what keeps the process alive while the reply is awaited. */
  #bounded<Result>(work: Promise<Result>, timeouts = 1): Promise<Result> {
    const timeoutMs = timeouts * this.#options.timeoutMs;
    return new Promise((resolve, reject) => {
      // After a freeze or a busy loop the reply may be waiting unread, so I/O gets one turn first.
      const expire = () => setImmediate(() => reject(new Timeout(`no reply within ${timeoutMs} ms`)));
      const timer = setTimeout(expire, timeoutMs);
      work.finally(() => clearTimeout(timer)).then(resolve, reject);
    });
  }
}
