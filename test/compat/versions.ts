import { createRequire } from 'node:module';
import { releasedFile, RELEASES } from '../../tools/support/release.ts';

/** One version of core, typed as the working tree's. */
export interface Version {
  readonly name: string;
  readonly core: typeof import('@snowlease/core');
  /** For other processes. */
  readonly corePath: string;
}

const require = createRequire(import.meta.url);
const load = (name: string, corePath: string): Version => ({ name, core: require(corePath), corePath });

export const releases = RELEASES.map((commit) => load(`commit ${commit}`, releasedFile(commit, 'core')));

export const current = load('the working tree', require.resolve('@snowlease/core'));
