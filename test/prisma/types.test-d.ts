import { parseId, toJsonSafe, type Snowflake } from '@snowlease/core';
import { snowflake } from '@snowlease/prisma';
import { expectTypeOf } from 'vitest';
import type { PrismaClient } from './generated/postgresql/client.ts';

declare const base: PrismaClient;
declare const ids: Snowflake;
declare const parameter: string;
const prisma = base.$extends(snowflake());

// A create needs no ID, at the top, nested or in a composite key.
const author = await prisma.author.create({
  data: { email: 'a', posts: { create: { title: 'x', notes: { createMany: { data: [{ text: 'x' }] } } } } },
  include: { posts: true },
});
expectTypeOf(author.id).toEqualTypeOf<bigint>();
expectTypeOf(author.posts[0]!.editorId).toEqualTypeOf<bigint | null>();
expectTypeOf(toJsonSafe({ ...author }).posts[0]!.postKey).toEqualTypeOf<string>();
expectTypeOf(await prisma.$transaction((tx) => tx.author.findMany({ select: { id: true } }))).toEqualTypeOf<
  { id: bigint }[]
>();

await prisma.author.findUnique({ where: { id: author.id } });
await prisma.author.findUnique({ where: { id: parseId(parameter) } });
// @ts-expect-error Prisma's types take no string for a BigInt.
await prisma.author.findUnique({ where: { id: parameter } });
// @ts-expect-error Other fields are still required.
await prisma.author.create({ data: {} });

// Another extension keeps its types, in either order.
const other = { client: { $answer: () => 42 } };
expectTypeOf(base.$extends(other).$extends(snowflake()).$answer()).toEqualTypeOf<number>();
expectTypeOf(prisma.$extends(other).$answer()).toEqualTypeOf<number>();

snowflake({ ids, shardFrom: { Post: 'authorId' } });
// @ts-expect-error There is no such option.
snowflake({ workerID: 3 });
// @ts-expect-error shardFrom is by model.
snowflake({ shardFrom: 'authorId' });
