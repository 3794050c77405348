import type { LeaseStore } from '../../lease/store.js';
import type { StoreOptions } from '../../store/tables.js';
import type { Row } from '../objects.js';

/** Imports a package from where the adapter is installed. Core depends on none, so it could not find one. */
export type ImportModule = (name: string) => Promise<unknown>;

/** A driver, for an ORM that is handed a client of the application's: a pool, a connection or a database. */
export interface ClientDriver<Client = object> {
  recognises(client: Row): boolean;
  /** A lease store that logs in with the client's settings. */
  openStore(
    client: Client,
    options: StoreOptions,
    importModule: ImportModule,
  ): LeaseStore | Promise<LeaseStore>;
  /** Makes closing the client call `release` too. */
  onClose(client: Client, release: () => Promise<void>): void;
  /** A stand-in for the client, or for one of its connections. It gives as a string any integer that it would round. */
  exact(client: Client): Client;
  /** Only where the dialect must ask the server whether it has one writer. */
  run?(client: Client, sql: string, values: unknown[]): PromiseLike<readonly Row[]>;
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
