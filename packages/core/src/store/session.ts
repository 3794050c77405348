import { SnowleaseError } from '../error.js';
import { freshToken } from '../fresh-random.js';
import { detached } from '../source/detached.js';
import type { Connector, LeaseConnection, SqlResult, SqlValue } from './connection.js';
import type { Failure, SqlDialect } from './dialects/sql-dialect.js';
import { Logins, type Login } from './logins.js';
import { Timeout, within } from './timeout.js';

/** After any other failure the next statement logs in anew, which may lead it to a new primary. */
const KEEPS_CONNECTION = new Set<Failure | undefined>([
  'duplicate',
  'conflict',
  'lock-timeout',
  'missing-table',
  'missing-schema',
]);

/** A connection that had worked is broken, as after an idle timeout. A new one may well work. `cause` is the error. */
export class ConnectionLost extends Error {}

/** The statement was not sent, because an earlier one is still running on the server. */
export class StillBlocked extends Error {}

/**
 * Runs statements one at a time on one connection, with a timeout.
 *
 * A session that waits on the server, as for a synchronous standby, does not notice that its socket has closed. So
 * after a statement that got no answer, no other is sent until the server says that it is not running that one.
 * A store thus has two sessions there at most: the one that waits, and the one that asks.
 */
export class Session {
  readonly #dialect: SqlDialect;
  readonly #timeoutMs: number;
  readonly #logins: Logins;
  readonly #tag = `snowlease ${freshToken().replaceAll('-', '').slice(0, 12)}`;
  #login: Login | undefined;
  #hasUnanswered = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(connector: Connector, dialect: SqlDialect, timeoutMs: number) {
    this.#dialect = dialect;
    this.#timeoutMs = timeoutMs;
    this.#logins = new Logins(connector, dialect, timeoutMs);
  }

  query(sql: string, values: readonly SqlValue[]): Promise<SqlResult> {
    const statement = { sql, values, tag: this.#tag, timeoutMs: this.#timeoutMs };
    return this.#enqueue(async () => {
      if (this.#hasUnanswered && (await this.#isStillRunning())) throw new StillBlocked();
      this.#hasUnanswered = false;
      return this.#use((connection) => this.#dialect.run(connection, statement));
    });
  }

  /** Replaces a connection older than `maxAgeMs`. If the login fails, `keepsOld` decides on the old one. */
  reconnect(maxAgeMs: number, keepsOld: (error: unknown) => boolean): Promise<void> {
    return this.#enqueue(async () => {
      if (!this.#login || performance.now() - this.#login.startedAt < maxAgeMs) return;
      // The unanswered statement may be the second session. The next statement logs in.
      if (this.#hasUnanswered) return this.#logOut();
      const fresh = await this.#logins.logIn().catch((error: unknown) => {
        if (!keepsOld(error)) this.#logOut();
        throw error;
      });
      this.#logOut();
      this.#login = fresh;
    });
  }

  close(): Promise<void> {
    return this.#enqueue(async () => {
      if (this.#hasUnanswered && (this.#login || !this.#logins.areFailing)) {
        // If this fails, the session ends when its wait does.
        await this.#use((connection) => this.#dialect.terminate(connection, this.#tag)).catch(() => {});
      }
      this.#logOut();
      await this.#logins.finish();
    });
  }

  #isStillRunning(): Promise<boolean> {
    return this.#use((connection) =>
      this.#dialect.isRunning(connection, this.#tag).catch((error: unknown) => {
        // A server that will not list its sessions must not stop the lease for good.
        if (this.#dialect.classify(error)) return false;
        throw error;
      }),
    );
  }

  async #use<Result>(work: (connection: LeaseConnection) => Promise<Result>): Promise<Result> {
    const isReused = this.#login !== undefined;
    const { connection } = (this.#login ??= await this.#logins.logIn());
    try {
      return await within(this.#timeoutMs, work(connection));
    } catch (cause) {
      const failure = this.#dialect.classify(cause);
      if (failure || cause instanceof SnowleaseError) {
        if (!KEEPS_CONNECTION.has(failure)) this.#logOut();
        throw cause;
      }
      this.#hasUnanswered = true;
      this.#login = undefined;
      this.#logins.drop(connection);
      throw isReused && !(cause instanceof Timeout)
        ? new ConnectionLost('The connection broke.', { cause })
        : cause;
    }
  }

  #logOut(): void {
    if (this.#login) this.#logins.logOut(this.#login.connection);
    this.#login = undefined;
  }

  #enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    // The connection outlives the request that happens to open it.
    return detached(() => {
      const result = this.#queue.then(task);
      this.#queue = result.catch(() => {});
      return result;
    });
  }
}

/** For a runtime whose sockets end with the request that opened them: each statement has a connection to itself. */
export function sessionForEach(connector: Connector, dialect: SqlDialect, timeoutMs: number) {
  return {
    isOnDemand: true,
    query(sql: string, values: readonly SqlValue[]): Promise<SqlResult> {
      const session = new Session(connector, dialect, timeoutMs);
      return session.query(sql, values).finally(() => session.close());
    },
  };
}
