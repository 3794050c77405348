import { execFileSync } from 'node:child_process';
import { realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Daemon, findPrograms } from './daemon.js';
import { freePort } from './port.js';
import { adminUrl, MAX_CONNECTIONS, PASSWORD, type Server, type ServerKind } from './server.js';

export interface LocalServer extends Server {
  /** Ends the server with no clean shutdown. Its data stays. */
  crash(): Promise<void>;
  /** Starts it again after `crash`. `moreArgs` apply to this start alone. */
  restart(moreArgs?: string[]): Promise<void>;
  /** The process ID of its latest start. */
  pid(): number;
  isRunning(): boolean;
}

export interface BinaryOptions {
  /** Added to the server's environment, as for libfaketime. */
  environment?: NodeJS.ProcessEnv;
  /** PostgreSQL only: start as a standby, from a base backup of the server at this URL. */
  standbyOf?: string;
}

/** Starts an installed server in a temporary folder, on loopback. Undefined if it is not installed. */
export async function startBinary(
  kind: ServerKind,
  extraArgs: string[] = [],
  { environment, standbyOf }: BinaryOptions = {},
): Promise<LocalServer | undefined> {
  const program = findServer(kind);
  if (!program) return undefined;
  const port = await freePort();
  const url = adminUrl(kind, '127.0.0.1', port);
  // SIGQUIT is PostgreSQL's crash. Unlike SIGKILL it also ends the backends.
  const daemon = new Daemon(kind === 'postgres' ? 'SIGQUIT' : 'SIGKILL');
  const stop = () => daemon.remove();
  try {
    const args =
      kind === 'postgres'
        ? await initPostgres(daemon, program, port, standbyOf)
        : await initMysql(daemon, program, port, kind);
    const restart = (moreArgs: string[] = []) =>
      daemon.start(program, [...args, ...extraArgs, ...moreArgs], url, environment);
    await restart();
    return {
      url,
      origin: 'binary',
      stop,
      restart,
      crash: () => daemon.kill(),
      pid: () => daemon.pid,
      isRunning: () => daemon.running,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** The path of an installed server's program. */
export function findServer(kind: ServerKind): string | undefined {
  if (kind !== 'mysql') return findPrograms(kind === 'postgres' ? 'postgres' : 'mariadbd')[0];
  // Skip the mysqld that MariaDB installs.
  return findPrograms('mysqld').find((path) => !execFileSync(path, ['--version']).includes('MariaDB'));
}

async function initPostgres(daemon: Daemon, program: string, port: number, standbyOf: string | undefined) {
  const makeData = (tool: string, args: string[]) =>
    daemon.prepare(join(dirname(realpathSync(program)), tool), ['-D', 'data', '--no-sync', ...args]);
  if (standbyOf) {
    await makeData('pg_basebackup', [`--dbname=${standbyOf}`, '--checkpoint=fast', '--write-recovery-conf']);
  } else {
    writeFileSync(join(daemon.folder, 'password'), PASSWORD);
    const access = ['--username=postgres', '--pwfile=password', '--auth=scram-sha-256'];
    await makeData('initdb', [...access, '--encoding=UTF8', '--locale=C']);
  }
  return ['-D', 'data', '-h', '127.0.0.1', '-p', `${port}`, '-k', daemon.folder, '-N', `${MAX_CONNECTIONS}`];
}

async function initMysql(daemon: Daemon, program: string, port: number, kind: ServerKind) {
  const base = ['--no-defaults', `--datadir=${join(daemon.folder, 'data')}`, `--tmpdir=${daemon.folder}`];
  if (kind === 'mysql') await daemon.prepare(program, [...base, '--initialize-insecure']);
  else
    await daemon.prepare('mariadb-install-db', [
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
