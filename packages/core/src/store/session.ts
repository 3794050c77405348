import type { Connect, LeaseConnection, SqlResult, SqlValue } from './connection.js';

interface SessionOptions {
  readonly connect: Connect;
  readonly onConnect: readonly string[];
  readonly timeoutMs: number;
  readonly leavesConnectionUsable: (error: unknown) => boolean;
}

/** Runs statements one at a time on one connection, with a timeout, and reconnects after any failure. */
export class Session {
  readonly #options: SessionOptions;
  #connection: Promise<LeaseConnection> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: SessionOptions) {
    this.#options = options;
  }

  query(sql: string, values: readonly SqlValue[]): Promise<SqlResult> {
    return this.#enqueue(async () => {
      try {
        const connection = await (this.#connection ?? this.#open());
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
    const connection = await this.#bounded((this.#connection = this.#options.connect()));
    for (const sql of this.#options.onConnect) await this.#bounded(connection.query(sql, []));
    return connection;
  }

  async #disconnect(): Promise<void> {
    const connection = this.#connection;
    this.#connection = undefined;
    // The connection is being thrown away, so how it fails no longer matters.
    await connection?.then((open) => open.close()).catch(() => {});
  }

  #enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** The timer is also what keeps the process alive while the reply is awaited. */
  #bounded<Result>(work: Promise<Result>): Promise<Result> {
    const { timeoutMs } = this.#options;
    return new Promise((resolve, reject) => {
      // After a freeze or a busy loop the reply may be waiting unread, so I/O gets one turn first.
      const expire = () => setImmediate(() => reject(new Error(`no reply within ${timeoutMs} ms`)));
      const timer = setTimeout(expire, timeoutMs);
      work.finally(() => clearTimeout(timer)).then(resolve, reject);
    });
  }
}
