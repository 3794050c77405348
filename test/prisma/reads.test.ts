import { toJsonSafe } from '@snowlease/core';
import { describe, expect, test } from 'vitest';
import { overTheWire } from '../conformance/stage.ts';
import { servers } from '../support/databases.ts';
import { A, B, errorWith } from '../support/ids.ts';
import { blogOn, untyped } from './blog.ts';

describe.each(servers)('on $name', (server) => {
  const blog = blogOn(server);
  const open = () => blog.seedTwins().then(() => blog.open());
  const [a, b] = [BigInt(A), BigInt(B)];

  // Prisma has no relation joins on MariaDB.
  const strategies = server.name === 'mariadb' ? (['query'] as const) : (['query', 'join'] as const);
  test.each(strategies)(
    'select and include by %s are exact strings in JSON, at any depth',
    async (strategy) => {
      const prisma = await open();
      const authors = await prisma.author.findMany({
        relationLoadStrategy: strategy,
        orderBy: { id: 'asc' },
        select: { posts: { where: { postKey: b }, select: { notes: { include: { post: true } } } } },
      });
      const post = { postKey: B, title: 'b', authorId: B, editorId: null };
      expect(overTheWire(authors)).toEqual([
        { posts: [] },
        { posts: [{ notes: [{ postKey: B, id: B, text: 'b', post }] }] },
      ]);
    },
  );

  test('the fluent API gives exact strings in JSON, for calls that Prisma batches too', async () => {
    const prisma = await open();
    const notes = await Promise.all(
      [b, A].map((id) => prisma.post.findUnique({ where: { postKey: untyped(id) } }).notes()),
    );
    expect(overTheWire(notes)).toMatchObject([[{ id: B }], [{ id: A }]]);
  });

  test('a cursor on a plain or a composite key starts at that row alone', async () => {
    const prisma = await open();
    const authors = await prisma.author.findMany({ cursor: { id: untyped(B) }, orderBy: { id: 'asc' } });
    const notes = await prisma.note.findMany({
      cursor: { postKey_id: untyped({ postKey: A, id: A }) },
      orderBy: { id: 'desc' },
    });
    expect(overTheWire([authors, notes])).toMatchObject([[{ id: B }], [{ id: A }]]);
  });

  test('groupBy keeps IDs apart, and a count in having is not taken for an ID', async () => {
    const prisma = await open();
    const groups = await prisma.post.groupBy({
      by: ['authorId'],
      _max: { postKey: true },
      _count: true,
      having: { postKey: { _max: { in: [a, 5n] }, _count: { gt: -1 } } },
    });
    expect(overTheWire(groups)).toEqual([{ authorId: A, _max: { postKey: A }, _count: 1 }]);
  });

  test('a field reference is a condition, and not a bad ID', async () => {
    const prisma = await open();
    expect(await prisma.post.count({ where: { postKey: { equals: prisma.post.fields.authorId } } })).toBe(2);
  });

  test('a raw query gives exact strings in JSON', async () => {
    const prisma = await open();
    expect(overTheWire(await prisma.$queryRaw`SELECT id FROM authors WHERE id = ${b}`)).toEqual([{ id: B }]);
  });

  if (server.dialect === 'postgres') {
    test('a list of bigints is a list of strings in JSON, and other values are as they were', async () => {
      const prisma = await open();
      const rows = await prisma.$queryRaw`
        SELECT array_agg(id ORDER BY id) AS ids, 1.5 AS price, to_timestamp(0) AS at FROM authors`;
      expect(overTheWire(rows)).toEqual([{ ids: [A, B], price: '1.5', at: '1970-01-01T00:00:00.000Z' }]);
    });
  }

  test('a row is a plain object of bigints, and a copy of it needs toJsonSafe', async () => {
    const prisma = await open();
    const row = await prisma.author.findUniqueOrThrow({ where: { id: a } });
    JSON.stringify(row);

    expect(row).toStrictEqual({ id: a, email: 'a', meta: null });
    expect(structuredClone(row)).toEqual(row);
    expect(() => JSON.stringify({ ...row })).toThrow(TypeError);
    expect(toJsonSafe({ ...row, self: row })).toMatchObject({ id: A, self: { id: A } });
  });

  test('a rounded ID is refused wherever it stands, and the field is named', async () => {
    const prisma = await open();
    const bad = Number(A);
    const onPosts = (posts) => prisma.author.update({ where: { id: a }, data: { posts } });
    const where = { postKey: bad };
    const uses = {
      'Author.id': [
        prisma.author.findMany({ where: { OR: [{ NOT: { id: { not: { notIn: [bad] } } } }] } }),
        prisma.author.findMany({ cursor: { id: bad } }),
        prisma.post.count({ where: { author: { isNot: { id: bad } } } }),
        prisma.author.upsert({ where: { id: a }, create: { email: 'x' }, update: { id: { set: bad } } }),
        prisma.post.update({
          where: { postKey: a },
          data: { editor: { update: { where: { id: bad }, data: {} } } },
        }),
      ],
      'Post.postKey': [
        prisma.author.findMany({ where: { posts: { every: where } } }),
        prisma.author.findMany({ include: { posts: { where } } }),
        prisma.author.findMany({ select: { _count: { select: { posts: { where } } } } }),
        prisma.author.findUnique({ where: { id: a } }).posts({ cursor: where }),
        prisma.post.groupBy({ by: ['title'], having: { postKey: { _min: { gt: bad } } } }),
        ...['connect', 'set', 'disconnect', 'delete', 'deleteMany'].map((action) =>
          onPosts({ [action]: [where] }),
        ),
        ...['update', 'updateMany'].map((action) => onPosts({ [action]: { where, data: {} } })),
        onPosts({ connectOrCreate: { where, create: { title: 'x' } } }),
      ],
      'Note.postKey': [prisma.note.delete({ where: { postKey_id: { postKey: bad, id: a } } })],
      'Visit.authorId': [prisma.visit.create({ data: { authorId: bad } })],
    };
    for (const [field, calls] of Object.entries(uses)) {
      for (const call of calls) await expect(call).rejects.toEqual(errorWith('ID_PRECISION_LOST', field));
    }
    expect(await prisma.visit.count({ where: { id: { gt: -1 } } })).toBe(0);
  });
});
