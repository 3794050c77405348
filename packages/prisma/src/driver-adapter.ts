// Follows the connections of a driver adapter, such as `@prisma/adapter-pg`. It sees only those made from now on.
import { eachId, IdNames, intercept, memoize, quoteLongIntegers } from '@snowlease/core/adapter/internal';

export interface DriverAdapter {
  readonly adapterName: string;
  readonly externalPool?: object | null;
  connect(): Promise<Connection>;
}

export interface Queryable {
  queryRaw(query: unknown): Promise<{ columnNames: string[]; columnTypes: number[]; rows: unknown[][] }>;
}

interface Connection extends Queryable {
  /** Internal, on SQLite. */
  readonly client: object;
  /** Absent over HTTP. */
  underlyingDriver(): object;
  getConnectionInfo?(): { schemaName?: string };
  startTransaction(level?: unknown): Promise<Queryable & Record<'commit' | 'rollback', () => Promise<void>>>;
  dispose(): Promise<void>;
}

/** `Json` and `JsonArray`, in Prisma's `ColumnTypeEnum`. Their values are text, which Prisma goes on to parse. */
const JSON_TYPES = new Set([11, 75]);

export const watch = memoize((adapter: DriverAdapter) => {
  const watched = {
    /** For the lease's own connections. */
    connect: adapter.connect.bind(adapter),
    idNames: new IdNames(),
    /** MariaDB's JSON columns pass for text, so they are known by name. */
    jsonColumns: new Set<string | undefined>(),
    /** The open ones, among them those that Prisma starts by itself for a nested write. */
    transactions: new Set<object>(),
    /** False while the client uses a connection from before this call, whose JSON is rounded. */
    hasConnected: false,
  };
  const quoted = (json: unknown) =>
    typeof json === 'string' ? quoteLongIntegers(json, watched.idNames.has) : json;
  const readJsonLosslessly = (queryable: Queryable) =>
    intercept(queryable, 'queryRaw', (queryRaw) => async (query) => {
      const result = await queryRaw(query);
      for (const [at, type] of result.columnTypes.entries()) {
        if (!JSON_TYPES.has(type) && !watched.jsonColumns.has(result.columnNames[at])) continue;
        for (const row of result.rows) row[at] = eachId(row[at], quoted);
      }
      return result;
    });

  intercept(adapter, 'connect', (connect) => async () => {
    const connection = await connect();
    watched.hasConnected = true;
    readJsonLosslessly(connection);
    intercept(connection, 'startTransaction', (start) => async (level) => {
      const transaction = await start(level);
      readJsonLosslessly(transaction);
      watched.transactions.add(transaction);
      const ended = () => watched.transactions.delete(transaction);
      intercept(transaction, 'commit', (commit) => () => commit().finally(ended));
      intercept(transaction, 'rollback', (rollback) => () => rollback().finally(ended));
      return transaction;
    });
    return connection;
  });
  return watched;
});
