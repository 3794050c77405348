import * as knexAdapter from '@snowlease/knex';
import * as prismaAdapter from '@snowlease/prisma';
import * as typeormAdapter from '@snowlease/typeorm';
import knex from 'knex';
import * as typeorm from 'typeorm';
import { onTestFinished } from 'vitest';
import { prismaClient } from '../differential/prisma.ts';
import type { Stage } from './stage.ts';

export function openKnex(
  stage: Stage,
  options: Partial<knexAdapter.KnexSnowflakeOptions>,
  url = stage.database.url,
) {
  const plain = knex({ client: stage.server.dialect === 'mysql' ? 'mysql2' : 'pg', connection: url });
  onTestFinished(() => plain.destroy());
  return knexAdapter.withSnowflake(plain, { tables: ['orders'], ...options });
}

export function openPrisma(
  stage: Stage,
  options: prismaAdapter.PrismaSnowflakeOptions,
  url = stage.database.url,
) {
  const plain = prismaClient({ url, dialect: stage.server.dialect });
  const prisma = plain.$extends(prismaAdapter.snowflake(options));
  onTestFinished(() => prisma.$disconnect());
  return prisma;
}

export async function initialize(
  stage: Stage,
  options: typeormAdapter.TypeOrmSnowflakeOptions,
  entity,
  url = stage.database.url,
) {
  const db = new typeorm.DataSource({ type: stage.server.dialect, url, entities: [entity] });
  onTestFinished(() => (db.isInitialized ? db.destroy() : undefined));
  return typeormAdapter.withSnowflake(db, options).initialize();
}

export function openTypeorm(
  stage: Stage,
  options: typeormAdapter.TypeOrmSnowflakeOptions,
  columns: Record<string, typeorm.EntitySchemaColumnOptions> = {},
  url?: string,
) {
  const text = { type: 'varchar' } as const;
  const all = { id: typeormAdapter.snowflakeColumn(), code: text, label: text, ...columns };
  return initialize(stage, options, new typeorm.EntitySchema({ name: 'orders', columns: all }), url);
}
