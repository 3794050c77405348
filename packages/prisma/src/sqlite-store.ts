// How the lease reaches SQLite through Prisma. This uses its internals; test/sqlite notices a change.
import type { LeaseStore, StoreOptions } from '@snowlease/core';
import {
  cannotLease,
  drivers,
  intercept,
  sqliteStoreOn,
  type LeaseConnection,
} from '@snowlease/core/adapter';

export interface SqliteAdapter {
  readonly adapterName: string;
  connect(): Promise<{ readonly client: object; startTransaction(level?: unknown): Promise<Transaction> }>;
}

type Transaction = Record<'commit' | 'rollback', () => Promise<void>>;

interface LibsqlClient {
  readonly protocol: string;
  execute(statement: object): Promise<{ rows: Record<string, unknown>[]; rowsAffected: number }>;
  close(): void;
}

const CONNECTIONS: Partial<Record<string, (client: object) => LeaseConnection>> = {
  '@prisma/adapter-better-sqlite3': (client) => drivers['better-sqlite3'].leaseConnection(client),
  '@prisma/adapter-libsql': (client) => libsqlConnection(client as LibsqlClient),
};

/** Undefined for an adapter of another kind. Call it before the client connects, so that its transactions are seen. */
export function sqliteStoreOpener(
  adapter: SqliteAdapter,
): ((options: StoreOptions) => LeaseStore) | undefined {
  const connectionOf = CONNECTIONS[adapter.adapterName];
  if (!connectionOf) return undefined;
  const connectUnwatched = adapter.connect.bind(adapter);
  const transactions = watchTransactions(adapter);
  const connect = async () => connectionOf((await connectUnwatched()).client);
  return (options) => sqliteStoreOn({ connect, isInTransaction: () => transactions.size > 0 }, options);
}

/** The open transactions, among them those that Prisma starts by itself for a nested write. */
function watchTransactions(adapter: SqliteAdapter): ReadonlySet<object> {
  const open = new Set<object>();
  intercept(adapter, 'connect', (connect) => async () => {
    const connected = await connect();
    intercept(connected, 'startTransaction', (start) => async (level) => {
      const transaction = await start(level);
      open.add(transaction);
      for (const name of ['commit', 'rollback'] as const) {
        intercept(transaction, name, (end) => () => end().finally(() => open.delete(transaction)));
      }
      return transaction;
    });
    return connected;
  });
  return open;
}

function libsqlConnection(client: LibsqlClient): LeaseConnection {
  if (client.protocol !== 'file') {
    client.close();
    throw cannotLease('a remote libSQL database');
  }
  return {
    async query(sql, args) {
      const { rows, rowsAffected } = await client.execute({ sql, args });
      return { rows, affectedRows: rowsAffected };
    },
    close: () => client.close(),
  };
}
