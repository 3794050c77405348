import type { Connector, LeaseConnection } from './connection.js';
import type { SqlDialect } from './dialects/sql-dialect.js';
import { Timeout, within } from './timeout.js';

/**
 * When a fleet starts, its logins queue at the server, and one that is given up goes to the back while it still takes
 * up a place. So a store's first login outlives its timeout, and the next statement waits this many timeouts for it.
 */
const FIRST_LOGIN_TIMEOUTS = 5;
/** How long a server gets to close its end after a logout. */
const LOGOUT_TIMEOUT_MS = 1000;

/** No connection was made, so no statement was sent. `cause` is the reason. */
export class LoginFailed extends Error {}

export interface Login {
  readonly connection: LeaseConnection;
  /** On the monotonic clock, before the host's name was resolved. */
  readonly startedAt: number;
}

interface Attempt {
  readonly login: Promise<Login>;
  abort(): void;
}

const ignore = () => {};

/** Opens and ends a store's connections, within a timeout, and leaves no socket behind. Calls must not overlap. */
export class Logins {
  /** Whether the last login failed. */
  areFailing = false;
  readonly #connector: Connector;
  readonly #dialect: SqlDialect;
  readonly #timeoutMs: number;
  #isFirst = true;
  /** The first login, once it has outlived its timeout. */
  #queued: Attempt | undefined;
  #logouts: Promise<unknown> = Promise.resolve();

  constructor(connector: Connector, dialect: SqlDialect, timeoutMs: number) {
    this.#connector = connector;
    this.#dialect = dialect;
    this.#timeoutMs = timeoutMs;
  }

  async logIn(): Promise<Login> {
    // Until it has gone, an old connection counts against the server's limits.
    await this.#logouts;
    const [isFirst, queued] = [this.#isFirst, this.#queued];
    [this.#isFirst, this.#queued] = [false, undefined];
    const attempt = queued ?? this.#start();
    try {
      const login = await within(this.#timeoutMs * (queued ? FIRST_LOGIN_TIMEOUTS : 1), attempt.login);
      this.areFailing = false;
      return login;
    } catch (cause) {
      this.areFailing = true;
      const timedOut = cause instanceof Timeout;
      if (isFirst && timedOut) this.#queued = attempt;
      else attempt.abort();
      // A full listen queue drops a login silently, until the driver gives up. That was the last statement's try.
      if (queued && !timedOut) return this.logIn();
      throw new LoginFailed('The login failed.', { cause });
    }
  }

  /** Logs out in the background, since a server that has gone away never answers. */
  logOut(connection: LeaseConnection): void {
    const closing = (async () => await connection.close())();
    const gone = within(LOGOUT_TIMEOUT_MS, closing).catch(() => connection.destroy?.());
    this.#logouts = Promise.all([this.#logouts, gone]).then(ignore, ignore);
  }

  /** Ends a connection that is broken, or on which a statement hangs. */
  drop(connection: LeaseConnection): void {
    if (connection.destroy) connection.destroy();
    else this.logOut(connection);
  }

  /** Gives up a login that is still queued, and waits for the logouts. */
  async finish(): Promise<void> {
    this.#queued?.abort();
    this.#queued = undefined;
    await this.#logouts;
  }

  #start(): Attempt {
    const aborter = new AbortController();
    const startedAt = performance.now();
    const connecting = (async () => this.#connector.connect(aborter.signal))();
    return {
      login: connecting.then(async (connection) => {
        aborter.signal.throwIfAborted();
        await this.#dialect.setUp?.(connection, this.#timeoutMs);
        return { connection, startedAt };
      }),
      abort: () => {
        aborter.abort();
        // A plain `connect` function cannot be aborted, so its connection is ended whenever it arrives.
        connecting.then((connection) => this.drop(connection)).catch(ignore);
      },
    };
  }
}
