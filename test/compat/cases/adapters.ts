// The adapters' exports and their own options. The conformance suite has the rest of their behaviour.
import type { AdapterOptions } from '@snowlease/core/adapter';
import type { KnexSnowflakeOptions } from '@snowlease/knex';
import type { PrismaSnowflakeOptions } from '@snowlease/prisma';
import knex from 'knex';
import type { EntitySchemaColumnOptions, ObjectLiteral } from 'typeorm';
import { expect, onTestFinished } from 'vitest';
import { prismaClient } from '../../differential/prisma.ts';
import { A, errorWith } from '../../support/ids.ts';
import { covering, named, type Stage } from '../stage.ts';

export function openKnex(stage: Stage, options: Partial<KnexSnowflakeOptions>, url = stage.database.url) {
  const plain = knex({ client: stage.server.dialect === 'mysql' ? 'mysql2' : 'pg', connection: url });
  onTestFinished(() => plain.destroy());
  return stage.knexAdapter.withSnowflake(plain, { tables: ['orders'], ...options });
}

export function openPrisma(stage: Stage, options: PrismaSnowflakeOptions, url = stage.database.url) {
  const plain = prismaClient({ url, dialect: stage.server.dialect });
  const prisma = plain.$extends(stage.prismaAdapter.snowflake(options));
  onTestFinished(() => prisma.$disconnect());
  return prisma;
}

async function initialize(stage: Stage, options: AdapterOptions, entity, url = stage.database.url) {
  const db = new stage.typeorm.DataSource({ type: stage.server.dialect, url, entities: [entity] });
  onTestFinished(() => (db.isInitialized ? db.destroy() : undefined));
  return stage.typeormAdapter.withSnowflake(db, options).initialize();
}

export function openTypeorm(
  stage: Stage,
  options: AdapterOptions,
  columns: Record<string, EntitySchemaColumnOptions> = {},
  url?: string,
) {
  const text = { type: 'varchar' } as const;
  const all = { id: stage.typeormAdapter.snowflakeColumn(), code: text, label: text, ...columns };
  return initialize(stage, options, new stage.typeorm.EntitySchema({ name: 'orders', columns: all }), url);
}

/** A source from which an adapter must take its IDs, and that it must leave open. */
async function sharedSource(stage: Stage) {
  const { decodeId, layouts } = stage.core;
  const ids = await stage.open({ layout: layouts.sharded });
  return {
    ids,
    order: { code: stage.namespace.slice(0, 13), label: '' },
    expectOnShardOfA(this: void, id: string | bigint) {
      const { shard } = decodeId(A, layouts.sharded);
      expect(decodeId(id, layouts.sharded)).toMatchObject({ node: ids.node, shard });
      expect(ids.next()).toBeGreaterThan(BigInt(id));
    },
  };
}

const COLUMN_OPTIONS = 'name primary primaryKeyConstraintName nullable unique unsigned select update comment';

export const adapters = [
  covering(
    [...named('knex', 'withSnowflake tables ids'), ...named('TableOptions', 'name idColumns shardFrom')],
    async (stage) => {
      const { ids, order, expectOnShardOfA } = await sharedSource(stage);
      const db = openKnex(stage, {
        ids,
        tables: [{ name: 'orders', idColumns: ['owner_id'], shardFrom: 'owner_id' }],
      });
      const [row] = await db('orders').insert({ ...order, owner_id: A }, ['id']);
      expect(await db('orders').where(row).first('id', 'owner_id')).toEqual({ id: row.id, owner_id: A });
      await expect(async () => db('orders').where('owner_id', 'tea')).rejects.toEqual(
        errorWith('INVALID_ID'),
      );
      await db.destroy();
      expectOnShardOfA(row.id);
    },
  ),

  covering(['knex snowflakeColumn', 'knex snowflakeColumn primaryKey', 'TableOptions key'], async (stage) => {
    const { snowflakeColumn } = stage.knexAdapter;
    const tables = [
      { name: 'keyed', key: 'own_key' },
      { name: 'keyless', key: false, idColumns: ['id'] },
    ] as const;
    const db = openKnex(stage, { namespace: stage.namespace, tables });
    await db.schema.createTable('keyed', (table) => void snowflakeColumn(table, 'own_key'));
    await db.schema.createTable(
      'keyless',
      (table) => void snowflakeColumn(table, 'id', { primaryKey: false }),
    );

    const [row] = await db('keyed').insert({}, ['own_key']);
    expect(stage.core.decodeId(row.own_key).id).toBe(row.own_key);
    await expect(db('keyed').insert(row)).rejects.toThrow(/duplicate/i);
    await db('keyless').insert([{ id: 7 }, { id: 7 }]);
    expect(await db('keyless').pluck('id')).toEqual(['7', '7']);
    await expect(db('keyless').insert({})).rejects.toThrow(/not-null|default value/);
    await expect(db.raw('INSERT INTO keyless VALUES (0)')).rejects.toThrow(/constraint/i);
  }),

  covering(named('prisma', 'snowflake ids shardFrom'), async (stage) => {
    const { ids, order, expectOnShardOfA } = await sharedSource(stage);
    const prisma = openPrisma(stage, { ids, shardFrom: { Order: 'owner_id' } });
    const row = await prisma.order.create({ data: { ...order, owner_id: BigInt(A) } });
    expect(row.owner_id).toBe(BigInt(A));
    expect(JSON.parse(JSON.stringify(row))).toMatchObject({ id: String(row.id), owner_id: A });
    await prisma.$disconnect();
    expectOnShardOfA(row.id);
  }),

  covering(
    [
      ...named('typeorm', 'withSnowflake snowflakeColumn snowflakeReference ids'),
      'typeorm snowflakeColumn shardFrom',
    ],
    async (stage) => {
      const { snowflakeColumn, snowflakeReference } = stage.typeormAdapter;
      const { ids, order, expectOnShardOfA } = await sharedSource(stage);
      const columns = { id: snowflakeColumn({ shardFrom: 'owner_id' }), owner_id: snowflakeReference() };
      const db = await openTypeorm(stage, { ids }, columns);
      const orders = db.getRepository<ObjectLiteral>('orders');
      const row = await orders.save({ ...order, owner_id: A } as ObjectLiteral);
      expect(await orders.findOneBy({ id: row.id })).toEqual({ ...order, id: row.id, owner_id: A });
      await expect(orders.findBy({ owner_id: 'tea' })).rejects.toEqual(errorWith('INVALID_ID'));
      await db.destroy();
      expectOnShardOfA(row.id);
    },
  ),

  covering(
    [
      'typeorm SnowflakeColumn',
      ...named('typeorm snowflakeColumn', COLUMN_OPTIONS),
      ...named('typeorm snowflakeReference', COLUMN_OPTIONS),
    ],
    async (stage) => {
      const { SnowflakeColumn, snowflakeReference } = stage.typeormAdapter;
      const { Column, Entity } = stage.typeorm;
      const key = { primary: true, primaryKeyConstraintName: 'notes_key' };
      const other = {
        primary: false,
        nullable: true,
        unique: true,
        unsigned: true,
        select: false,
        update: false,
      };
      class Note {}
      SnowflakeColumn({ ...key, name: 'note_id' })(Note.prototype, 'id');
      Column(snowflakeReference({ ...key, name: 'tenant_id' }))(Note.prototype, 'tenant');
      SnowflakeColumn({ ...other, comment: 'filled' })(Note.prototype, 'secret');
      Column(snowflakeReference({ ...other, comment: 'given' }))(Note.prototype, 'author');
      Entity('notes')(Note);

      const db = await initialize(stage, { namespace: stage.namespace }, Note);
      await db.synchronize();
      const { columns, uniques, indices } = db.getMetadata(Note);
      const inKey = { isPrimary: true, primaryKeyConstraintName: 'notes_key' };
      const hidden = { isPrimary: false, isNullable: true, unsigned: true, isSelect: false, isUpdate: false };
      expect(columns).toMatchObject([
        { ...inKey, databaseName: 'note_id' },
        { ...inKey, databaseName: 'tenant_id' },
        { ...hidden, comment: 'filled' },
        { ...hidden, comment: 'given' },
      ]);
      expect([...uniques, ...indices]).toHaveLength(2);
      await db.manager.insert(Note, { tenant: A });
      const id = expect.stringMatching(/^\d{17,}$/);
      expect(await stage.database.sql('SELECT * FROM notes')).toEqual([
        { note_id: id, tenant_id: A, secret: id, author: null },
      ]);
    },
  ),
];
