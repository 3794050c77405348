import { Injectable } from '@nestjs/common';
import { In, LessThan } from 'typeorm';
import type { Order } from '../database/entities';
import { Shards } from '../database/shards';
import type { CreateOrderDto } from './dto/create-order.dto';
import type { PageDto } from './dto/page.dto';

@Injectable()
export class OrdersService {
  constructor(private readonly shards: Shards) {}

  /** An order and its items share a database, so one local transaction stores them. */
  place(order: CreateOrderDto): Promise<Order> {
    const orders = this.shards.ordersFor(order.customerId);
    return orders.save(orders.create(order));
  }

  async find(id: string): Promise<Order | undefined> {
    const [order] = await this.withItems(id, [id]);
    return order;
  }

  async ofCustomer(customerId: string, { before, limit }: PageDto) {
    const rows = await this.shards.ordersFor(customerId).find({
      select: { id: true },
      where: { customerId, ...(before !== undefined && { id: LessThan(before) }) },
      order: { id: 'DESC' },
      take: limit + 1,
    });
    const ids = rows.slice(0, limit).map(({ id }) => id);
    return { orders: await this.withItems(customerId, ids), next: rows.length > limit ? ids.at(-1) : null };
  }

  private withItems(shardKey: string, ids: string[]): Promise<Order[]> {
    return this.shards.ordersFor(shardKey).find({
      where: { id: In(ids) },
      relations: { items: true },
      order: { id: 'DESC', items: { id: 'ASC' } },
    });
  }
}
