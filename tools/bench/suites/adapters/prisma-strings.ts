import { isMysql, type OpenApp } from './app.ts';
import { PrismaClient as MysqlClient } from './generated/mysql-strings/client.ts';
import { PrismaClient } from './generated/postgresql-strings/client.ts';
import * as bigints from './prisma.ts';

/** Prisma alone is the same in both modes: it takes bigints, and its results are converted by hand. */
export const open: OpenApp<unknown> = async (url, ours) => {
  if (!ours) return bigints.open(url, ours);
  const Client = isMysql(url) ? (MysqlClient as unknown as typeof PrismaClient) : PrismaClient;
  return {
    ...bigints.appOn(new Client({ adapter: bigints.driverAdapter(url) }) as never, ours),
    toId: String,
  };
};
