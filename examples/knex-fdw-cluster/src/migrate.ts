import { fileURLToPath } from 'node:url';
import knex from 'knex';
import { config, shardUrls } from './config.js';

export async function migrate(): Promise<void> {
  if (!config.SHARD_URLS) await createShardDatabases();
  for (const url of shardUrls) await migrateOne(url, 'shard');
  await migrateOne(config.DATABASE_URL, 'coordinator');
}

async function createShardDatabases(): Promise<void> {
  // One session, whose lock makes instances that start together take turns.
  const db = knex({ client: 'pg', connection: config.DATABASE_URL, pool: { min: 1, max: 1 } });
  try {
    await db.raw(`SELECT pg_advisory_lock(hashtext('migrations'))`);
    for (const url of shardUrls) {
      const name = decodeURIComponent(new URL(url).pathname.slice(1));
      const exists: unknown = await db('pg_database').where('datname', name).first();
      if (!exists) await db.raw('CREATE DATABASE ??', [name]);
    }
  } finally {
    await db.destroy();
  }
}

async function migrateOne(url: string, role: 'shard' | 'coordinator'): Promise<void> {
  const db = knex({ client: 'pg', connection: url });
  const directory = fileURLToPath(new URL(`migrations/${role}`, import.meta.url));
  try {
    await db.transaction(async (trx) => {
      // Knex's own lock is a row in a table, which instances that start together would race to create.
      await trx.raw(`SELECT pg_advisory_xact_lock(hashtext('migrations'))`);
      await trx.migrate.latest({ directory, loadExtensions: ['.js'] });
    });
  } finally {
    await db.destroy();
  }
}
