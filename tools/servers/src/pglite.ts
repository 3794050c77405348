import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import type { Server } from './server.js';

/** Embedded PostgreSQL, in memory, behind a loopback socket. Its connections take turns on one session. */
export async function startPglite(): Promise<Server> {
  const db = await PGlite.create();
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
