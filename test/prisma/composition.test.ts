import { readReplicas } from '@prisma/extension-read-replicas';
import { snowflake } from '@snowlease/prisma';
import { describe, expect, test } from 'vitest';
import { overTheWire } from '../conformance/stage.ts';
import { servers } from '../support/databases.ts';
import { A, errorWith } from '../support/ids.ts';
import { blogOn } from './blog.ts';
import { Prisma, type PrismaClient } from './generated/postgresql/client.ts';

const computed = Prisma.defineExtension({
  result: {
    author: {
      url: { needs: { id: true }, compute: ({ id }) => `/authors/${id}` },
      next: { needs: { id: true }, compute: ({ id }) => id + 1n },
    },
  },
});

const lowerCase = Prisma.defineExtension({
  query: {
    author: {
      create: ({ args, query }) =>
        query({ ...args, data: { ...args.data, email: args.data.email.toLowerCase() } }),
    },
  },
});

// As extensions for row-level security do.
const inTransaction = Prisma.defineExtension((client) =>
  client.$extends({
    query: {
      $allModels: {
        async $allOperations({ args, query }) {
          const [, result] = await client.$transaction([client.$queryRaw`SELECT 1`, query(args)]);
          return result;
        },
      },
    },
  }),
);

describe.each(servers.slice(0, 1))('on $name', (server) => {
  const blog = blogOn(server);

  describe.each(['before', 'after'])('with snowflake() %s the other extension', (order) => {
    function open(other) {
      const [first, second] = order === 'before' ? [snowflake(), other] : [other, snowflake()];
      return blog.base().$extends(first).$extends(second) as unknown as PrismaClient;
    }

    test('computed fields and IDs are both in the JSON, and a field that was not selected is not', async () => {
      await blog.seedTwins();
      const prisma = open(computed);
      const post = await prisma.post.findFirst({ where: { title: 'a' }, include: { author: true } });
      const selected = await prisma.author.findFirst({
        where: { email: 'a' },
        select: { url: true } as object,
      });

      expect(overTheWire(post).author).toMatchObject({
        id: A,
        url: `/authors/${A}`,
        next: `${BigInt(A) + 1n}`,
      });
      expect(overTheWire(selected)).toEqual({ url: `/authors/${A}` });
    });

    test('an extension that rewrites arguments keeps its effect', async () => {
      const { id } = await open(lowerCase).author.create({ data: { email: 'LOUD' } });
      expect(await blog.stored('authors')).toMatchObject([{ id: String(id), email: 'loud' }]);
    });

    test('an extension that wraps each query in a transaction gets IDs', async () => {
      const author = await open(inTransaction).author.create({ data: { email: 'a' } });
      expect(await blog.stored('authors')).toEqual([overTheWire(author)]);
    });

    test('replicas that are extended too check IDs and give exact JSON', async () => {
      const prisma = open(readReplicas({ replicas: [blog.open()] }));
      const { id } = await prisma.author.create({ data: { email: 'a' } });

      expect(overTheWire(await prisma.author.findMany())).toMatchObject([{ id: String(id) }]);
      await expect(prisma.author.count({ where: { id: Number(A) } })).rejects.toEqual(
        errorWith('ID_PRECISION_LOST'),
      );
      await prisma.$disconnect();
      expect(await blog.heldNodes()).toEqual([]);
    });
  });
});
