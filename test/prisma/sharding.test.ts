import { decodeId, defaultLayout, defineLayout } from '@snowlease/core';
import { describe, expect, test } from 'vitest';
import { servers } from '../support/databases.ts';
import { A, B, errorWith } from '../support/ids.ts';
import { blogOn } from './blog.ts';

const layout = defineLayout({
  ...defaultLayout,
  fields: [
    { name: 'time', bits: 41 },
    { name: 'worker', bits: 2 },
    { name: 'sequence', bits: 4 },
    { name: 'shard', bits: 16 },
  ],
});
const shardOf = (id) => decodeId(id, layout).shard;

// Which row a shard comes from is settled before any SQL, so one server is enough.
describe.each(servers.slice(0, 1))('on $name', (server) => {
  const blog = blogOn(server);
  const open = () => blog.open({ layout, shardFrom: { Post: 'authorId', Note: 'postKey' } });
  const post = { title: 'x', notes: { createMany: { data: [{ text: 'x' }, { text: 'y' }] } } };
  const [a, b] = [BigInt(A), BigInt(B)];

  type Write = (prisma: ReturnType<typeof open>) => PromiseLike<unknown>;
  const withAuthor =
    (author): Write =>
    (prisma) =>
      prisma.post.create({ data: { ...post, author } });
  const underAuthor =
    (where): Write =>
    (prisma) =>
      prisma.author.update({ where, data: { posts: { create: post } } });

  test.each<[string, Write]>([
    ['a new parent', (prisma) => prisma.author.create({ data: { email: 'x', posts: { create: post } } })],
    ['a parent that is updated', underAuthor({ id: B })],
    ['a connected row', withAuthor({ connect: { id: B } })],
    ['a row created from the child', withAuthor({ create: { email: 'x' } })],
    [
      'connectOrCreate by ID',
      withAuthor({ connectOrCreate: { where: { id: b }, create: { id: B, email: 'x' } } }),
    ],
    [
      'its own relation, under a parent of another relation',
      (prisma) =>
        prisma.author.update({
          where: { id: a },
          data: { edited: { create: { ...post, author: { connect: { id: b } } } } },
        }),
    ],
  ])('rows take their shard from %s, and pass it on', async (_, write) => {
    await blog.database.sql(`INSERT INTO authors (id, email) VALUES (${A}, 'a'), (${B}, 'b')`);
    await write(open());

    const [stored] = await blog.stored('posts');
    const ids = [stored!.post_key, ...(await blog.stored('notes')).map((note) => note.id)];
    expect(ids.map(shardOf)).toEqual(Array(3).fill(shardOf(stored!.author_id)));
  });

  test('each row of a bulk insert takes its own shard, in row order', async () => {
    await blog.database.sql(`INSERT INTO authors (id, email) VALUES (${A}, 'a'), (${B}, 'b')`);
    await open().post.createMany({ data: [b, a, b].map((authorId) => ({ title: 'x', authorId })) });
    expect((await blog.stored('posts')).map((row) => shardOf(row.post_key))).toEqual([B, A, B].map(shardOf));
  });

  test.each<[string, Write]>([
    ['a connect by email', withAuthor({ connect: { email: 'a' } })],
    ['a parent found by email', underAuthor({ email: 'a' })],
    ['a parent that is only said not to have an ID', underAuthor({ email: 'a', NOT: { id: b } })],
    [
      'a connectOrCreate that may make another ID',
      withAuthor({ connectOrCreate: { where: { id: a }, create: { email: 'x' } } }),
    ],
  ])('%s does not tell the shard, and is refused', async (_, write) => {
    await blog.database.sql(`INSERT INTO authors (id, email) VALUES (${A}, 'a')`);
    await expect(write(open())).rejects.toEqual(errorWith('INVALID_ID', 'Post.authorId'));
    expect(await blog.stored('posts')).toEqual([]);
  });

  test.each([
    [{ post: 'authorId' }, 'names post'],
    [{ Visit: 'authorId' }, 'names Visit'],
    [{ Post: 'author_id' }, 'Post.author_id'],
    [{ Post: 'title' }, 'Post.title'],
    [{ Post: 'postKey' }, 'Post.postKey'],
    ['authorId', 'must map models to fields'],
  ])('shardFrom %j is refused at set-up', (shardFrom, text) => {
    expect(() => blog.open({ layout, shardFrom: shardFrom as never })).toThrow(
      errorWith('INVALID_OPTION', text),
    );
  });
});
