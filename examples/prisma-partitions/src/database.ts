import { fileURLToPath } from 'node:url';
import { PrismaPg } from '@prisma/adapter-pg';
import { snowflake } from '@snowlease/prisma';
import { runner } from 'node-pg-migrate';
import { config } from './config.js';
import { PrismaClient } from './generated/client.js';
import { backfillNodes, layout } from './ids.js';

const client = new PrismaClient({
  adapter: new PrismaPg({ connectionString: config.DATABASE_URL }),
  log: config.LOG_SQL ? [{ level: 'query', emit: 'event' }] : [],
});
client.$on('query', ({ query, params }) => console.log(JSON.stringify({ query, params })));

export const prisma = client.$extends(snowflake({ layout, backfillNodes }));

export async function migrate(): Promise<void> {
  await runner({
    databaseUrl: config.DATABASE_URL,
    dir: fileURLToPath(new URL('../migrations', import.meta.url)),
    migrationsTable: 'migrations',
    direction: 'up',
    singleTransaction: true,
    // Instances that start together take turns.
    advisoryLockMode: 'wait',
    log: () => {},
  });
}
