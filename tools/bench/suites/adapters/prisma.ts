import { PrismaMariaDb } from '@prisma/adapter-mariadb';
import { PrismaPg } from '@prisma/adapter-pg';
import { snowflake } from '@snowlease/prisma';
import { PrismaClient as MysqlClient } from './generated/mysql/client.ts';
import { PrismaClient } from './generated/postgresql/client.ts';
import { isMysql, type App, type OpenApp } from './app.ts';

export const driverAdapter = (url: string) =>
  isMysql(url)
    ? new PrismaMariaDb(`${url.replace('mysql:', 'mariadb:')}?allowPublicKeyRetrieval=true`)
    : new PrismaPg(url);

export function connect(url: string): PrismaClient {
  const Client = isMysql(url) ? (MysqlClient as unknown as typeof PrismaClient) : PrismaClient;
  return new Client({ adapter: driverAdapter(url) });
}

export const open: OpenApp<bigint> = async (url, ours) =>
  appOn(ours ? (connect(url).$extends(snowflake()) as unknown as PrismaClient) : connect(url), ours);

export function appOn(prisma: PrismaClient, ours: boolean): App<bigint> {
  return {
    toId: (id) => id,
    insertOne: (data) => prisma.order.create({ data }),
    insertMany: (data) => prisma.order.createMany({ data }),
    async readAsJson() {
      // How Prisma loads relations by default, when a schema has no preview features.
      const customers = await prisma.customer.findMany({
        include: { orders: true },
        relationLoadStrategy: 'query',
      });
      if (ours) return JSON.stringify(customers);
      return JSON.stringify(
        customers.map(({ id, email, name, orders }) => ({
          id: id.toString(),
          email,
          name,
          orders: orders.map((order) => ({
            id: order.id.toString(),
            customer_id: order.customer_id.toString(),
            label: order.label,
            ref_id: order.ref_id?.toString() ?? null,
            amount: order.amount?.toString() ?? null,
          })),
        })),
      );
    },
    close: () => prisma.$disconnect(),
  };
}
