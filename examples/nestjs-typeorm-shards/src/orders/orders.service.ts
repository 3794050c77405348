import { Injectable } from '@nestjs/common';
import { In, LessThan } from 'typeorm';
import type { Order } from '../database/entities.js';
import { Shards } from '../database/shards.js';
import type { NewOrder, Page } from './orders.schemas.js';

@Injectable()
export class OrdersService {
  readonly #shards: Shards;

  constructor(shards: Shards) {
    this.#shards = shards;
  }

  /** An order and its items share a database, so one local transaction stores them. */
  place(order: NewOrder): Promise<Order> {
    const orders = this.#shards.ordersFor(order.customerId);
    return orders.save(orders.create(order));
  }

  async find(id: string): Promise<Order | undefined> {
    const [order] = await this.#withItems(id, [id]);
    return order;
  }

  async ofCustomer(customerId: string, { before, limit }: Page) {
    const rows = await this.#shards.ordersFor(customerId).find({
      select: { id: true },
      where: { customerId, ...(before !== undefined && { id: LessThan(before) }) },
      order: { id: 'DESC' },
      take: limit + 1,
    });
    const ids = rows.slice(0, limit).map(({ id }) => id);
    return { orders: await this.#withItems(customerId, ids), next: rows.length > limit ? ids.at(-1) : null };
  }

  #withItems(shardKey: string, ids: string[]): Promise<Order[]> {
    return this.#shards.ordersFor(shardKey).find({
      where: { id: In(ids) },
      relations: { items: true },
      order: { id: 'DESC', items: { id: 'ASC' } },
    });
  }
}
