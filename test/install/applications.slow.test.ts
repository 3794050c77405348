// Whole applications, outside the repository, on the packed packages and their frameworks' own tools.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSqlite } from '@snowlease/test-servers';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ROOT } from '../docs/blocks.ts';
import { databaseForTest, servers, sqlite } from '../support/databases.ts';
import { LIBRARIES, TYPESCRIPT_7 } from './app.ts';
import { readJson, run } from './shell.ts';

const sandbox = mkdtempSync(join(tmpdir(), 'snowlease-applications-'));
const tarballs = new Map<string, string>();

beforeAll(async () => {
  for (const name of LIBRARIES) {
    // As they are built already. A new build would rewrite files that other tests are reading.
    const pack = ['npm', 'pack', '--ignore-scripts', '--silent', '--pack-destination', sandbox];
    tarballs.set(name, join(sandbox, (await run(join(ROOT, 'packages', name), pack)).trim()));
  }
});
afterAll(() => rm(sandbox, { recursive: true, force: true }));

async function install(application: string, version: string, ours: string[], others: string[]) {
  const project = join(sandbox, `${application}-${version}`);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  cpSync(join(import.meta.dirname, 'applications', application), project, { recursive: true });
  // The scripts would download Prisma's engine, and compile SQLite once more.
  await run(project, [
    'npm',
    'install',
    '--ignore-scripts',
    '@types/node@20',
    ...ours.map((name) => tarballs.get(name)!),
    ...others,
  ]);
  return project;
}

describe.each(sqlite)('a CommonJS Nest application on SQLite', () => {
  async function installNest(version: string, ours: string[], others: string[]) {
    const nest = ['common', 'core', 'platform-express', 'swagger', 'terminus', 'testing', 'typeorm'];
    const driver = `better-sqlite3@${readJson(ROOT, 'test/node_modules/better-sqlite3/package.json').version}`;
    const project = await install(
      'nest',
      version,
      ['core', 'nestjs', 'typeorm', ...ours],
      [
        ...nest.map((name) => `@nestjs/${name}@${version}`),
        ...'class-transformer class-validator reflect-metadata rxjs supertest @types/jest@30 @types/supertest typescript@5.9'.split(
          ' ',
        ),
        driver,
        ...others,
      ],
    );
    cpSync(buildSqlite(), join(project, 'node_modules/better-sqlite3/build/Release/better_sqlite3.node'));
    return project;
  }

  test(
    'Nest 11 compiles, and passes its tests under the stock Jest set-up',
    { timeout: 600_000 },
    async () => {
      const project = await installNest(
        '11',
        ['knex', 'prisma'],
        ['typeorm@0.3', 'knex@3', '@prisma/client@7', 'jest@30', 'ts-jest@29'],
      );
      await run(project, ['npx', 'tsc', '--noEmit']);
      const report = JSON.parse(await run(project, ['npx', 'jest', '--json', '--runInBand', '--forceExit']));
      expect(report).toMatchObject({ success: true, numPassedTests: 13 });
    },
  );

  // Nest 12 is ES modules alone, which Jest cannot require on Node 20.
  test('Nest 12 compiles, and passes the same tests under Vitest', { timeout: 600_000 }, async () => {
    const project = await installNest('12', [], ['typeorm@1']);
    await rm(join(project, 'src/packages.spec.ts'));
    await run(project, ['npx', 'tsc']);
    const vitest = [
      join(ROOT, 'node_modules/.bin/vitest'),
      'run',
      '--globals',
      '--root',
      'dist',
      '--reporter',
      'json',
    ];
    expect(JSON.parse(await run(project, vitest))).toMatchObject({ success: true, numPassedTests: 7 });
  });
});

const postgres = servers.filter(({ dialect }) => dialect === 'postgres').slice(0, 1);

describe.each(postgres.length > 0 ? ['6.19', '7'] : [])(
  'a Prisma %s application in string mode',
  (version) => {
    let project: string;
    beforeAll(async () => {
      const prisma = ['prisma', '@prisma/client', '@prisma/adapter-pg'].map((name) => `${name}@${version}`);
      project = await install(
        'prisma',
        version,
        ['core', 'prisma'],
        [...prisma, 'jsonwebtoken', '@types/jsonwebtoken', 'zod'],
      );
    }, 600_000);

    test.each([
      ['prisma-client-js', '', '@prisma/client'],
      [
        'prisma-client',
        'output = "./generated"\nmoduleFormat = "cjs"\nimportFileExtension = "js"',
        './generated/client.js',
      ],
    ])(
      "with %s, the ownership check compares a JWT's subject with a row's ID",
      async (provider, settings, client) => {
        const [engine, url] =
          version === '7' ? ['', ''] : ['engineType = "client"', 'url = env("DATABASE_URL")'];
        const blocks = `generator client {\nprovider = "${provider}"\n${settings}\n${engine}\n}
      generator ids {\nprovider = "snowlease-prisma"\n}
      datasource db {\nprovider = "postgresql"\n${url}\n}\n`;
        const compilerOptions = {
          strict: true,
          skipLibCheck: true,
          module: 'nodenext',
          types: ['node'],
          rootDir: '.',
          outDir: 'dist',
        };
        writeFileSync(
          join(project, 'schema.prisma'),
          blocks + readFileSync(join(project, 'models.prisma'), 'utf8'),
        );
        writeFileSync(join(project, 'client.ts'), `export * from '${client}';\n`);
        writeFileSync(
          join(project, 'tsconfig.json'),
          JSON.stringify({ compilerOptions, files: ['blog.ts'] }),
        );
        await run(project, ['npx', 'prisma', 'generate'], {
          PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
          CHECKPOINT_DISABLE: '1',
        });
        await run(project, [process.execPath, TYPESCRIPT_7]);

        const database = await databaseForTest(postgres[0]!);
        await database.sql(
          'CREATE TABLE "User" (id BIGINT PRIMARY KEY, email TEXT NOT NULL UNIQUE)',
          'CREATE TABLE "Article" (id BIGINT PRIMARY KEY, title TEXT NOT NULL, "authorId" BIGINT NOT NULL REFERENCES "User")',
        );
        const answers = JSON.parse(
          await run(project, [process.execPath, 'dist/blog.js'], { DATABASE_URL: database.url }),
        );
        const [stored] = await database.sql('SELECT * FROM "Article"');
        expect(stored).toMatchObject({ title: 'Final' });
        expect(answers).toEqual([{ status: 403 }, { status: 200, body: stored }]);
      },
    );
  },
);
