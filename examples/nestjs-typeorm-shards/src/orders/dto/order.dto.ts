import type { Order } from '../../database/entities';
import { customerId, itemId, orderId } from '../../ids';

/** An order as clients see it. Each field is named, so that the digits of a new ID column cannot slip out. */
export function toOrderDto(order: Order) {
  return {
    id: orderId.encode(order.id),
    customerId: customerId.encode(order.customerId),
    items: order.items.map(({ id, sku, quantity }) => ({ id: itemId.encode(id), sku, quantity })),
  };
}

export function toPageDto({ orders, next }: { orders: Order[]; next: string | null }) {
  return { orders: orders.map(toOrderDto), next: next === null ? null : orderId.encode(next) };
}

export type OrderDto = ReturnType<typeof toOrderDto>;
