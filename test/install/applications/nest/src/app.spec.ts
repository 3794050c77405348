import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule } from '@nestjs/swagger';
import { Test } from '@nestjs/testing';
import { decodeId, type Snowflake } from '@snowlease/core';
import { createTestIds } from '@snowlease/core/testing';
import { SNOWFLAKE_IDS } from '@snowlease/nestjs';
import request from 'supertest';
import { DataSource } from 'typeorm';
import { AppModule } from './app.module';

const customerId = '319807291392151557';
let folder: string;
let app: INestApplication;
const api = () => request(app.getHttpServer());

async function start(builder = Test.createTestingModule({ imports: [AppModule] })) {
  app = await (await builder.compile()).createNestApplication({ logger: false }).init();
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'shop-'));
  process.env.DATABASE = join(folder, 'shop.db');
});

afterEach(async () => {
  await app.close();
  rmSync(folder, { recursive: true });
});

it.each(['a file', 'memory'])(
  'stores an order in %s, and finds it by an ID as it was pasted',
  async (place) => {
    if (place === 'memory') delete process.env.DATABASE;
    await start();
    const { body } = await api()
      .post('/orders')
      .send({ customerId: ` ${customerId} `, productIds: [7] })
      .expect(201);
    expect(body).toEqual({ id: expect.stringMatching(/^\d{17,19}$/), customerId, productIds: ['7'] });
    expect((await api().get(`/orders/%20${body.id}`)).body).toEqual({ id: body.id, customerId });
    expect(decodeId(body.id).node).toBe(app.get<Snowflake>(SNOWFLAKE_IDS).node);
  },
);

it('answers a bad ID with 400 in the pipe, the filter and the validator', async () => {
  await start();
  for (const path of ['/orders/abc', '/customers/abc/orders', '/cursor?after=abc']) {
    expect((await api().get(path)).body).toEqual({
      statusCode: 400,
      error: 'Bad Request',
      message: expect.stringContaining('not an ID'),
    });
  }
  const problems = async (order: object) =>
    (await api().post('/orders').send(order).expect(400)).body.message;
  expect(await problems({ customerId: Number(customerId) })).toEqual([
    expect.stringMatching(/^customerId: .*already lost/),
  ]);
  expect(await problems({ customerId, productIds: ['1', 'x'] })).toEqual([
    expect.stringMatching(/^productIds: "x"/),
  ]);
  expect((await api().get('/cursor').expect(200)).body).toEqual({});
});

it('is ready while it can mint, and a source that cannot is no fault of the client', async () => {
  await start();
  const ids = app.get<Snowflake>(SNOWFLAKE_IDS);
  expect((await api().get('/ready').expect(200)).body.info.ids).toMatchObject({
    status: 'up',
    node: ids.node,
  });
  await ids.close();
  expect((await api().get('/ready').expect(503)).body.error).toEqual({ ids: { status: 'down' } });
  await api().post('/ids').expect(500);
});

it('hands its node back on shutdown', async () => {
  await start();
  const file = await new DataSource({ type: 'better-sqlite3', database: process.env.DATABASE! }).initialize();
  const held = () => file.query('SELECT node FROM snowlease_worker WHERE holder IS NOT NULL');
  expect(await held()).toHaveLength(1);
  await app.close();
  expect(await held()).toHaveLength(0);
  await file.destroy();
  await start();
});

it('takes test IDs in place of its source, and closes them', async () => {
  const ids = createTestIds();
  await start(
    Test.createTestingModule({ imports: [AppModule] })
      .overrideProvider(SNOWFLAKE_IDS)
      .useValue(ids),
  );
  expect((await api().post('/ids')).body).toEqual({ id: '132271570944000000' });
  await app.close();
  expect(ids.status.canMint).toBe(false);
  await start();
});

it('describes IDs as strings in OpenAPI', async () => {
  await start();
  const { components } = SwaggerModule.createDocument(app, new DocumentBuilder().build());
  const id = { type: 'string', pattern: '^[0-9]{1,19}$' };
  expect(components!.schemas!.CreateOrderDto).toMatchObject({
    properties: { customerId: id, productIds: { type: 'array', items: id } },
    required: ['customerId'],
  });
});
