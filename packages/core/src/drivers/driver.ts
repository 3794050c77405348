import type { Row } from '../objects.js';
import type { Dialect } from '../sql/index.js';
import type { LeaseConnection } from '../store/connection.js';
import type { OpenStore } from '../source/id-supply.js';
import type { StoreOptions } from '../store/tables.js';
import type { ReadPolicy } from './results.js';

/**
 * Imports a package from where the adapter is installed. Core depends on none, so it could not find one.
 * It resolves to undefined if the package is not there.
 */
export type ImportModule = (name: string) => Promise<unknown>;

/** All that an adapter needs of a database driver. A client is one of its pools, connections or databases. */
export interface Driver<Client = object> {
  readonly dialect: Dialect['name'];
  recognises(client: Row): boolean;
  /** A lease store that logs in with the client's settings. Only postgres.js needs `importModule`. */
  openStore(client: Client, options: StoreOptions, importModule?: ImportModule): ReturnType<OpenStore>;
  /** A stand-in for the client that rounds no integer. The client itself reads as before, except with postgres.js. */
  withLosslessReads(client: Client, policy: ReadPolicy): Client;
  /** Set where that stand-in may still round: what to do if it turns out to. Check it with `AdapterState.checkReads`. */
  readonly readsRemedy?: string;
  /** Runs one statement with the dialect's placeholders. */
  run(client: Client, sql: string, values: unknown[]): PromiseLike<readonly Row[]>;
  /** The client that owns the connections, where the given one may be one of many wrappers around it. */
  unwrap?(client: Client): Client;
  /** Makes closing that client call `release` too. */
  onClose(client: Client, release: () => Promise<void>): void;
}

/** A driver whose connections an ORM may open itself. */
export interface ConnectingDriver<Client = object> extends Driver<Client> {
  /** Takes over a new connection for a lease store. */
  leaseConnection(connection: object): LeaseConnection;
}

export interface Ending {
  end(...args: unknown[]): unknown;
}

/** For an `end` that takes a callback or returns a promise. The client goes first, as it waits for inserts under way. */
export function releaseAfterEnd(client: Ending, release: () => Promise<void>): void {
  const end = client.end.bind(client);
  client.end = (...args) => {
    const [done] = args as [((error?: unknown) => void)?];
    if (typeof done !== 'function') return Promise.resolve(end(...args)).finally(release);
    return end((error: unknown) => void release().then(() => done(error), done));
  };
}
