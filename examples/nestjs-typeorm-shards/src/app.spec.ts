import type { Server } from 'node:http';
import type { INestApplication } from '@nestjs/common';
import { Test } from '@nestjs/testing';
import { shardOf } from '@snowlease/core';
import { createTestIds } from '@snowlease/core/testing';
import { SNOWFLAKE_IDS } from '@snowlease/nestjs';
import request from 'supertest';
import { AppModule } from './app.module';
import { DATABASES, layout } from './database/shards';
import * as ids from './ids';
import type { OrderDto } from './orders/dto/order.dto';

const customer = '319807291392151557';
const customerId = ids.customerId.encode(customer);
const items = [{ sku: 'tea', quantity: 2 }];

describe('orders', () => {
  let app: INestApplication<Server>;
  const api = () => request(app.getHttpServer());
  const place = async () =>
    (await api().post('/orders').send({ customerId, items }).expect(201)).body as OrderDto;

  beforeEach(async () => {
    const sqlite = { type: 'better-sqlite3', database: ':memory:', synchronize: true };
    const module = await Test.createTestingModule({ imports: [AppModule] })
      .overrideProvider(DATABASES)
      .useValue([sqlite, sqlite])
      .overrideProvider(SNOWFLAKE_IDS)
      .useValue(createTestIds({ layout }))
      .compile();
    app = await module.createNestApplication<INestApplication<Server>>().init();
  });

  afterEach(() => app.close());

  it("puts an order and its items on the customer's shard", async () => {
    const order = await place();
    const shard = shardOf(customer, 8, layout);
    expect(shardOf(ids.orderId.decode(order.id), 8, layout)).toBe(shard);
    expect(shardOf(ids.itemId.decode(order.items[0]!.id), 8, layout)).toBe(shard);
  });

  it('finds an order by its ID alone', async () => {
    const order = await place();
    expect((await api().get(`/orders/${order.id}`)).body).toEqual(order);
  });

  it("pages through a customer's orders, newest first", async () => {
    const [older, newer] = [await place(), await place()];
    const page = async (query: string): Promise<unknown> =>
      (await api().get(`/customers/${customerId}/orders?${query}`)).body;
    expect(await page('limit=1')).toEqual({ orders: [newer], next: newer.id });
    expect(await page(`before=${newer.id}`)).toEqual({ orders: [older], next: null });
  });

  it("answers 400 to an order's digits, and to another kind of ID", async () => {
    const order = await place();
    for (const id of ['abc', ids.orderId.decode(order.id), order.items[0]!.id]) {
      expect((await api().get(`/orders/${id}`)).status).toBe(400);
    }
    expect((await api().post('/orders').send({ customerId: customer, items })).status).toBe(400);
  });
});
