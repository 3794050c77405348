import { createRequire } from 'node:module';
import { defineId } from '@snowlease/core';
import { ParsePublicIdPipe } from '@snowlease/nestjs';
import { IsPublicId } from '@snowlease/nestjs/class-validator';
import { ApiPublicIdProperty } from '@snowlease/nestjs/swagger';
import Fastify from 'fastify';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../docs/blocks.ts';
import { A, B, errorWith } from '../support/ids.ts';
import { KEY } from './vectors.ts';

// The copies that the package itself loads, which are the ones that see its decorators.
const load = createRequire(`${ROOT}/packages/nestjs/`);
const { ValidationPipe } = load('@nestjs/common');
const { DocumentBuilder, PartialType, SwaggerModule } = load('@nestjs/swagger');
const { IsOptional, validateSync } = load('class-validator');

const orderId = defineId('ord', { keys: [KEY] });
const itemId = defineId('itm');
const [order, item] = [orderId.encode(A), itemId.encode(B)];

class Refund {
  @ApiPublicIdProperty(orderId) @IsPublicId(orderId) order!: string;

  @ApiPublicIdProperty(itemId, { isArray: true, required: false })
  @IsOptional()
  @IsPublicId(itemId, { each: true })
  items?: string[];
}

function check(body: object, metatype = Refund): Promise<object> {
  const options = { transform: true, whitelist: true, transformOptions: { enableImplicitConversion: true } };
  return new ValidationPipe(options).transform(body, { type: 'body', metatype });
}

test('the pipe gives digits, and answers 400 to anything but its kind of ID', () => {
  const pipe = new ParsePublicIdPipe(orderId);
  expect(pipe.transform(` ${order.toUpperCase()} `)).toBe(A);
  for (const bad of [A, item, undefined, [order]]) {
    expect(() => pipe.transform(bad)).toThrow(expect.objectContaining({ status: 400 }));
  }
  const optional = new ParsePublicIdPipe(orderId, { optional: true });
  expect([optional.transform(undefined), optional.transform(order)]).toEqual([undefined, A]);
  expect(() => optional.transform('')).toThrow('malformed');
});

test('a DTO gets digits, also through a second pipe and as a mapped type', async () => {
  const dto = await check({ order, items: [item, item] });
  expect(dto).toEqual({ order: A, items: [B, B] });
  expect(validateSync(dto)).toEqual([]);
  expect(await check(dto)).toEqual({ order: A, items: [B, B] });
  expect(await check({ order })).toEqual({ order: A });
  // A query string with one value has no array.
  expect(await check({ items: item }, PartialType(Refund))).toEqual({ items: B });
});

test.each([
  [{}, /^order: .*malformed/],
  [{ order: A }, /^order: .*malformed/],
  [{ order: [order] }, /^order: .*malformed/],
  [{ order: order.replace('ord', 'usr') }, /^order: .*wrong prefix/],
  [{ order: `ord_${'0'.repeat(26)}` }, /^order: .*altered/],
  [{ order, items: [item, B] }, /^items: .*malformed/],
  [{ order, items: [[item]] }, /^items: .*malformed/],
])('the DTO %j gets 400', async (body, message) => {
  await expect(check(body)).rejects.toMatchObject({
    status: 400,
    response: { message: [expect.stringMatching(message)] },
  });
});

test('bare digits are refused with no transformer too, and in a DTO that was valid before', async () => {
  expect(validateSync(Object.assign(new Refund(), { order: A }))).toHaveLength(1);
  expect(validateSync(Object.assign(await check({ order }), { order: B }))).toHaveLength(1);
});

test('a definition that is undefined, as in a circular import, is refused', () => {
  const missing = undefined as never;
  for (const use of [
    () => new ParsePublicIdPipe(missing),
    () => IsPublicId(missing),
    () => ApiPublicIdProperty(missing),
  ]) {
    expect(use).toThrow(errorWith('INVALID_OPTION', 'circular import'));
  }
});

test('OpenAPI has the pattern, and an example that fits it but is no genuine sealed ID', async () => {
  const app = await load('@nestjs/core').NestFactory.create(class Empty {}, { logger: false });
  onTestFinished(() => app.close());
  const document = SwaggerModule.createDocument(app, new DocumentBuilder().build(), {
    extraModels: [Refund],
  });
  const { properties, required } = document.components.schemas.Refund;
  expect({ ...properties, required }).toMatchObject({
    order: { ...orderId.jsonSchema, example: expect.stringMatching(new RegExp(orderId.jsonSchema.pattern)) },
    items: { type: 'array', items: itemId.jsonSchema, example: [itemId.encode(A)] },
    required: ['order'],
  });
  expect(orderId.is(properties.order.example)).toBe(false);
});

test('Fastify checks a parameter with the JSON Schema, and lets through what decode takes', async () => {
  const app = Fastify();
  const schema = { params: { type: 'object', properties: { id: orderId.jsonSchema } } };
  app.get<{ Params: { id: string } }>('/:id', { schema }, ({ params }) => orderId.decode(params.id));
  expect((await app.inject(`/%20${order.toUpperCase()}`)).body).toBe(A);
  for (const bad of [A, item, `${order}0`]) expect((await app.inject(`/${bad}`)).statusCode).toBe(400);
});
