import { randomUUID } from 'node:crypto';
import { openSnowflake, type SnowflakeOptions, type StoreOptions } from '@snowlease/core';
import { afterAll, beforeAll, beforeEach, onTestFinished } from 'vitest';
import { storeFor } from '../../tools/support/stores.ts';
import { createTables } from '../differential/tables.ts';
import {
  createDatabase,
  databaseForTest,
  realServers,
  type TestDatabase,
  type TestServer,
} from '../support/databases.ts';

export function closedAtEnd<Source extends { close(): Promise<void> }>(source: Source): Source {
  onTestFinished(() => source.close());
  return source;
}

export type Stage = ReturnType<typeof useStage>;

/** A stage on one server of each dialect, for `test.each`. */
export const useStages = () =>
  realServers
    .filter((server) => server === realServers.find(({ dialect }) => dialect === server.dialect))
    .map(useStage);

/** What a test works with: a database that it shares with the file's other tests, and a namespace of its own. */
function useStage(server: TestServer) {
  let database: TestDatabase;
  let namespace: string;
  beforeAll(async () => {
    database = await createDatabase(server);
    await database.sql(...createTables(server.dialect));
  });
  beforeEach(() => void (namespace = randomUUID()));
  afterAll(() => database.drop());

  const store = (options?: StoreOptions) => storeFor(database.url, options);
  const where = () => `WHERE namespace = '${namespace}' AND node >= 0`;
  return {
    name: server.name,
    server,
    get database() {
      return database;
    },
    get namespace() {
      return namespace;
    },
    store,
    open: async (options: Partial<SnowflakeOptions> = {}) =>
      closedAtEnd(await openSnowflake({ store: store(), namespace, ...options })),
    leases: () => database.sql(`SELECT * FROM ${database.workerTable} ${where()} ORDER BY node`),
    /** Makes the namespace's nodes look held by another process. */
    holdNodesFor: (ms: number) =>
      database.sql(
        `UPDATE ${database.workerTable} SET holder = 'other', reserved_until = ${Date.now() + ms} ${where()}`,
      ),
    /** A name for `leaseSchema` that no other test uses. On MySQL a schema is a database, and must exist. */
    newSchema: async () =>
      server.dialect === 'mysql' ? (await databaseForTest(server)).name : `s${randomUUID().slice(0, 8)}`,
  };
}
