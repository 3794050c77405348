import { Module } from '@nestjs/common';
import { mysqlStore, openSnowflake } from '@snowlease/core';
import { SnowleaseModule } from '@snowlease/nestjs';
import { createPool } from 'mysql2';
import type { DataSourceOptions } from 'typeorm';
import { readConfig } from '../config';
import { CreateOrders1767225600000 } from './migrations/1767225600000-create-orders';
import { CountShards1798761600000 } from './migrations/1798761600000-count-shards';
import { DATABASES, layout, Shards } from './shards';
import { databaseUrls } from './urls';

async function databases(): Promise<DataSourceOptions[]> {
  const migrations = [CreateOrders1767225600000, CountShards1798761600000];
  return (await databaseUrls()).map((url) => ({ type: 'mysql', url, migrations }));
}

/** One lease table for all, in the first database. A table in each would grant the same nodes twice. */
function openIds() {
  const { DATABASE_URLS, DATABASE_URL } = readConfig();
  return openSnowflake({ store: mysqlStore(createPool(DATABASE_URLS?.[0] ?? DATABASE_URL!)), layout });
}

@Module({
  imports: [SnowleaseModule.forRootAsync({ useFactory: openIds })],
  providers: [{ provide: DATABASES, useFactory: databases }, Shards],
  exports: [Shards],
})
export class DatabaseModule {}
