import { Injectable } from '@nestjs/common';
import { mergePages } from '@snowlease/core';
import { In, LessThan, type FindOptionsWhere, type Repository } from 'typeorm';
import type { Order } from '../database/entities';
import { Shards } from '../database/shards';
import type { CustomerId, OrderId } from '../ids';
import type { CreateOrderDto } from './dto/create-order.dto';
import type { PageDto } from './dto/page.dto';

@Injectable()
export class OrdersService {
  constructor(private readonly shards: Shards) {}

  /** An order and its items share a database, so one local transaction stores them. */
  place(order: CreateOrderDto): Promise<Order> {
    return this.shards.write(order.customerId, (orders) => orders.save(orders.create(order)));
  }

  async find(id: OrderId): Promise<Order | undefined> {
    const search = async () =>
      (await Promise.all(this.shards.ofOrder(id).map((orders) => withItems(orders, [id])))).flat()[0];
    // Just after a switch, another instance may have stored it on a shard that this one has yet to hear of.
    return (await search()) ?? (await this.shards.recount().then(search));
  }

  async ofCustomer(customerId: CustomerId, { before, limit }: PageDto) {
    const orders = await newest(
      this.shards.ofCustomer(customerId),
      { customerId },
      { before, limit: limit + 1 },
    );
    return { orders: orders.slice(0, limit), next: orders.length > limit ? orders[limit - 1]!.id : null };
  }

  async ofEveryone(page: PageDto) {
    const pages = await Promise.all(this.shards.all().map((orders) => newest(orders, {}, page)));
    const { rows, next } = mergePages(pages, { limit: page.limit, order: 'desc' });
    return { orders: rows, next };
  }
}

async function newest(orders: Repository<Order>, where: FindOptionsWhere<Order>, { before, limit }: PageDto) {
  const rows = await orders.find({
    select: { id: true },
    where: { ...where, ...(before !== undefined && { id: LessThan(before) }) },
    order: { id: 'DESC' },
    take: limit,
  });
  return withItems(
    orders,
    rows.map(({ id }) => id),
  );
}

function withItems(orders: Repository<Order>, ids: OrderId[]): Promise<Order[]> {
  return orders.find({
    where: { id: In(ids) },
    relations: { items: true },
    order: { id: 'DESC', items: { id: 'ASC' } },
  });
}
