import { fileURLToPath } from 'node:url';
import knex from 'knex';
import { config } from './config.js';

export async function migrate(): Promise<void> {
  for (const url of config.SHARD_URLS) await migrateOne(url, 'shard');
  await migrateOne(config.DATABASE_URL, 'coordinator');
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
