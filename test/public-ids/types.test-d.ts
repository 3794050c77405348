import { defineId, type Id, type IdDefinition, type IdOf } from '@snowlease/core';
import { snowflake, snowflakeRef } from '@snowlease/drizzle/pg';
import { SnowflakeColumn } from '@snowlease/typeorm';
import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';
import { eq } from 'drizzle-orm';
import { pgTable } from 'drizzle-orm/pg-core';
import type { Knex } from 'knex';
import type { Generated, Kysely } from 'kysely';
import type { Repository } from 'typeorm';
import { expectTypeOf } from 'vitest';
import { z } from 'zod';
import type { PrismaClient } from '../prisma/generated/postgresql-strings/client.ts';

const orderId = defineId('ord');
const userId = defineId('usr', { keys: [process.env.NEW_KEY, process.env.OLD_KEY] });
type OrderId = IdOf<typeof orderId>;
type UserId = IdOf<typeof userId>;
const [order, user] = [orderId.decode(''), userId.decode('')];

expectTypeOf(order).toEqualTypeOf<Id<'ord'>>();
expectTypeOf(orderId.brand(7n)).toEqualTypeOf<OrderId>();
expectTypeOf(orderId.encode(order)).toEqualTypeOf<`ord_${string}`>();
expectTypeOf<string>().not.toExtend<OrderId>();
orderId.encode(String(7));
// @ts-expect-error another kind of ID
orderId.encode(user);
// @ts-expect-error another kind of ID
orderId.brand(user);
export const all: IdDefinition[] = [orderId, userId];

expectTypeOf(orderId).toExtend<StandardSchemaV1<string, OrderId> & StandardJSONSchemaV1<string, OrderId>>();
expectTypeOf<StandardSchemaV1.InferOutput<typeof userId>>().toEqualTypeOf<UserId>();
expectTypeOf(z.string().refine(orderId.is).transform(orderId.decode).parse('')).toEqualTypeOf<OrderId>();
// What Valibot infers for `check(orderId.is)` and `transform(orderId.decode)`.
expectTypeOf<Parameters<typeof orderId.is | typeof orderId.decode>[0]>().toEqualTypeOf<string>();

const orders = pgTable('orders', {
  id: snowflake().$type<OrderId>().primaryKey(),
  user: snowflakeRef().$type<UserId>().notNull(),
});
expectTypeOf(orders.$inferInsert).toEqualTypeOf<{ id?: OrderId; user: UserId }>();
eq(orders.id, order);
// @ts-expect-error another kind of ID
eq(orders.id, user);

class Order {
  @SnowflakeColumn() id!: OrderId;
}
declare const repository: Repository<Order>;
await repository.findOneBy({ id: order });
await repository.save({ id: order });
await repository.insert({ id: order });
// @ts-expect-error another kind of ID
await repository.findOneBy({ id: user });

declare const kysely: Kysely<{ orders: { id: Generated<OrderId> } }>;
expectTypeOf(await kysely.selectFrom('orders').select('id').where('id', '=', order).execute()).toEqualTypeOf<
  { id: OrderId }[]
>();
// @ts-expect-error another kind of ID
kysely.selectFrom('orders').where('id', '=', user);

// Knex's `where` has an overload that takes anything, so there the brand guards only results and inserts.
declare const knex: Knex;
expectTypeOf(await knex<Order>('orders').pluck('id')).toEqualTypeOf<OrderId[]>();
// @ts-expect-error another kind of ID
await knex<Order>('orders').insert({ id: user });

declare const prisma: PrismaClient;
expectTypeOf(
  userId.brand((await prisma.author.findUniqueOrThrow({ where: { id: user } })).id),
).toEqualTypeOf<UserId>();
