import { monthlyPartitionsSql } from '@snowlease/core';
import { prisma } from './database.js';
import { layout } from './ids.js';

export const DAY_MS = 86_400_000;

/** Creates the partitions that are missing from `from` until three months from now. */
export async function ensurePartitions(from = Date.now() - DAY_MS): Promise<void> {
  const to = Date.now() + 92 * DAY_MS;
  const statements = monthlyPartitionsSql('postgres', { table: 'messages', from, to, layout });
  await prisma.$transaction([
    // IF NOT EXISTS alone fails when two instances create one table at the same moment.
    prisma.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('messages partitions'))`,
    // A new partition locks the table. Give up rather than queue every request behind a long query.
    prisma.$executeRaw`SET LOCAL lock_timeout = '5s'`,
    ...statements.map((sql) => prisma.$executeRawUnsafe(sql)),
  ]);
}
