// PGlite is loaded on demand, since every test file imports this package and few start one.
import type { Server } from './server.js';

/** The files of a new database. Starting from them takes half as long as making them. */
export async function emptyPgliteData(): Promise<Blob> {
  const { PGlite } = await import('@electric-sql/pglite');
  const db = await PGlite.create();
  return db.dumpDataDir('none').finally(() => db.close());
}

/** Embedded PostgreSQL, in memory, behind a loopback socket. Its connections take turns on one session. */
export async function startPglite(data?: Blob): Promise<Server> {
  const { PGlite } = await import('@electric-sql/pglite');
  const { PGLiteSocketServer } = await import('@electric-sql/pglite-socket');
  const db = await PGlite.create({ loadDataDir: data });
  const server = new PGLiteSocketServer({ db, host: '127.0.0.1', port: 0, maxConnections: 200 });
  await server.start();
  return {
    url: `postgres://postgres@${server.getServerConn()}/postgres`,
    origin: 'embedded',
    async stop() {
      await server.stop();
      await db.close();
    },
  };
}
