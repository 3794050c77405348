import { PrismaMariaDb } from '@prisma/adapter-mariadb';
import { PrismaPg } from '@prisma/adapter-pg';
import { snowflake } from '@snowlease/prisma';
import { NAMESPACE, type Database, type Demo } from './demo.js';
import { PrismaClient as MysqlClient } from './generated/mysql/client.js';
import { PrismaClient } from './generated/postgresql/client.js';

export async function withPrisma({ url, dialect }: Database): Promise<Demo> {
  // A Prisma client is generated for one kind of database. An application has just the one.
  const client =
    dialect === 'postgres'
      ? new PrismaClient({ adapter: new PrismaPg({ connectionString: url }) })
      : (new MysqlClient({ adapter: new PrismaMariaDb(url) }) as unknown as PrismaClient);
  const prisma = client.$extends(snowflake({ namespace: NAMESPACE }));

  await prisma.note.create({ data: { text: 'Prisma, single' } });
  await prisma.note.createMany({ data: [{ text: 'Prisma, bulk 1' }, { text: 'Prisma, bulk 2' }] });

  const rows = await prisma.note.findMany({ orderBy: { id: 'desc' }, take: 3 });
  return { rows, close: () => prisma.$disconnect() };
}
