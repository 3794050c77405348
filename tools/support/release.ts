import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type * as Core from '@snowlease/core';

/** The commit whose programs and stored data (format 1) every later version must accept. */
export const RELEASE = '4d42d2c81faa605a65aa05f47e69e1d092c7d80a';

const PACKAGES = ['core', 'cli', 'knex', 'prisma', 'typeorm'] as const;
export type PackageName = (typeof PACKAGES)[number];

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
// Git, the linter and the type checker all skip this folder, and from it Node finds the drivers and the ORMs.
const CACHE = join(ROOT, 'tools', 'node_modules', '.cache');
const BUILT = join(CACHE, `release-${RELEASE.slice(0, 7)}`);

/** The path of a file that the release's package ships in `dist`. The first call builds the release. */
export function releasedFile(name: PackageName, file = 'index.js'): string {
  if (!existsSync(BUILT)) build();
  return join(BUILT, 'packages', name, 'dist', file);
}

/** The URL of the release's `@snowlease/core`, for a child process to import. */
export const releasedCoreUrl = () => pathToFileURL(releasedFile('core')).href;

/** The release's `@snowlease/core`. It is typed as the working tree's, which has everything that it has. */
export const importReleasedCore = () => import(releasedCoreUrl()) as Promise<typeof Core>;

function build(): void {
  if (spawnSync('git', ['cat-file', '-e', RELEASE], { cwd: ROOT }).status !== 0) {
    throw new Error(
      `The released commit ${RELEASE} is not in ${ROOT}. ` +
        'Use a git clone with its history: in a shallow one, run "git fetch --unshallow".',
    );
  }
  mkdirSync(CACHE, { recursive: true });
  // Test files run at once, so each builds in a folder of its own, and the first to finish is kept.
  const folder = mkdtempSync(join(CACHE, 'building-'));
  try {
    const archive = join(folder, 'source.tar');
    const paths = ['tsconfig.base.json', ...PACKAGES.map((name) => `packages/${name}`)];
    execFileSync('git', ['archive', '--output', archive, RELEASE, ...paths], { cwd: ROOT });
    execFileSync('tar', ['-xf', archive], { cwd: folder });
    mkdirSync(join(folder, 'node_modules', '@snowlease'), { recursive: true });
    symlinkSync('../../packages/core', join(folder, 'node_modules', '@snowlease', 'core'));
    for (const name of PACKAGES) {
      // Its types were checked at release. Checking them against today's ORMs could only fail the build.
      const args = ['-p', join(folder, 'packages', name), '--noCheck'];
      execFileSync(join(ROOT, 'node_modules', '.bin', 'tsc'), args, {
        stdio: ['ignore', 'inherit', 'inherit'],
      });
    }
    // The Lab's page is not built, but `snowlease lab` needs its folder to serve the leases.
    mkdirSync(join(folder, 'packages', 'cli', 'dist', 'site'));
    renameSync(folder, BUILT);
  } catch (error) {
    if (!existsSync(BUILT)) throw error;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
