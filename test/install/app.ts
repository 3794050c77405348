// A user's application: the example in each installed README, as ES modules and as CommonJS.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { blocksIn, ROOT } from '../docs/blocks.ts';
import { readJson, run, userEnv } from './shell.ts';

export const LIBRARIES = ['core', 'typeorm', 'prisma', 'drizzle', 'kysely', 'knex', 'nestjs'];
export const TYPESCRIPT_7 = join(ROOT, 'node_modules/typescript/bin/tsc');
export type Format = 'esm' | 'cjs';

const { devDependencies: versions } = readJson(ROOT, 'test/package.json');

/** What the user brings, in the ranges that the other tests use. */
export const USERS_OWN = [
  ...[
    'typeorm',
    'knex',
    'drizzle-orm',
    'kysely',
    'prisma',
    '@prisma/client',
    '@prisma/adapter-pg',
    'pg',
    '@types/pg',
    '@nestjs/common',
    '@nestjs/core',
    'reflect-metadata',
    'rxjs',
  ].map((name) => `${name}@${versions[name]}`),
  '@types/node@20',
];

/** Fails to compile if the types are missing or have become `any`. */
const TYPE_PROBE = `
import { parseId } from '@snowlease/core';
import * as adapter from '@snowlease/core/adapter';
import { snowflake } from '@snowlease/prisma';
// @ts-expect-error
export const id: string = parseId('1');
// @ts-expect-error
adapter.missing;
// @ts-expect-error
snowflake({ reservationMs: 'long' });
`;

export async function writeApp(project: string, format: Format) {
  const folder = join(project, format);
  const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
  const example = (name: string, language: string) =>
    blocksIn(readFileSync(join(project, 'node_modules/@snowlease', name, 'README.md'), 'utf8'), language)[0]!;

  mkdirSync(folder);
  write('package.json', JSON.stringify({ type: format === 'esm' ? 'module' : 'commonjs' }));
  write('probe.ts', TYPE_PROBE);
  for (const name of LIBRARIES) write(`with-${name}.ts`, withoutTopLevelAwait(example(name, 'ts')));
  write(
    'schema.prisma',
    `generator client {
       provider            = "prisma-client"
       output              = "./generated/prisma"
       moduleFormat        = "${format}"
       importFileExtension = "js"
     }
     datasource db {
       provider = "postgresql"
     }
     ${example('prisma', 'prisma')}`,
  );
  await run(folder, [process.execPath, join(ROOT, 'scripts/prisma-generate.mjs'), 'schema.prisma'], {
    PATH: `${join(project, 'node_modules/.bin')}${delimiter}${userEnv.PATH}`,
  });
}

function withoutTopLevelAwait(code: string) {
  const imports = /^import [^;]*;\n/gm;
  return `${code.match(imports)!.join('')}void (async () => {\n${code.replace(imports, '')}})();\n`;
}

/** Compiles with the decorator settings of a NestJS project, and returns the folder of the output. */
export async function compileApp(
  project: string,
  format: Format,
  settings: object,
  tsc = TYPESCRIPT_7,
  exclude: string[] = [],
) {
  const outDir = join(project, format, 'dist');
  const compilerOptions = {
    target: 'es2023',
    types: ['node'],
    strict: true,
    skipLibCheck: true,
    esModuleInterop: true,
    experimentalDecorators: true,
    emitDecoratorMetadata: true,
    rootDir: '.',
    outDir,
    ...settings,
  };
  writeFileSync(
    join(project, format, 'tsconfig.json'),
    JSON.stringify({ compilerOptions, exclude: ['dist', ...exclude] }),
  );
  await run(join(project, format), [process.execPath, tsc]);
  return outDir;
}
