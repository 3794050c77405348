import { PrismaMariaDb } from '@prisma/adapter-mariadb';
import { PrismaPg } from '@prisma/adapter-pg';
import { snowflake } from '@snowlease/prisma';
import type { Choices, Table } from './choices.ts';
import type { Connection, Subject } from './compare.ts';
import { PrismaClient as MysqlClient } from './generated/mysql/client.ts';
import { PrismaClient } from './generated/postgresql/client.ts';

export function prismaClient({ url, dialect }: Pick<Connection, 'url' | 'dialect'>) {
  // The usual format quotes the calling source code, which an extension hides from Prisma.
  const options = { errorFormat: 'minimal' as const, log: [{ level: 'query', emit: 'event' } as const] };
  if (dialect === 'postgres')
    return new PrismaClient({ adapter: new PrismaPg({ connectionString: url }), ...options });
  const adapter = new PrismaMariaDb(
    `${url.replace('mysql:', 'mariadb:')}?connectionLimit=2&allowPublicKeyRetrieval=true`,
  );
  return new MysqlClient({ adapter, ...options }) as unknown as PrismaClient<'query'>;
}

/** Both models have the same methods, so one's type stands for either. */
const modelOf = (prisma: PrismaClient, table: Table) =>
  (table === 'tags' ? prisma.tag : prisma.order) as PrismaClient['tag'];

/** A filter on the fields of `table` that hold no IDs. */
function where(choose: Choices, table: Table, depth = 0): object {
  const column = choose.column(table);
  const value = () => choose.value(column);
  const plain = [
    () => ({ [column]: value() }),
    () => ({ [column]: { [choose.of('equals', 'not', 'gt', 'lte')]: value() } }),
    () => ({ [column]: { [choose.of('in', 'notIn')]: choose.several(value) } }),
    () => ({ meta: { equals: choose.document() } }),
  ];
  const nested = [
    () => ({ [choose.of('AND', 'OR', 'NOT')]: choose.several(() => where(choose, table, depth + 1)) }),
    () =>
      table === 'tags'
        ? { orders: { [choose.of('some', 'every', 'none')]: where(choose, 'orders', depth + 1) } }
        : { tag: where(choose, 'tags', depth + 1) },
  ];
  return choose.of(...plain, ...(depth < 2 ? nested : []))();
}

const tag = (choose: Choices) => ({ ...choose.tag(), meta: choose.document() }) as never;
const orderBy = { code: 'asc' } as const;

export const prismaSubject: Subject<PrismaClient> = {
  async connect(connection) {
    const base = prismaClient(connection);
    base.$on('query', ({ query, params }) => connection.onQuery(query, params));
    const prisma = (connection.withAdapter ? base.$extends(snowflake()) : base) as PrismaClient;
    // The adapter probes the database once, before the first interactive transaction.
    await prisma.$transaction((tx) => tx.order.count(), { maxWait: 60_000, timeout: 60_000 });
    return { client: prisma, close: () => prisma.$disconnect() };
  },

  reads: {
    find(prisma, choose) {
      const table = choose.table();
      const select = choose.sometimes() ? { [choose.column(table)]: true } : undefined;
      const args = { where: where(choose, table), select, orderBy };
      const model = modelOf(prisma, table);
      return choose.sometimes() ? model.findMany(args) : model.findFirstOrThrow(args);
    },
    'find by a key or a cursor'(prisma, choose) {
      const key = { id: choose.value('id') };
      return choose.of(
        () => prisma.tag.findUnique({ where: key }),
        () => prisma.tag.findMany({ cursor: key, take: 2, orderBy }),
        () => prisma.order.findUnique({ where: { code: choose.value('code') } }).tag(),
      )();
    },
    include(prisma, choose) {
      const orders = { where: where(choose, 'orders') };
      return prisma.tag.findMany({
        include: { orders: { ...orders, orderBy, include: { tag: true } }, _count: { select: { orders } } },
        orderBy,
      });
    },
    aggregate(prisma, choose) {
      const table = choose.table();
      const model = modelOf(prisma, table);
      const _max = { [choose.column(table)]: true };
      if (choose.sometimes()) return model.aggregate({ where: where(choose, table), _max });
      const having = { amount: { gt: choose.value('amount') } };
      return model.groupBy({ by: ['amount'], having, _max, orderBy: { amount: 'asc' } });
    },
    raw: (prisma, choose) => prisma.$queryRaw`SELECT * FROM tags WHERE id = ${choose.value('id')}`,
  },

  writes: {
    create: (prisma, choose) => prisma.tag.create({ data: tag(choose) }),
    createMany: (prisma, choose) =>
      prisma.tag.createMany({ data: choose.several(() => tag(choose)), skipDuplicates: choose.sometimes() }),
    upsert: (prisma, choose) =>
      prisma.tag.upsert({
        where: choose.sometimes() ? { id: choose.value('id') } : { code: choose.value('code') },
        create: tag(choose),
        update: choose.changes('tags'),
      }),
    update(prisma, choose) {
      const table = choose.table();
      const data = choose.of(
        choose.changes(table),
        { amount: { increment: 1 } },
        { meta: choose.document() },
      );
      const model = modelOf(prisma, table);
      if (choose.sometimes()) return model.updateMany({ where: where(choose, table), data });
      return model.update({ where: { code: choose.value('code') }, data });
    },
    'a nested write'(prisma, choose) {
      const key = { id: choose.value('id') };
      const nested = choose.of(
        { create: tag(choose) },
        { connect: key },
        { connectOrCreate: { where: key, create: tag(choose) } },
        { upsert: { create: tag(choose), update: choose.changes('tags') } },
      );
      return prisma.order.update({ where: { code: choose.of('7', 'tea') }, data: { tag: nested } });
    },
    delete(prisma, choose) {
      const table = choose.table();
      return modelOf(prisma, table).deleteMany({ where: where(choose, table) });
    },
    transaction(prisma, choose) {
      const update = { where: where(choose, 'orders'), data: { label: choose.value('label') } };
      const create = { data: tag(choose) };
      if (choose.sometimes())
        return prisma.$transaction([prisma.order.updateMany(update), prisma.tag.create(create)]);
      return prisma.$transaction(
        async (tx) => [await tx.order.updateMany(update), await tx.tag.create(create)],
        {
          maxWait: 60_000,
          timeout: 60_000,
        },
      );
    },
  },

  withIds: {
    'insert or upsert of an order'(prisma, choose) {
      const row = choose.order();
      if (choose.sometimes()) return prisma.order.create({ data: row as never });
      return prisma.order.upsert({
        where: { id: row.id },
        create: row as never,
        update: { label: row.label },
      });
    },
  },
};
