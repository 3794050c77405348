import { scratchDatabase, startPglite, startServer } from '@snowlease/test-servers';
import { storeFor } from '../support/stores.ts';

/** Runs `work` with stores on a new database, and its URL: PostgreSQL, or PGlite where there is none. */
export async function withLeaseDatabase<Result>(
  work: (newStore: () => ReturnType<typeof storeFor>, url: string) => Promise<Result>,
) {
  const server = (await startServer('postgres')) ?? (await startPglite());
  try {
    if (server.origin === 'embedded') return await work(() => storeFor(server.url), server.url);
    const { url, drop } = await scratchDatabase(server.url, 'bench');
    return await work(() => storeFor(url), url).finally(drop);
  } finally {
    await server.stop();
  }
}
