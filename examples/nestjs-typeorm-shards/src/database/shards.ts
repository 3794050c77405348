import type { OnApplicationShutdown } from '@nestjs/common';
import { layouts, mysqlStore, openSnowflake, shardOf, type Snowflake } from '@snowlease/core';
import { withSnowflake } from '@snowlease/typeorm';
import mysql from 'mysql2';
import { DataSource, type Repository } from 'typeorm';
import { entitiesOf, type Order } from './entities.js';
import { migrate } from './migrate.js';
import { CreateOrders1767225600000 } from './migrations/1767225600000-create-orders.js';

const layout = layouts.sharded;
const tables = [0, 1, 2, 3].map(entitiesOf);

/** Shards 0 to 3 are the tables of the first database, and 4 to 7 those of the second. */
export class Shards implements OnApplicationShutdown {
  readonly #ids: Snowflake;
  readonly #databases: DataSource[];
  readonly #orders: Repository<Order>[];

  static async open(urls: [string, ...string[]]): Promise<Shards> {
    // One lease table for all, in the first database. A table in each would grant the same nodes twice.
    const ids = await openSnowflake({ store: mysqlStore(mysql.createPool(urls[0])), layout });
    const entities = tables.flatMap(({ order, item }) => [order, item]);
    const migrations = [CreateOrders1767225600000];
    const databases = urls.map((url) =>
      withSnowflake(new DataSource({ type: 'mysql', url, entities, migrations }), { ids }),
    );
    for (const database of databases) await migrate(await database.initialize());
    return new Shards(ids, databases);
  }

  private constructor(ids: Snowflake, databases: DataSource[]) {
    this.#ids = ids;
    this.#databases = databases;
    this.#orders = databases.flatMap((database) => tables.map(({ order }) => database.getRepository(order)));
  }

  /** The table for a customer's ID or an order's ID. Both lead to the same one. */
  ordersFor(id: string): Repository<Order> {
    return this.#orders[shardOf(id, this.#orders.length, layout)]!;
  }

  /** Nest calls this once the requests in progress are answered. */
  async onApplicationShutdown(): Promise<void> {
    await this.#ids.close(); // releases the lease
    await Promise.all(this.#databases.map((database) => database.destroy()));
  }
}
