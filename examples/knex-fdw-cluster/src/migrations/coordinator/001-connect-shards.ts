import type { Knex } from 'knex';
import { config, shardUrls } from '../../config.js';

export async function up(db: Knex): Promise<void> {
  await db.raw('CREATE EXTENSION IF NOT EXISTS postgres_fdw');
  for (const [index, text] of (config.SHARD_URLS_FROM_COORDINATOR ?? shardUrls).entries()) {
    const url = new URL(text);
    const shard = {
      name: `shard_${index}`,
      host: url.hostname.replace(/^\[|\]$/g, ''),
      port: url.port || '5432',
      dbname: decodeURIComponent(url.pathname.slice(1)),
      user: decodeURIComponent(url.username),
      password: decodeURIComponent(url.password),
      sslmode: url.searchParams.get('sslmode') ?? 'prefer',
    };
    // DDL takes no parameters. A setting of this transaction carries the values, and format() quotes them.
    await db.raw(`SELECT set_config('migration.shard', ?, true)`, [JSON.stringify(shard)]);
    await db.raw(`
      DO $$
      DECLARE shard json := current_setting('migration.shard');
      BEGIN
        EXECUTE format(
          'CREATE SERVER %I FOREIGN DATA WRAPPER postgres_fdw OPTIONS (host %L, port %L, dbname %L, sslmode %L)',
          shard->>'name', shard->>'host', shard->>'port', shard->>'dbname', shard->>'sslmode');
        EXECUTE format(
          'CREATE USER MAPPING FOR CURRENT_USER SERVER %I OPTIONS (user %L, password %L)',
          shard->>'name', shard->>'user', shard->>'password');
      END $$`);
  }
}

export async function down(db: Knex): Promise<void> {
  await db.raw('DROP SERVER shard_0, shard_1 CASCADE');
}
