import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll } from 'vitest';
import { blocksIn, ROOT, sectionOf } from '../docs/blocks.ts';

/** What npm and pnpm tell a script about the checkout. With NODE_PATH, a missing dependency would be found there. */
const OF_THE_CHECKOUT =
  /^(NODE_PATH|GIT_(DIR|INDEX_FILE|WORK_TREE)|npm_(?!config_).*|npm_config_(local_prefix|call|package)|pnpm_config_verify_deps_before_run)$/i;

export const userEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OF_THE_CHECKOUT.test(name))),
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !folder.startsWith(ROOT))
    .join(delimiter),
  DATABASE_URL: undefined,
  NO_COLOR: '1',
  DO_NOT_TRACK: '1',
  PRISMA_DISABLE_TELEMETRY: '1',
  npm_config_audit: 'false',
  npm_config_prefer_offline: 'true',
  // By default npm waits five minutes for a request that has stalled before it tries again.
  npm_config_fetch_timeout: '30000',
  npm_config_fetch_retries: '4',
  npm_config_fetch_retry_mintimeout: '1000',
  npm_config_fetch_retry_maxtimeout: '5000',
};

export const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** Runs a program as a user would, and returns its output. If it fails, the error has the output. */
export async function run(cwd: string, [program, ...args]: string[], env = {}) {
  try {
    return (await promisify(execFile)(program!, args, { cwd, env: { ...userEnv, ...env } })).stdout;
  } catch (error) {
    const { message, stdout } = error as Error & { stdout: string };
    throw new Error(`${message}\n${stdout}`);
  }
}

/** A prefix for a command, which puts the repository's version of pnpm on the PATH. */
export const WITH_PNPM = [
  'npx',
  '-y',
  '-p',
  /pnpm@\S+/.exec(readJson(ROOT, 'package.json').scripts.pnpm)![0],
  '--',
];

/** The shell blocks of one section of docs/getting-started.md, as commands. */
export const documentedCommands = (title: string) =>
  blocksIn(sectionOf('getting-started.md', title), 'sh').map((block) => ['bash', '-ec', block]);

/** Paths outside the checkout, for a test file: a repository of the tracked files, and an empty project. */
export function useSandbox() {
  const folder = join(tmpdir(), `snowlease-install-${randomUUID()}`);
  const [clone, project] = [join(folder, 'snowlease'), join(folder, 'project')];
  afterAll(() => rm(folder, { recursive: true, force: true }));
  beforeAll(async () => {
    mkdirSync(project, { recursive: true });
    writeFileSync(join(project, 'package.json'), '{ "private": true }');

    const tracked = (await run(ROOT, ['git', 'ls-files', '-z'])).split('\0');
    for (const file of tracked.filter((each) => each && existsSync(join(ROOT, each)))) {
      cpSync(join(ROOT, file), join(clone, file));
    }
    const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false'];
    await run(clone, ['git', 'init']);
    await run(clone, ['git', 'add', '.']);
    await run(clone, ['git', ...settings.flatMap((each) => ['-c', each]), 'commit', '-m', 'Copy']);
  });
  return { clone, project };
}
