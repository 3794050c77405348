import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { untilAnswering } from './sql.js';

/** Every installed program of a name: on the PATH, and where Debian puts servers. */
export function findPrograms(name: string): string[] {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : [];
  return [
    ...(process.env.PATH ?? '').split(delimiter),
    '/usr/sbin',
    ...versions.map((v) => join(debian, v, 'bin')),
  ]
    .map((folder) => join(folder, name))
    .filter((path) => existsSync(path));
}

const REMOVE_ALL = { recursive: true, force: true, maxRetries: 5 };
/** How long a killed server gets to end its own processes. */
const GRACE_MS = 200;

/** One listener serves every daemon, because Node warns of more than ten. */
const discardAtExit = new Set<() => void>();
process.on('exit', () => discardAtExit.forEach((discard) => discard()));

/** A server program and its temporary folder. Neither outlives this process's `exit` event. */
export class Daemon {
  readonly folder = mkdtempSync(join(tmpdir(), 'snowlease-'));
  // The servers refuse to run as root, so root runs them as nobody.
  readonly #user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  readonly #killSignal: NodeJS.Signals;
  #child: ChildProcess | undefined;

  constructor(killSignal: NodeJS.Signals = 'SIGKILL') {
    this.#killSignal = killSignal;
    if (this.#user) chownSync(this.folder, this.#user.uid, this.#user.gid);
    discardAtExit.add(this.#discard);
  }

  /** Of the program's latest start. */
  get pid(): number {
    return this.#child!.pid!;
  }

  get running(): boolean {
    return this.#child !== undefined && !hasEnded(this.#child);
  }

  /** Runs a set-up program to its end. */
  async prepare(program: string, args: string[]): Promise<void> {
    await promisify(execFile)(program, args, { ...this.#user, cwd: this.folder });
  }

  async start(
    program: string,
    args: string[],
    url: string,
    environment: NodeJS.ProcessEnv = {},
  ): Promise<void> {
    const child = spawn(program, args, {
      ...this.#user,
      cwd: this.folder,
      env: { ...process.env, ...environment },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    let log = '';
    child.stderr.on('data', (chunk) => (log = `${log}${chunk}`.slice(-4000)));
    this.#child = child;
    await untilAnswering(url, () => (hasEnded(child) ? log : undefined));
  }

  async kill(): Promise<void> {
    const child = this.#child;
    if (!child || hasEnded(child)) return;
    child.kill(this.#killSignal);
    // PostgreSQL starts a process to refuse each login that arrives while it stops, and waits for that process.
    // If the client says nothing, as behind a link that is held back, the wait is a whole minute.
    const timer = setInterval(() => killChildrenOf(child), GRACE_MS);
    await once(child, 'exit').finally(() => clearInterval(timer));
  }

  async remove(): Promise<void> {
    await this.kill();
    stopStateTransfer(this.folder);
    // Not in one blocking call, which would stop the timers of a fault run that is under way in this process.
    await rm(this.folder, REMOVE_ALL);
    discardAtExit.delete(this.#discard);
  }

  readonly #discard = () => {
    this.#child?.kill(this.#killSignal);
    stopStateTransfer(this.folder);
    rmSync(this.folder, REMOVE_ALL);
  };
}

/** A Galera member that is still joining has an rsync daemon, which would outlive it. */
function stopStateTransfer(folder: string): void {
  try {
    const pid = Number(readFileSync(join(folder, 'data', 'rsync_sst.pid'), 'utf8'));
    if (pid > 0) process.kill(pid, 'SIGKILL');
  } catch {
    // There is no such daemon.
  }
}

function killChildrenOf({ pid }: ChildProcess): void {
  // pkill reports a failure when there are none, which is as good.
  execFile('pkill', ['-KILL', '-P', `${pid}`], () => {});
}

function hasEnded(child: ChildProcess): boolean {
  return child.exitCode !== null || child.signalCode !== null;
}
