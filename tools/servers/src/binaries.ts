import { execFileSync } from 'node:child_process';
import { realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import getPort from 'get-port';
import { Daemon, findPrograms } from './daemon.js';
import { adminUrl, MAX_CONNECTIONS, PASSWORD, type Server, type ServerKind } from './server.js';

export interface LocalServer extends Server {
  /** Ends the server with no clean shutdown. Its data stays. */
  crash(): Promise<void>;
  restart(): Promise<void>;
}

/** Starts an installed server in a temporary folder, on loopback. Undefined if it is not installed. */
export async function startBinary(
  kind: ServerKind,
  extraArgs: string[] = [],
): Promise<LocalServer | undefined> {
  const program = findServer(kind);
  if (!program) return undefined;
  const port = await getPort({ host: '127.0.0.1' });
  const url = adminUrl(kind, '127.0.0.1', port);
  // SIGQUIT is PostgreSQL's crash. Unlike SIGKILL it also ends the backends.
  const daemon = new Daemon(kind === 'postgres' ? 'SIGQUIT' : 'SIGKILL');
  const stop = () => daemon.remove();
  try {
    const args =
      kind === 'postgres' ? initPostgres(daemon, program, port) : initMysql(daemon, program, port, kind);
    const restart = () => daemon.start(program, [...args, ...extraArgs], url);
    await restart();
    return { url, origin: 'binary', stop, restart, crash: () => daemon.kill() };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** The path of an installed server's program. */
export function findServer(kind: ServerKind): string | undefined {
  if (kind !== 'mysql') return findPrograms(kind === 'postgres' ? 'postgres' : 'mariadbd')[0];
  // MariaDB installs a mysqld too.
  return findPrograms('mysqld').find((path) => !execFileSync(path, ['--version']).includes('MariaDB'));
}

function initPostgres(daemon: Daemon, program: string, port: number): string[] {
  writeFileSync(join(daemon.folder, 'password'), PASSWORD);
  const initdb = join(dirname(realpathSync(program)), 'initdb');
  const access = ['--username=postgres', '--pwfile=password', '--auth=scram-sha-256'];
  daemon.prepare(initdb, ['-D', 'data', ...access, '--encoding=UTF8', '--locale=C', '--no-sync']);
  return ['-D', 'data', '-h', '127.0.0.1', '-p', `${port}`, '-k', daemon.folder, '-N', `${MAX_CONNECTIONS}`];
}

function initMysql(daemon: Daemon, program: string, port: number, kind: ServerKind): string[] {
  const base = ['--no-defaults', `--datadir=${join(daemon.folder, 'data')}`, `--tmpdir=${daemon.folder}`];
  if (kind === 'mysql') daemon.prepare(program, [...base, '--initialize-insecure']);
  else
    daemon.prepare('mariadb-install-db', [
      ...base,
      '--auth-root-authentication-method=normal',
      '--skip-test-db',
    ]);

  const initFile = join(daemon.folder, 'init.sql');
  const accounts = ['localhost', '127.0.0.1'].map((host) => `ALTER USER IF EXISTS 'root'@'${host}'`);
  writeFileSync(initFile, accounts.map((account) => `${account} IDENTIFIED BY '${PASSWORD}';\n`).join(''));
  return [
    ...base,
    `--init-file=${initFile}`,
    `--socket=${join(daemon.folder, 'socket')}`,
    '--bind-address=127.0.0.1',
    `--port=${port}`,
    `--max-connections=${MAX_CONNECTIONS}`,
    '--character-set-server=utf8mb4',
    ...(kind === 'mysql' ? ['--mysqlx=OFF', '--skip-log-bin'] : []),
  ];
}
