import { startBinary } from './binaries.js';
import { startContainer } from './containers.js';
import type { Server, ServerKind } from './server.js';

export { startAddress, type Address } from './address.js';
export { findServer, startBinary, type BinaryOptions, type LocalServer } from './binaries.js';
export { findGalera, startGalera, type GaleraMember } from './galera.js';
export { startPgBouncer } from './pgbouncer.js';
export { emptyPgliteData, startPglite } from './pglite.js';
export { freePort } from './port.js';
export { startReplicated, type Replicated } from './replicated.js';
export type { Server, ServerKind } from './server.js';
export { runSql, scratchDatabase, withDatabase, type Row } from './sql.js';
export { buildSqlite, openSqlite, scratchSqlite } from './sqlite.js';

export function urlVariable(kind: ServerKind): string {
  return `SNOWLEASE_TEST_${kind.toUpperCase()}_URL`;
}

/** A server from Testcontainers, else from the environment, else from installed binaries, which get `args`. */
export async function startServer(kind: ServerKind, args: string[] = []): Promise<Server | undefined> {
  return (await startContainer(kind)) ?? fromEnvironment(kind) ?? (await startBinary(kind, args));
}

function fromEnvironment(kind: ServerKind): Server | undefined {
  const url = process.env[urlVariable(kind)]?.trim();
  return url ? { url, origin: 'environment', stop: () => Promise.resolve() } : undefined;
}
