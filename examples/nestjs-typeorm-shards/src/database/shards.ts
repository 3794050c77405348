import { Inject, Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { layouts, shardOf, type Snowflake } from '@snowlease/core';
import { InjectIds } from '@snowlease/nestjs';
import { withSnowflake } from '@snowlease/typeorm';
import { DataSource, type DataSourceOptions, type Repository } from 'typeorm';
import { entitiesOf, type Order } from './entities';
import { migrate } from './migrate';

export const layout = layouts.sharded;

/** The token for the settings of the two databases, in an order that never changes. */
export const DATABASES = Symbol('databases');

const tables = [0, 1, 2, 3].map(entitiesOf);

/** Shards 0 to 3 are the tables of the first database, and 4 to 7 those of the second. */
@Injectable()
export class Shards implements OnModuleInit, OnApplicationShutdown {
  private readonly databases: DataSource[];
  private readonly orders: Repository<Order>[];

  constructor(@Inject(DATABASES) databases: DataSourceOptions[], @InjectIds() ids: Snowflake) {
    const entities = tables.flatMap(({ order, item }) => [order, item]);
    this.databases = databases.map((options) =>
      withSnowflake(new DataSource({ ...options, entities }), { ids }),
    );
    this.orders = this.databases.flatMap((database) =>
      tables.map(({ order }) => database.getRepository(order)),
    );
  }

  /** The table for a customer's ID or an order's ID. Both lead to the same one. */
  ordersFor(id: string): Repository<Order> {
    return this.orders[shardOf(id, this.orders.length, layout)]!;
  }

  async onModuleInit(): Promise<void> {
    for (const database of this.databases) {
      await database.initialize();
      if (database.migrations.length > 0) await migrate(database);
    }
  }

  /** Nest calls this once the requests in progress are answered. */
  async onApplicationShutdown(): Promise<void> {
    await Promise.all(this.databases.map((database) => database.destroy()));
  }
}
