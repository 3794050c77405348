// The adapters' exports and their own options. The conformance suite has the rest of their behaviour.
import * as core from '@snowlease/core';
import * as knexAdapter from '@snowlease/knex';
import * as typeormAdapter from '@snowlease/typeorm';
import * as typeorm from 'typeorm';
import { expect, test } from 'vitest';
import { A, errorWith } from '../support/ids.ts';
import { initialize, openKnex, openPrisma, openTypeorm } from './orms.ts';
import { useStages, type Stage } from './stage.ts';

/** A source from which an adapter must take its IDs, and that it must leave open. */
async function sharedSource(stage: Stage) {
  const { decodeId, layouts } = core;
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

const stages = useStages();

test.each(stages)(
  'Knex takes a source, and a table with idColumns and shardFrom, on $name',
  async (stage) => {
    const { ids, order, expectOnShardOfA } = await sharedSource(stage);
    const db = openKnex(stage, {
      ids,
      tables: [{ name: 'orders', idColumns: ['owner_id'], shardFrom: 'owner_id' }],
    });
    const [row] = await db('orders').insert({ ...order, owner_id: A }, ['id']);
    expect(await db('orders').where(row).first('id', 'owner_id')).toEqual({ id: row.id, owner_id: A });
    await expect(async () => db('orders').where('owner_id', 'tea')).rejects.toEqual(errorWith('INVALID_ID'));
    await db.destroy();
    expectOnShardOfA(row.id);
  },
);

test.each(stages)("Knex's snowflakeColumn makes a key, or a column that is none, on $name", async (stage) => {
  const { snowflakeColumn } = knexAdapter;
  const tables = [
    { name: 'keyed', key: 'own_key' },
    { name: 'keyless', key: false, idColumns: ['id'] },
  ] as const;
  const db = openKnex(stage, { namespace: stage.namespace, tables });
  await db.schema.createTable('keyed', (table) => void snowflakeColumn(table, 'own_key'));
  await db.schema.createTable('keyless', (table) => void snowflakeColumn(table, 'id', { primaryKey: false }));

  const [row] = await db('keyed').insert({}, ['own_key']);
  expect(core.decodeId(row.own_key).id).toBe(row.own_key);
  await expect(db('keyed').insert(row)).rejects.toThrow(/duplicate/i);
  await db('keyless').insert([{ id: 7 }, { id: 7 }]);
  expect(await db('keyless').pluck('id')).toEqual(['7', '7']);
  await expect(db('keyless').insert({})).rejects.toThrow(/not-null|default value/);
  await expect(db.raw('INSERT INTO keyless VALUES (0)')).rejects.toThrow(/constraint/i);
});

test.each(stages)('Prisma takes a source and shardFrom, on $name', async (stage) => {
  const { ids, order, expectOnShardOfA } = await sharedSource(stage);
  const prisma = openPrisma(stage, { ids, shardFrom: { Order: 'owner_id' } });
  const row = await prisma.order.create({ data: { ...order, owner_id: BigInt(A) } });
  expect(row.owner_id).toBe(BigInt(A));
  expect(JSON.parse(JSON.stringify(row))).toMatchObject({ id: String(row.id), owner_id: A });
  await prisma.$disconnect();
  expectOnShardOfA(row.id);
});

test.each(stages)('TypeORM takes a source and shardFrom, on $name', async (stage) => {
  const { snowflakeColumn, snowflakeReference } = typeormAdapter;
  const { ids, order, expectOnShardOfA } = await sharedSource(stage);
  const columns = { id: snowflakeColumn({ shardFrom: 'owner_id' }), owner_id: snowflakeReference() };
  const db = await openTypeorm(stage, { ids }, columns);
  const orders = db.getRepository<typeorm.ObjectLiteral>('orders');
  const row = await orders.save({ ...order, owner_id: A } as typeorm.ObjectLiteral);
  expect(await orders.findOneBy({ id: row.id })).toEqual({ ...order, id: row.id, owner_id: A });
  await expect(orders.findBy({ owner_id: 'tea' })).rejects.toEqual(errorWith('INVALID_ID'));
  await db.destroy();
  expectOnShardOfA(row.id);
});

test.each(stages)("TypeORM's column options reach the table, on $name", async (stage) => {
  const { SnowflakeColumn, snowflakeReference } = typeormAdapter;
  const { Column, Entity } = typeorm;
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
});
