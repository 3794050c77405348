import { runSql, startPglite, startServer, withDatabase } from '@snowlease/test-servers';
import { storeFor } from '../support/stores.ts';

/** Runs `work` with stores on a new database: PostgreSQL, or PGlite where there is none. */
export async function withLeaseDatabase<Result>(
  work: (newStore: () => ReturnType<typeof storeFor>) => Promise<Result>,
) {
  const server = (await startServer('postgres')) ?? (await startPglite());
  const name = server.origin === 'embedded' ? undefined : `snowlease_bench_${process.pid}`;
  try {
    if (name) await runSql(server.url, `CREATE DATABASE ${name}`);
    return await work(() => storeFor(name ? withDatabase(server.url, name) : server.url));
  } finally {
    if (name) await runSql(server.url, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
    await server.stop();
  }
}
