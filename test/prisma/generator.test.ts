import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../docs/blocks.ts';
import { TYPESCRIPT_7 } from '../install/app.ts';
import { run } from '../install/shell.ts';
import { folderForTest } from '../plan/tools.ts';

const OURS = `generator ids {\n  provider = "node ${join(ROOT, 'packages/prisma/dist/generator/main.js')}"\n}\n`;
const clientBlock = (provider: string) =>
  `generator client {\n  provider = "${provider}"\n  output = "./client"\n}\n`;

// Names that a guess would get wrong: one model's name starts with another's, and IDs are named as operators.
const MODELS = `
model user {
  id    BigInt   @id @default(dbgenerated()) /// @snowflake
  set   BigInt? // @snowflake
  refs  BigInt[] /// @snowflake
  views BigInt
  sizes BigInt[]
  posts userPost[]
}

model userPost {
  id     BigInt @id @default(autoincrement())
  userId BigInt
  name   String
  user   user   @relation(fields: [userId], references: [id])

  @@unique([userId, name])
}`;

const USES = `
import { PrismaClient, type Prisma, type user, type userPost } from './client/client.js';
type Same<A, B> = [A, B] extends [B, A] ? (0 extends 1 & A ? never : true) : never;
declare const options: ConstructorParameters<typeof PrismaClient>[0] & {};
declare const prisma: PrismaClient;

export const rows: [
  Same<user, { id: string; set: string | null; refs: string[]; views: bigint; sizes: bigint[] }>,
  Same<userPost, { id: bigint; userId: string; name: string }>,
  Same<Prisma.UserMaxAggregateOutputType['id'], string | null>,
  Same<Prisma.UserSumAggregateOutputType['id'], bigint | null>,
  Same<Prisma.UserGroupByOutputType['refs'], string[]>,
] = [true, true, true, true, true];

new PrismaClient({ ...options, snowlease: { namespace: 'shop' } });
prisma.user.create({ data: { id: '1', set: null, refs: { set: ['2'] }, views: 3n, sizes: { set: [4n] } } });
prisma.user.update({ where: { id: '1' }, data: { set: { set: '2' }, refs: { push: '3' }, views: { increment: 1 }, sizes: { push: 1n } } });
prisma.user.findMany({ where: { id: { not: { in: ['1'] } }, refs: { has: '2' }, views: { gt: 1n }, posts: { some: { id: 1n, userId: '1' } } } });
prisma.userPost.findUnique({ where: { userId_name: { userId: '1', name: 'a' } } });
prisma.user.groupBy({ by: ['set'], having: { id: { _max: { gt: '1' }, _sum: { gt: 1n }, _count: { gt: 1 } } } });
// @ts-expect-error
prisma.user.findUnique({ where: { id: 1n } });
// @ts-expect-error
prisma.user.findMany({ where: { id: { in: [1] } } });
// @ts-expect-error
prisma.user.updateMany({ data: { id: { increment: '1' } } });
// @ts-expect-error
prisma.user.findMany({ where: { views: '1' } });
// @ts-expect-error
options.snowlease = { reservationMs: 'long' };
`;

async function generate(generators: string, models = MODELS) {
  const folder = join(folderForTest(join(ROOT, 'test/docs/generated')), 'trial');
  mkdirSync(folder);
  writeFileSync(
    join(folder, 'schema.prisma'),
    `${generators}datasource db {\n  provider = "postgresql"\n}\n${models}`,
  );
  await run(join(ROOT, 'test'), [
    process.execPath,
    join(ROOT, 'scripts/prisma-generate.mjs'),
    join(folder, 'schema.prisma'),
    'postgresql',
  ]);
  return join(folder, 'generated');
}

/** Fails on any error, and gives the number of types that the compiler instantiated. */
async function typeCheck(folder: string, code: string): Promise<number> {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: 'nodenext',
    allowImportingTsExtensions: true,
  };
  writeFileSync(join(folder, 'uses.ts'), code.replace('./client/', './postgresql/'));
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['uses.ts'] }));
  const report = await run(folder, [
    process.execPath,
    TYPESCRIPT_7,
    '--extendedDiagnostics',
    '--singleThreaded',
  ]);
  return Number(/Instantiations:\s*(\d+)/.exec(report)![1]);
}

describe.each([
  ['prisma-client', 'commonInputTypes.ts', 'internal/class.ts'],
  ['prisma-client-js', 'index.d.ts', 'index.js'],
])('after %s', (provider, typesFile, classFile) => {
  test('every ID is a string in the types, and no other BigInt is', async () => {
    expect(await typeCheck(await generate(clientBlock(provider) + OURS), USES)).toBeGreaterThan(0);
  });

  test.each([
    [typesFile, 'notIn?: bigint[] | number[]', 'notIn?: Integers', 'BigIntFilter.notIn'],
    [classFile, 'getPrismaClient(config)', 'getPrismaClient(settings)', 'the class'],
  ])('a change of form in %s fails the command, and is named', async (file, before, after, named) => {
    // A generator between the two stands in for a later version of Prisma.
    const script = join(folderForTest(join(ROOT, 'test/docs/generated')), 'later.mjs');
    writeFileSync(
      script,
      `import { readFileSync, writeFileSync } from 'node:fs';
      import { createInterface } from 'node:readline';
      for await (const line of createInterface(process.stdin)) {
        const { id, params } = JSON.parse(line);
        const path = params.otherGenerators && params.otherGenerators[0].output.value + '/${file}';
        if (path) writeFileSync(path, readFileSync(path, 'utf8').replace('${before}', '${after}'));
        console.error(JSON.stringify({ jsonrpc: '2.0', id, result: { manifest: { defaultOutput: '.' } } }));
      }`,
    );
    const later = `generator later {\n  provider = "node ${script}"\n}\n`;
    await expect(generate(clientBlock(provider) + later + OURS)).rejects.toThrow(`Not recognised: ${named}`);
  });
});

test('the edge build is wrapped too', async () => {
  const folder = await generate(clientBlock('prisma-client-js') + OURS);
  expect(readFileSync(join(folder, 'postgresql/edge.js'), 'utf8')).toContain('withStringIds(');
});

test.each([
  ['above the client', OURS + clientBlock('prisma-client'), MODELS, 'Move the block "generator ids" below'],
  ['with no client', OURS, MODELS, 'none ran'],
  ['with no mark', clientBlock('prisma-client') + OURS, 'model A {\n  id BigInt @id\n}', 'No field'],
])('%s it fails the command, and says why', async (_, generators, models, words) => {
  await expect(generate(generators, models)).rejects.toThrow(words);
});

test('with 50 models, the compiler instantiates at most 10% more types than for plain Prisma', async ({
  annotate,
}) => {
  const numbers = Array.from({ length: 50 }, (_, index) => index);
  const models = numbers.map(
    (n) => `model M${n} {
      id BigInt @id @default(dbgenerated()) /// @snowflake
      name String
      parentId BigInt?
      parent M${(n + 49) % 50}? @relation(fields: [parentId], references: [id])
      children M${(n + 1) % 50}[]
    }\n`,
  );
  const queries = numbers.map(
    (n) => `for (const { id, children } of await prisma.m${n}.findMany({ include: { children: true } })) {
      await prisma.m${n}.update({ where: { id }, data: { children: { create: { name: 'a' }, connect: { id: children[0].id } } } });
    }`,
  );
  const code = `import type { PrismaClient } from './client/client.js';\ndeclare const prisma: PrismaClient;\n${queries.join('\n')}`;
  const count = async (ours: string) =>
    typeCheck(await generate(clientBlock('prisma-client') + ours, models.join('')), code);
  const [plain, strings] = [await count(''), await count(OURS)];

  await annotate(`Instantiations: ${plain} with plain Prisma, ${strings} with strings.`);
  expect(strings / plain).toBeLessThanOrEqual(1.1);
});
