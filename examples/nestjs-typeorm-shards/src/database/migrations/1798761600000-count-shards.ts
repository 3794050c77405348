import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CountShards1798761600000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('CREATE TABLE IF NOT EXISTS shard_count (shards INT NOT NULL PRIMARY KEY)');
    await runner.query('INSERT IGNORE INTO shard_count VALUES (8)');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE shard_count');
  }
}
