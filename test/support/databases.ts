import { existsSync, openAsBlob } from 'node:fs';
import {
  findServer,
  runSql,
  scratchDatabase,
  scratchSqlite,
  startPglite,
  type ServerKind,
} from '@snowlease/test-servers';
import { inject, onTestFinished } from 'vitest';

const urls = inject('serverUrls');

export interface TestServer<Dialect = 'postgres' | 'mysql'> {
  name: string;
  dialect: Dialect;
  url: string;
}

/** Every server in this run, PGlite too. For `describe.each(servers)('on $name', …)`. */
export const servers: TestServer[] = ['postgres', 'mysql', 'mariadb', 'pglite']
  .filter((name) => name in urls)
  .map((name) => ({ name, dialect: name.startsWith('m') ? 'mysql' : 'postgres', url: urls[name]! }));

/** For tests that need users, or sessions that run at once. PGlite has neither. */
export const realServers = servers.filter(({ name }) => name !== 'pglite');

/**
 * Whether a test can start its own server of this kind: the kind is in this run, and its program is installed.
 * Under `SNOWLEASE_TEST_REQUIRE=all`, the global setup has already failed the run if one is missing.
 */
export const canStart = (kind: string) =>
  realServers.some(({ name }) => name === kind) && findServer(kind as ServerKind) !== undefined;

export type AnyServer = TestServer<'postgres' | 'mysql' | 'sqlite'>;

/** SQLite, if it is in this run. It is apart from `servers`, since it has no users, schemas or stored code. */
export const sqlite: AnyServer[] = urls.sqlite ? [{ name: 'sqlite', dialect: 'sqlite', url: '' }] : [];

export const pgBouncerUrl = urls.pgbouncer;

export type TestDatabase<Server extends AnyServer = TestServer> = Awaited<
  ReturnType<typeof createDatabase<Server>>
>;

/** An empty database. `sql` reads every BIGINT as a string, and returns the rows of its last statement. */
export async function createDatabase<Server extends AnyServer>(server: Server) {
  const { name, url, drop } = await (server.name === 'pglite'
    ? embeddedDatabase()
    : server.name === 'sqlite'
      ? scratchSqlite()
      : scratchDatabase(server.url, 'test'));
  const leaseTable = (table: string) => (server.dialect === 'postgres' ? `snowlease.${table}` : table);
  return {
    name,
    url,
    dialect: server.dialect as Server['dialect'],
    workerTable: leaseTable('snowlease_worker'),
    namespaceTable: leaseTable('snowlease_namespace'),
    sql: (...statements: string[]) => runSql(url, ...statements) as Promise<Record<string, string>[]>,
    drop,
  };
}

async function embeddedDatabase() {
  // The installation tests fall back on PGlite even when it was left out of the run.
  const data = inject('pgliteData');
  const pglite = await startPglite(existsSync(data) ? await openAsBlob(data) : undefined);
  return { name: 'postgres', url: pglite.url, drop: () => pglite.stop() };
}

/** An empty database that is dropped when the current test ends. */
export async function databaseForTest<Server extends AnyServer>(server: Server) {
  const database = await createDatabase(server);
  onTestFinished(() => database.drop());
  return database;
}
