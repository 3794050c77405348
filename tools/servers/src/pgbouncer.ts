import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Daemon, findPrograms } from './daemon.js';
import { freePort } from './port.js';
import type { Server } from './server.js';

/** PgBouncer in transaction mode, in front of every database of a server. Undefined if it is not installed. */
export async function startPgBouncer(postgresUrl: string): Promise<Server | undefined> {
  const [program] = findPrograms('pgbouncer');
  if (!program) return undefined;
  const daemon = new Daemon();
  const target = new URL(postgresUrl);
  const port = await freePort();
  const credentials = [target.username, target.password].map((part) => `"${decodeURIComponent(part)}"`);
  writeFileSync(join(daemon.folder, 'users'), `${credentials.join(' ')}\n`);
  const settings = [
    '[databases]',
    `* = host=${target.hostname} port=${target.port || 5432}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = scram-sha-256',
    'auth_file = users',
    'pool_mode = transaction',
    'default_pool_size = 4',
    // Each transaction then gets another server connection, which exposes any reliance on session state.
    'server_round_robin = 1',
  ];
  writeFileSync(join(daemon.folder, 'pgbouncer.ini'), `${settings.join('\n')}\n`);

  const url = Object.assign(new URL(postgresUrl), { host: `127.0.0.1:${port}` }).href;
  await daemon.start(program, ['pgbouncer.ini'], url);
  return { url, origin: 'binary', stop: () => daemon.remove() };
}
