// Stores one sample message for each of the last 120 days, the way an import of old rows would.
import { openBackfill, postgresStore } from '@snowlease/core';
import pg from 'pg';
import { config } from './config.js';
import { migrate, prisma } from './database.js';
import { backfillNodes, layout } from './ids.js';
import { createPartitions } from './partitions.js';

const DAY_MS = 86_400_000;
const DAYS = 120;
const start = Date.now() - DAYS * DAY_MS;
const times = Array.from({ length: DAYS }, (_, day) => new Date(start + day * DAY_MS));

await migrate();
await createPartitions(times[0]);

const store = postgresStore(new pg.Pool({ connectionString: config.DATABASE_URL }));
const backfill = await openBackfill({ store, layout, backfillNodes });
const ids = await backfill.take(times);
await backfill.close();

const { count } = await prisma.message.createMany({
  data: times.map((time, index) => ({
    id: ids[index],
    author: 'seed',
    text: `Sent at ${time.toISOString()}`,
  })),
});
await prisma.$disconnect();
console.log(`Stored ${count} sample messages.`);
