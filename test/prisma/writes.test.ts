import { describe, expect, test } from 'vitest';
import { countingSource } from '../conformance/stage.ts';
import { servers } from '../support/databases.ts';
import { A, B, errorWith } from '../support/ids.ts';
import { blogOn, untyped } from './blog.ts';
import { Prisma } from './generated/postgresql/client.ts';

/** The nth ID of a counting source. */
const nth = (index: number) => String(BigInt(A) + BigInt(index));

describe.each(servers)('on $name', (server) => {
  const blog = blogOn(server);

  test('nested creates of every kind get IDs from one batch, parents first and in row order', async () => {
    const ids = countingSource();
    await blog.open({ ids }).author.create({
      data: {
        email: 'a',
        posts: {
          create: [
            { title: 'p1', notes: { createMany: { data: [{ text: 'n1' }, { text: 'n2' }] } } },
            { title: 'p2', editor: { create: { email: 'e' } } },
          ],
          connectOrCreate: {
            where: { postKey: 1n },
            create: { title: 'p3', notes: { create: { text: 'n3' } } },
          },
        },
      },
    });

    expect(ids.batches).toEqual([8]);
    expect((await blog.stored('authors')).map((row) => row.id)).toEqual([nth(0), nth(5)]);
    expect(await blog.stored('posts')).toEqual([
      { post_key: nth(1), title: 'p1', author_id: A, editor_id: null },
      { post_key: nth(4), title: 'p2', author_id: A, editor_id: nth(5) },
      { post_key: nth(6), title: 'p3', author_id: A, editor_id: null },
    ]);
    expect(await blog.stored('notes')).toEqual([
      { post_key: nth(1), id: nth(2), text: 'n1' },
      { post_key: nth(1), id: nth(3), text: 'n2' },
      { post_key: nth(6), id: nth(7), text: 'n3' },
    ]);
  });

  test('creates under updates and upserts get IDs at any depth, and existing rows keep theirs', async () => {
    await blog.seedTwins();
    const ids = countingSource();
    await ids.take(2); // A and B
    const prisma = blog.open({ ids });
    const note = (text: string) => ({ notes: { create: { text } } });
    const upsert = (postKey: bigint) => ({
      where: { postKey },
      create: { title: 'new', ...note('upsert create') },
      update: note('upsert update'),
    });
    await prisma.author.update({
      where: { id: BigInt(A) },
      data: {
        posts: {
          update: { where: { postKey: BigInt(A) }, data: note('update') },
          upsert: [upsert(BigInt(A)), upsert(1n)],
        },
      },
    });
    await prisma.post.upsert({ ...upsert(BigInt(B)), create: { title: 'unused', authorId: BigInt(B) } });
    const where = { postKey: BigInt(B) };
    const edited = (title: string) => ({ edited: { create: { title, authorId: BigInt(A) } } });
    await prisma.post.update({ where, data: { author: { update: edited('to-one') } } });
    await prisma.post.update({ where, data: { author: { update: { data: edited('to-one data') } } } });

    const [, , created, ...others] = await blog.stored('posts');
    expect(others).toMatchObject([
      { title: 'to-one', editor_id: B },
      { title: 'to-one data', editor_id: B },
    ]);
    expect((await blog.stored('notes')).map((row) => [row.post_key, row.text])).toEqual([
      [A, 'a'],
      [A, 'update'],
      [A, 'upsert update'],
      [B, 'b'],
      [B, 'upsert update'],
      [created!.post_key, 'upsert create'],
    ]);
  });

  test('connectOrCreate that meets a row returns the ID of that row', async () => {
    await blog.seedTwins();
    const author = { connectOrCreate: { where: { email: 'b' }, create: { email: 'b' } } };
    expect((await blog.open().post.create({ data: { title: 'x', author } })).authorId).toBe(BigInt(B));
  });

  test('a Json value that looks like a nested write or an ID is stored untouched', async () => {
    const prisma = blog.open();
    const json = { create: { id: 'none' }, posts: { create: [{}] }, authorId: 1e20 };
    const { id } = await prisma.author.create({ data: { email: 'a', meta: json, profile: { create: {} } } });
    const updated = await prisma.author.update({
      where: { id },
      data: { profile: { update: { data: json } } },
      include: { profile: true },
    });
    expect(updated).toEqual({ id, email: 'a', meta: json, profile: { authorId: id, data: json } });
  });

  test('a model with autoincrement() and a key shared with the parent take no ID', async () => {
    const ids = countingSource();
    const author = await blog.open({ ids }).author.create({
      data: { email: 'a', visits: { create: {} }, profile: { create: {} } },
      include: { visits: true, profile: true },
    });
    expect(ids.batches).toEqual([1]);
    expect(author).toMatchObject({ visits: [{ id: 1n }], profile: { authorId: BigInt(A) } });
  });

  test('undefined, null and Prisma.skip for a key all get an ID', async () => {
    const data = [undefined, null, Prisma.skip].map((id, index) => ({ id: untyped(id), email: `e${index}` }));
    await blog.open({ ids: countingSource() }).author.createMany({ data });
    expect((await blog.stored('authors')).map((row) => row.id)).toEqual([nth(0), nth(1), nth(2)]);
  });

  test("the caller's arguments are unchanged, so one object can be inserted many times", async () => {
    await blog.seedTwins();
    const row = { title: 'same', authorId: untyped(A) };
    await blog.open().post.createMany({ data: [row, row], skipDuplicates: true });
    expect(row).toEqual({ title: 'same', authorId: A });
    expect(await blog.stored('posts')).toHaveLength(4);
  });

  test('a batch transaction runs in order, with increasing IDs', async () => {
    const prisma = blog.open();
    const [first, count, second] = await prisma.$transaction([
      prisma.author.create({ data: { email: 'a' } }),
      prisma.author.count(),
      prisma.author.create({ data: { email: 'b' } }),
    ]);
    expect(count).toBe(1);
    expect(JSON.parse(JSON.stringify([first, second]))).toEqual(await blog.stored('authors'));
  });

  test('a batch transaction stores nothing when a statement fails or an ID is bad', async () => {
    const prisma = blog.open();
    const create = (id?: number) => prisma.author.create({ data: { id: id ?? Prisma.skip, email: 'a' } });
    await expect(prisma.$transaction([create(), create()])).rejects.toMatchObject({ code: 'P2002' });
    await expect(prisma.$transaction([create(), create(Number(A))])).rejects.toEqual(
      errorWith('ID_PRECISION_LOST'),
    );
    expect(await prisma.author.count()).toBe(0);
  });

  if (server.name === 'pglite') {
    test('a transaction that outlasts the reservation fails instead of hanging, and the next works', async () => {
      const prisma = blog.open({
        namespace: 'brief',
        reservationMs: 200,
        statementTimeoutMs: 200,
        onEvent() {},
      });
      const insertUntilRefused = async (tx) => {
        for (let index = 0; ; index++) await tx.author.create({ data: { email: `e${index}` } });
      };
      await expect(prisma.$transaction(insertUntilRefused, { timeout: 60_000 })).rejects.toMatchObject({
        name: 'SnowleaseError',
      });
      await prisma.author.create({ data: { email: 'after' } });
      expect(await blog.stored('authors')).toMatchObject([{ email: 'after' }]);
    });
  }

  test('a nested interactive transaction gets IDs, and rolls back alone', async () => {
    const kept = await blog.open().$transaction(async (outer) => {
      const undone = outer.$transaction(async (inner) => {
        await inner.author.create({ data: { email: 'undone' } });
        throw new Error('changed my mind');
      });
      await expect(undone).rejects.toThrow('changed my mind');
      return outer.author.create({ data: { email: 'kept' } });
    });
    expect(await blog.stored('authors')).toMatchObject([{ id: String(kept.id), email: 'kept' }]);
  });
});
