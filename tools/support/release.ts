import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type * as Core from '@snowlease/core';

/**
 * The commits whose stored data every later version must open, and whose processes it must work beside. The first
 * defines format 1 of leases and IDs. The second defines format 1 of what `install` and `reshard` store.
 */
export const RELEASES = ['4d42d2c', 'ebec380'] as const;
export type Release = (typeof RELEASES)[number];
export const LATEST_RELEASE = RELEASES.at(-1)!;

const PACKAGES = ['core', 'cli'] as const;

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
// Git, the linter and the type checker all skip this folder, and from it Node finds the command line's dependencies.
const CACHE = join(ROOT, 'packages', 'cli', 'node_modules', '.cache');

/** The path of a file that a release's package ships in `dist`. The first call builds the release. */
export function releasedFile(release: Release, name: (typeof PACKAGES)[number], file = 'index.js'): string {
  const folder = join(CACHE, `release-${release}`);
  if (!existsSync(folder)) build(release, folder);
  return join(folder, 'packages', name, 'dist', file);
}

/** A release's `@snowlease/core`, typed as the working tree's. */
export const importReleasedCore = (release: Release) =>
  import(pathToFileURL(releasedFile(release, 'core')).href) as Promise<typeof Core>;

function build(release: Release, destination: string): void {
  if (spawnSync('git', ['cat-file', '-e', release], { cwd: ROOT }).status !== 0) {
    throw new Error(
      `The released commit ${release} is not in ${ROOT}. ` +
        'Use a git clone with its history: in a shallow one, run "git fetch --unshallow".',
    );
  }
  mkdirSync(CACHE, { recursive: true });
  // Test files run at once, so each builds in a folder of its own, and the first to finish is kept.
  const folder = mkdtempSync(join(CACHE, 'building-'));
  try {
    const archive = join(folder, 'source.tar');
    const paths = ['tsconfig.base.json', ...PACKAGES.map((name) => `packages/${name}`)];
    execFileSync('git', ['archive', '--output', archive, release, ...paths], { cwd: ROOT });
    execFileSync('tar', ['-xf', archive], { cwd: folder });
    mkdirSync(join(folder, 'node_modules', '@snowlease'), { recursive: true });
    symlinkSync('../../packages/core', join(folder, 'node_modules', '@snowlease', 'core'));
    for (const name of PACKAGES) {
      // Its types were checked at release. Checking them against today's drivers could only fail the build.
      const args = ['-p', join(folder, 'packages', name), '--noCheck'];
      execFileSync(join(ROOT, 'node_modules', '.bin', 'tsc'), args, {
        stdio: ['ignore', 'inherit', 'inherit'],
      });
    }
    renameSync(folder, destination);
  } catch (error) {
    if (!existsSync(destination)) throw error;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
