import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeId } from '@snowlease/core';
import { publint } from 'publint';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT } from '../docs/blocks.ts';
import { A } from '../support/ids.ts';
import { compileApp, LIBRARIES, TYPESCRIPT_7, USERS_OWN } from './app.ts';
import { installedCases } from './cases.ts';
import { gettingStarted } from './getting-started.ts';
import { documentedCommands, readJson, run, useSandbox } from './shell.ts';

const PACKAGES = [...LIBRARIES, 'cli'];
const { version } = readJson(ROOT, 'packages/core/package.json');
const { clone, project } = useSandbox();
const tarball = (name: string) => join(clone, `tarballs/snowlease-${name}-${version}.tgz`);
const installed = (name: string) => join(project, 'node_modules/@snowlease', name);
let output: string;

beforeAll(async () => {
  const [pack, install] = documentedCommands('From tarballs');
  await run(project, pack!, { SNOWLEASE: clone });
  // Prisma's install scripts would download an engine.
  await run(project, ['npm', 'install', '--ignore-scripts', ...USERS_OWN, 'typescript@5.9']);
  output = await run(project, install!, { SNOWLEASE: clone });
}, 600_000);

describe('the tarballs', () => {
  test('are the eight packages, and git ignores them', async () => {
    const files = readdirSync(join(clone, 'tarballs')).map((name) => join(clone, 'tarballs', name));
    expect(files.sort()).toEqual(PACKAGES.map(tarball).sort());
    expect(await run(clone, ['git', 'status', '--porcelain', 'tarballs'])).toBe('');
  });

  test.each(PACKAGES)('%s holds its build, its README and the licence, and nothing else', (name) => {
    const files = readdirSync(installed(name)).filter((file) => file !== 'node_modules');
    expect(files.sort()).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);
    expect(readFileSync(join(installed(name), 'LICENSE'))).toEqual(readFileSync(join(ROOT, 'LICENSE')));
  });

  test.each([
    ['core', []],
    ['typeorm', ['@snowlease/core', 'typeorm']],
    ['prisma', ['@prisma/generator-helper', '@snowlease/core']],
    ['drizzle', ['@snowlease/core', 'drizzle-orm']],
    ['kysely', ['@snowlease/core', 'kysely']],
    ['knex', ['@snowlease/core', 'knex']],
    ['nestjs', ['@nestjs/common', '@nestjs/core', '@snowlease/core']],
  ])('%s needs only %j', (name, needed) => {
    const { dependencies, peerDependencies, peerDependenciesMeta } = readJson(
      installed(name),
      'package.json',
    );
    const names = Object.keys({ ...dependencies, ...peerDependencies });
    expect(names.filter((each) => !peerDependenciesMeta?.[each]?.optional).sort()).toEqual(needed);
  });

  test.each(PACKAGES)('the README of %s links to no file that the package lacks', (name) => {
    expect(readFileSync(join(installed(name), 'README.md'), 'utf8')).not.toMatch(/\]\((?!https:|#)/);
  });

  test.each(PACKAGES)('publint has nothing to say about %s', async (name) => {
    const pack = { tarball: new Uint8Array(readFileSync(tarball(name))).buffer };
    expect((await publint({ pack })).messages).toEqual([]);
  });

  test.each(LIBRARIES)('Are The Types Wrong finds no problem in %s', async (name) => {
    const attw = [join(ROOT, 'test/node_modules/.bin/attw')];
    expect(await run(project, [...attw, '--format', 'ascii', '--', tarball(name)])).toContain(
      'No problems found',
    );
  });
});

describe('Getting started', () => {
  gettingStarted(clone);
});

describe('installed by npm from tarballs', () => {
  test('the snowlease command decodes an ID', () => {
    expect(output).toContain(decodeId(A).datetime);
  });

  installedCases(project);

  test.each([
    ['esm', { module: 'node16' }],
    ['esm', { module: 'esnext', moduleResolution: 'bundler' }],
    ['cjs', { module: 'node20' }],
    ['cjs', { module: 'commonjs', moduleResolution: 'bundler' }],
  ] as const)('TypeScript 7 accepts %s with %j', async (format, settings) => {
    await expect(compileApp(project, format, { ...settings, noEmit: true })).resolves.toBeDefined();
  });

  // Nest 12 itself is an ES module, which this setting cannot require.
  test('TypeScript 7 accepts cjs with node16', async () => {
    const settings = { module: 'node16', noEmit: true };
    await expect(
      compileApp(project, 'cjs', settings, TYPESCRIPT_7, ['with-nestjs.ts']),
    ).resolves.toBeDefined();
  });

  test.each([{ module: 'nodenext' }, { module: 'commonjs', moduleResolution: 'node10' }])(
    'TypeScript 5.9 accepts cjs with %j',
    async (settings) => {
      const tsc = join(project, 'node_modules/typescript/bin/tsc');
      await expect(compileApp(project, 'cjs', { ...settings, noEmit: true }, tsc)).resolves.toBeDefined();
    },
  );
});
