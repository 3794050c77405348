import type { Knex } from 'knex';

export async function up(db: Knex): Promise<void> {
  // A table with foreign partitions can have no primary key. An ID has one shard, whose key keeps it unique.
  await db.raw(`
    CREATE TABLE events (
      id BIGINT NOT NULL,
      type TEXT NOT NULL,
      detail TEXT NOT NULL
    ) PARTITION BY HASH (id)`);
  for (const shard of [0, 1]) {
    await db.raw(`
      CREATE FOREIGN TABLE events_${shard} PARTITION OF events FOR VALUES WITH (MODULUS 2, REMAINDER ${shard})
      SERVER shard_${shard} OPTIONS (table_name 'events')`);
  }
}

export async function down(db: Knex): Promise<void> {
  await db.schema.dropTable('events');
}
