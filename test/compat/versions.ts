import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { releasedFile } from '../../tools/support/release.ts';

/** One version of the packages, typed as the working tree's, and the copy of TypeORM that its adapter loads. */
export interface Version {
  readonly name: string;
  readonly core: typeof import('@snowlease/core');
  readonly kit: typeof import('@snowlease/core/adapter');
  readonly knexAdapter: typeof import('@snowlease/knex');
  readonly prismaAdapter: typeof import('@snowlease/prisma');
  readonly typeormAdapter: typeof import('@snowlease/typeorm');
  readonly typeorm: typeof import('typeorm');
  /** Paths, for other threads and processes. */
  readonly corePath: string;
  readonly cliPath: string;
}

const require = createRequire(import.meta.url);

function load(name: string, pathOf: (entry: string) => string, cliPath: string): Version {
  return {
    name,
    core: require(pathOf('core')),
    kit: require(pathOf('core/adapter')),
    knexAdapter: require(pathOf('knex')),
    prismaAdapter: require(pathOf('prisma')),
    typeormAdapter: require(pathOf('typeorm')),
    typeorm: createRequire(pathOf('typeorm'))('typeorm'),
    corePath: pathOf('core'),
    cliPath,
  };
}

export const ENTRY_POINTS = ['core', 'core/adapter', 'knex', 'prisma', 'typeorm'];

export const releasedEntry = (entry: string) =>
  entry === 'core/adapter' ? releasedFile('core', 'adapter/index.js') : releasedFile(entry as 'core');

export const released = load('the release', releasedEntry, releasedFile('cli', 'main.js'));

export const current = load(
  'the working tree',
  (entry) => require.resolve(`@snowlease/${entry}`),
  fileURLToPath(new URL('../../packages/cli/dist/main.js', import.meta.url)),
);
