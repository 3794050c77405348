import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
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

/** A server program and its temporary folder. */
export class Daemon {
  readonly folder = mkdtempSync(join(tmpdir(), 'snowlease-'));
  // The servers refuse to run as root, so root runs them as nobody.
  readonly #user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  #child: ChildProcess | undefined;

  constructor() {
    if (this.#user) chownSync(this.folder, this.#user.uid, this.#user.gid);
  }

  /** Runs a set-up program to its end. */
  prepare(program: string, args: string[]): void {
    execFileSync(program, args, { ...this.#user, cwd: this.folder, stdio: 'pipe' });
  }

  async start(program: string, args: string[], url: string): Promise<void> {
    const child = spawn(program, args, {
      ...this.#user,
      cwd: this.folder,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    let log = '';
    child.stderr.on('data', (chunk) => (log = `${log}${chunk}`.slice(-4000)));
    const killOnExit = () => child.kill('SIGKILL');
    process.on('exit', killOnExit);
    child.on('exit', () => process.off('exit', killOnExit));
    this.#child = child;
    await untilAnswering(url, () => (child.exitCode === null ? undefined : log));
  }

  async kill(signal: NodeJS.Signals): Promise<void> {
    const child = this.#child;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, 'exit');
  }

  async remove(signal: NodeJS.Signals): Promise<void> {
    await this.kill(signal);
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
