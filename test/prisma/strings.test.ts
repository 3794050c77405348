// A client that snowlease-prisma has edited. What it shares with the extension is in the conformance suite.
import { createTestIds } from '@snowlease/core/testing';
import { idsOf, snowflake } from '@snowlease/prisma';
import { describe, expect, expectTypeOf, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { servers } from '../support/databases.ts';
import { A, B, errorWith } from '../support/ids.ts';
import { adapterFor, blogOn } from './blog.ts';
import { PrismaClient as MysqlClient } from './generated/mysql-strings/client.ts';
import { Prisma, PrismaClient, type Post } from './generated/postgresql-strings/client.ts';

describe.each(servers)('on $name', (server) => {
  const blog = blogOn(server);
  const Client = (server.dialect === 'mysql' ? MysqlClient : PrismaClient) as typeof PrismaClient;

  function open(snowlease = {}): PrismaClient {
    const prisma = new Client({ adapter: adapterFor(blog.database.url), snowlease });
    onTestFinished(() => prisma.$disconnect());
    return prisma;
  }

  test('a row is plain data, which survives a spread, a clone and zod', async () => {
    const data = { email: 'a', posts: { create: { title: 't' } } };
    const author = await open().author.create({ data, include: { posts: true } });
    const [{ post_key: postKey } = {}] = await blog.stored('posts');
    const post: Post = { postKey: postKey!, title: 't', authorId: author.id, editorId: null };

    expect(structuredClone(author).posts).toStrictEqual([post]);
    expect(Reflect.ownKeys(author)).toEqual(['id', 'email', 'meta', 'posts']);
    expect(JSON.parse(JSON.stringify({ ...author, next: author.id })).next).toBe(author.id);
    expect(z.object({ id: z.string() }).parse(author).id).toBe((await blog.stored('authors'))[0]!.id);
  });

  test('arguments are not changed, and may be frozen or instances of a class', async () => {
    class NewAuthor {
      email = 'a';
      meta = Prisma.DbNull;
      profile = Object.freeze({ create: Object.freeze({ data: { id: 1, at: new Date(0) } }) });
    }
    const [prisma, data] = [open(), new NewAuthor()];
    const author = await prisma.author.create({ data, include: { profile: true } });
    const where = Object.freeze({ id: author.id, email: Prisma.skip });

    expect(data).toStrictEqual(new NewAuthor());
    expect(author.profile).toEqual({ authorId: author.id, data: { id: 1, at: new Date(0).toISOString() } });
    expect(await prisma.author.findMany({ where })).toEqual([{ id: author.id, email: 'a', meta: null }]);
  });

  test('the fluent API, composite keys, cursors and references to fields take and give strings', async () => {
    await blog.seedTwins();
    const { note, post } = open();
    const where = { postKey_id: { postKey: B, id: B } };

    expect(await note.findUnique({ where }).post().author()).toMatchObject({ id: B });
    expect(await note.findUnique({ where }).post().notes()).toEqual([{ postKey: B, id: B, text: 'b' }]);
    expect(await post.findMany({ cursor: { postKey: B }, select: { authorId: true } })).toEqual([
      { authorId: B },
    ]);
    expect(await post.count({ where: { postKey: { equals: post.fields.authorId } } })).toBe(2);
  });

  test('the least and the greatest ID are strings, and a count or a sum is not', async () => {
    await blog.seedTwins();
    const { author, post } = open();
    const id = { id: true } as const;
    const totals = await author.aggregate({ _min: id, _max: id, _count: id, _sum: id });

    expect(totals).toEqual({
      _min: { id: A },
      _max: { id: B },
      _count: { id: 2 },
      _sum: { id: BigInt(A) + BigInt(B) },
    });
    expectTypeOf([totals._max.id, totals._count.id, totals._sum.id] as const).toEqualTypeOf<
      readonly [string | null, number, bigint | null]
    >();
    expect(await author.count({ select: id })).toEqual({ id: 2 });
    expect(await post.groupBy({ by: ['authorId'], having: { postKey: { _max: { equals: B } } } })).toEqual([
      { authorId: B },
    ]);
  });

  test('a BigInt that is no ID, and raw results, stay bigints', async () => {
    await blog.seedTwins();
    const prisma = open();
    const visit = await prisma.visit.create({ data: { authorId: A } });

    expect(visit).toEqual({ id: expect.any(BigInt), authorId: A });
    expectTypeOf(visit).toEqualTypeOf<{ id: bigint; authorId: string | null }>();
    expect(await prisma.$queryRaw`SELECT id FROM authors ORDER BY id`).toEqual([
      { id: BigInt(A) },
      { id: BigInt(B) },
    ]);
  });

  test('a subclass fills IDs, in both kinds of transaction', async () => {
    class PrismaService extends Client {
      constructor() {
        super({ adapter: adapterFor(blog.database.url) });
      }
    }
    const prisma = new PrismaService();
    onTestFinished(() => prisma.$disconnect());
    const add = (client: Prisma.TransactionClient, email: string) =>
      client.author.create({ data: { email } });
    const rows = [
      ...(await prisma.$transaction([add(prisma, 'a'), add(prisma, 'b')])),
      await prisma.$transaction((tx) => add(tx, 'c')),
    ];

    expect(await blog.stored('authors')).toMatchObject(rows.map(({ id, email }) => ({ id, email })));
    expect(await blog.heldNodes()).toEqual([{ node: (await idsOf(prisma)).node }]);
  });

  test('extensions see strings, and rows that they add get IDs', async () => {
    const seen: unknown[] = [];
    const prisma = open({ ids: createTestIds() }).$extends({
      result: {
        author: { path: { needs: { id: true }, compute: ({ id }) => `/authors/${id.padStart(1)}` } },
      },
      query: {
        author: {
          async create({ args, query }) {
            const row = await query({
              ...args,
              data: { ...args.data, posts: { create: { title: 'hello' } } },
            });
            seen.push(row.id);
            return row;
          },
        },
      },
    });
    const author = await prisma.author.create({ data: { email: 'a' } });

    expect([author.path, ...seen]).toEqual(['/authors/132271570944000000', '132271570944000000']);
    expect(await blog.stored('posts')).toMatchObject([{ post_key: '132271570944000001' }]);
  });

  test('a leftover $extends(snowflake()) changes nothing', async () => {
    const author = await open()
      .$extends(snowflake())
      .author.create({ data: { email: 'a' } });
    expect(author.id).toBe((await blog.stored('authors'))[0]!.id);
  });

  test('a bad ID is refused by the name of its field', async () => {
    await expect(open().author.findUnique({ where: { id: 'abc' } })).rejects.toEqual(
      errorWith('INVALID_ID', 'Author.id'),
    );
  });
});
