import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, Logger, ServiceUnavailableException } from '@nestjs/common';
import type { OnApplicationShutdown, OnModuleInit } from '@nestjs/common';
import { layouts, shardOf, shardsToSearch, type Snowflake } from '@snowlease/core';
import { InjectIds } from '@snowlease/nestjs';
import { withSnowflake } from '@snowlease/typeorm';
import { DataSource, type DataSourceOptions, type Repository } from 'typeorm';
import { entitiesOf, ShardCount, type Order } from './entities';
import { migrate } from './migrate';

export const layout = layouts.sharded;

/** The token for the settings of the databases, in an order that never changes. */
export const DATABASES = Symbol('databases');

const tables = [0, 1, 2, 3].map(entitiesOf);

/** The SQLSTATEs of a row that `snowlease reshard` is moving, and of a deadlock, which its triggers' DDL can cause. */
const WORTH_A_RETRY = ['SL001', '40001'];
const RETRY_FOR_MS = 15_000;

/** Shards 0 to 3 are the tables of the first database, 4 to 7 those of the second, and so on. */
@Injectable()
export class Shards implements OnModuleInit, OnApplicationShutdown {
  private readonly databases: DataSource[];
  private readonly orders: Repository<Order>[];
  /** How many are in use. A new database is connected first, and used once `shard_count` says so. */
  private count = 8;
  private poller?: NodeJS.Timeout;

  constructor(@Inject(DATABASES) databases: DataSourceOptions[], @InjectIds() ids: Snowflake) {
    const entities = [ShardCount, ...tables.flatMap(({ order, item }) => [order, item])];
    this.databases = databases.map((options) =>
      withSnowflake(new DataSource({ ...options, entities }), { ids }),
    );
    this.orders = this.databases.flatMap((database) =>
      tables.map(({ order }) => database.getRepository(order)),
    );
  }

  all(): Repository<Order>[] {
    return Array.from({ length: this.count }, (_, shard) => this.shard(shard));
  }

  ofCustomer(customerId: string): Repository<Order> {
    return this.shard(shardOf(customerId, this.count, layout));
  }

  /** One table, unless the order has an auto-increment key from before the IDs carried their shard. */
  ofOrder(id: string): Repository<Order>[] {
    return shardsToSearch(id, this.count, { layout }).map((shard) => this.shard(shard));
  }

  /** Runs a transaction on a customer's shard. If that customer is moving, it waits, and runs on the new one. */
  async write<Result>(
    customerId: string,
    work: (orders: Repository<Order>) => Promise<Result>,
  ): Promise<Result> {
    for (const end = Date.now() + RETRY_FOR_MS; Date.now() < end;) {
      try {
        return await work(this.ofCustomer(customerId));
      } catch (error) {
        if (!WORTH_A_RETRY.includes((error as { sqlState: string }).sqlState)) throw error;
        if (!(await this.recount())) await sleep(25);
      }
    }
    throw new ServiceUnavailableException("This customer's orders are being moved. Try again.");
  }

  /** Reads the number of shards, and says whether it has changed. */
  async recount(): Promise<boolean> {
    const before = this.count;
    const [row] = await this.databases[0]!.manager.find(ShardCount);
    // The count only grows, and two answers can arrive out of order.
    this.count = Math.max(this.count, row?.shards ?? 0);
    return this.count !== before;
  }

  async onModuleInit(): Promise<void> {
    for (const database of this.databases) {
      await database.initialize();
      if (database.migrations.length > 0) await migrate(database);
    }
    await this.recount();
    this.poller = setInterval(() => void this.recount().catch((error) => Logger.warn(error)), 1000);
  }

  /** Nest calls this once the requests in progress are answered. */
  async onApplicationShutdown(): Promise<void> {
    clearInterval(this.poller);
    await Promise.all(this.databases.map((database) => database.destroy()));
  }

  private shard(number: number): Repository<Order> {
    const orders = this.orders[number];
    if (orders) return orders;
    throw new ServiceUnavailableException(
      `Shard ${number} is in a database that this instance was not given.`,
    );
  }
}
