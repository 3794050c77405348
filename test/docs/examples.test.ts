import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { emitModels } from '../../tools/support/prisma-8.ts';
import { blocksIn, GENERATED, ROOT, sectionOf } from './blocks.ts';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const filesIn = (folder: string, recursive = false) =>
  readdirSync(join(ROOT, folder), { recursive, encoding: 'utf8' }).map((name) => `${folder}/${name}`);
const readmes = ['packages', 'examples']
  .flatMap((folder) => filesIn(folder))
  .map((folder) => `${folder}/README.md`);
const pages = ['README.md', ...filesIn('docs'), ...readmes].filter(
  (path) => path.endsWith('.md') && existsSync(join(ROOT, path)),
);

/** What an example in JSDoc may use without saying where it is from. */
const CONTEXT = {
  pg: "import pg from 'pg';",
  knex: "import knex from 'knex';",
  workerData: "import { workerData } from 'node:worker_threads';",
  PrismaClient: "import { PrismaClient } from './generated/prisma/client.js';",
  adapter: "declare const adapter: import('@prisma/adapter-pg').PrismaPg;",
  pool: "declare const pool: import('pg').Pool;",
  mysqlPool: "declare const mysqlPool: import('mysql2').Pool;",
  createTestIds: "import { createTestIds } from '@snowlease/core/testing';",
  IsSnowflakeId: "import { IsSnowflakeId } from '@snowlease/nestjs/class-validator';",
  ApiIdProperty: "import { ApiIdProperty } from '@snowlease/nestjs/swagger';",
  IsPublicId: "import { IsPublicId } from '@snowlease/nestjs/class-validator';",
  ApiPublicIdProperty: "import { ApiPublicIdProperty } from '@snowlease/nestjs/swagger';",
  store: "declare const store: import('@snowlease/core').LeaseStore;",
  id: 'declare const id: string;',
  kysely: "declare const kysely: import('kysely').Kysely<unknown>;",
  db: "declare const db: import('knex').Knex;",
};

function importsOf(specifier: string, index: string) {
  const lists = [...read(index).matchAll(/^export (type )?\{([^}]*)\}/gm)];
  const names = lists.flatMap(([, type = '', list]) =>
    list!.match(/\w[\w ]*\w/g)!.map((name) => type + name),
  );
  return Object.fromEntries(
    names.map((name) => [name.replace('type ', ''), `import { ${name} } from '${specifier}';`]),
  );
}

/** The code, after the imports and declarations that it leaves out. `name` is the package that it is about. */
function withContext(name: string, code: string): string {
  const context: Record<string, string> = {
    ...CONTEXT,
    ...importsOf('@snowlease/core', 'packages/core/src/index.ts'),
    ...importsOf('@snowlease/core/adapter', 'packages/core/src/adapter/index.ts'),
    ...importsOf('@snowlease/core/inspect', 'packages/core/src/inspect/index.ts'),
    ...importsOf(`@snowlease/${name}`, `packages/${name}/src/index.ts`),
  };
  const isDeclared = (each: string) => new RegExp(`(const|import) ([{[][^}\\]]*)?\\b${each}\\b`).test(code);
  const needed = Object.keys(context).filter(
    (each) => new RegExp(`\\b${each}\\b`).test(code) && !isDeclared(each),
  );
  return [...needed.map((each) => context[each]), code].join('\n');
}

function jsdocExamples(name: string): [string, string][] {
  const sources = filesIn(`packages/${name}/src`, true).filter((path) => path.endsWith('.ts'));
  return sources.flatMap((path) =>
    [...read(path).matchAll(/@example\n([^]*?)\*\//g)].map(([, body]): [string, string] => [
      path,
      withContext(name, body!.replace(/^ *\* ?/gm, '')),
    ]),
  );
}

const LIBRARIES = ['core', 'typeorm', 'prisma', 'drizzle', 'kysely', 'knex', 'nestjs'];
const examples = [
  ...pages.flatMap((page) => blocksIn(read(page), 'ts').map((code): [string, string] => [page, code])),
  ...LIBRARIES.flatMap(jsdocExamples),
];

test('every TypeScript example in the docs and in JSDoc compiles', async () => {
  const folder = join(GENERATED, 'compile');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [index, [origin, code]] of examples.entries()) {
    const client = code.includes('$extends(snowflake(') ? '../prisma/' : '../postgresql-strings/';
    const module = `${code.replaceAll('./generated/prisma/', client)}\nexport {};\n`;
    writeFileSync(join(folder, `${origin.replaceAll('/', '_')}_${index}.ts`), module);
  }
  const [prisma8] = blocksIn(sectionOf('getting-started.md', 'Prisma 8'), 'prisma');
  const { contractJson, contractDts } = await emitModels(prisma8!.slice(prisma8!.indexOf('model ')));
  writeFileSync(join(folder, 'contract.json'), contractJson);
  writeFileSync(join(folder, 'contract.d.ts'), contractDts);
  const compilerOptions = {
    noEmit: true,
    rootDir: '..',
    declaration: false,
    noUnusedLocals: false,
    experimentalDecorators: true,
  };
  const config = {
    extends: relative(folder, join(ROOT, 'tsconfig.base.json')),
    compilerOptions,
    include: ['.'],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));

  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, '-p', folder], { encoding: 'utf8' });
  expect({ status, output: stdout + stderr }).toEqual({ status: 0, output: '' });
  expect(examples.length).toBeGreaterThan(40);
});

test.each(pages)('every relative link in %s leads to a file and a heading', (page) => {
  const anchorsOf = (path) =>
    (read(path).match(/^#+ .*/gm) ?? []).map((line) =>
      line
        .replace(/^#+ |[^\w -]/g, '')
        .replaceAll(' ', '-')
        .toLowerCase(),
    );
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(
    ([, file, anchor]) => {
      const path = file ? join(dirname(page), file) : page;
      return !existsSync(join(ROOT, path)) || (anchor !== undefined && !anchorsOf(path).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the README links to every page of the manual', () => {
  const readme = read('README.md');
  expect(pages.filter((page) => page.startsWith('docs/') && !readme.includes(`](${page})`))).toEqual([]);
});

test('the reference explains every error code, event, counter and option', () => {
  const namesIn = (path, pattern) =>
    [...read(`packages/core/src/${path}`).matchAll(pattern)].map(([, name]) => name!);
  const names = [
    ...namesIn('error.ts', /\| '(\w+)'/g),
    ...namesIn('lease/events.ts', /^ {2}(\w+): (?:\{ |number)/gm),
    ...['lease/settings.ts', 'store/tables.ts', 'source/open.ts'].flatMap((path) =>
      namesIn(path, /^ {2}(\w+)\?: /gm),
    ),
  ];
  expect(names.length).toBeGreaterThan(50);
  expect(names.filter((name) => !read('docs/reference.md').includes(`\`${name}\``))).toEqual([]);
});

test.each(LIBRARIES)('every export of %s has an entry in the reference, and an example', async (name) => {
  const { exports } = JSON.parse(read(`packages/${name}/package.json`));
  // The kit has a page of its own, and the others are not for applications to import.
  const entries = Object.keys(exports).filter((entry) => !/adapter|internal|runtime|json/.test(entry));
  const modules = await Promise.all(entries.map((entry) => import(join(`@snowlease/${name}`, entry))));
  const names = modules.flatMap(Object.keys);
  // An entry is a heading, or the first cell of a table's row.
  const listed = read('docs/reference.md')
    .split(/^## /m)
    .filter((part) => part.startsWith(`\`@snowlease/${name}`) || part.startsWith('Every adapter'))
    .flatMap((part) => part.match(/^### .*|^\|[^|]*/gm) ?? []);
  const shown = examples.map(([, code]) => code);
  const missingFrom = (texts: string[]) =>
    names.filter((each) => !texts.some((text) => new RegExp(`\\b${each}\\b`).test(text)));

  expect({ entries: missingFrom(listed), examples: missingFrom(shown) }).toEqual({
    entries: [],
    examples: [],
  });
});
