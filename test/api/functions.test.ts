// What core exports that needs no lease.
import * as core from '@snowlease/core';
import { expect, test } from 'vitest';
import { A, B, errorWith } from '../support/ids.ts';
import { useStages } from './stage.ts';

const [MARCH, APRIL, MAY] = [Date.UTC(2026, 2), Date.UTC(2026, 3), Date.UTC(2026, 4)];
const FIRST_OF_APRIL = 32614907904000000n;

const stages = useStages();

test('SnowleaseError has a code and a cause', () => {
  const error = new core.SnowleaseError('CLOSED', 'text', { cause: 7 });
  expect(error).toMatchObject({ name: 'SnowleaseError', code: 'CLOSED', message: 'text', cause: 7 });
  expect([error instanceof Error, new Error() instanceof core.SnowleaseError]).toEqual([true, false]);
  expect(() => core.parseId('12zz')).toThrow(core.SnowleaseError);
});

test('parseId, isId and compareIds take strings, bigints and safe numbers', () => {
  expect([` ${A} `, BigInt(A), 7].map((id) => core.parseId(id))).toEqual([BigInt(A), BigInt(A), 7n]);
  expect(() => core.parseId(Number(A))).toThrow(errorWith('ID_PRECISION_LOST'));
  expect([A, '12zz', null].map((value) => core.isId(value))).toEqual([true, false, false]);
  expect([B, BigInt(A), 9].sort(core.compareIds)).toEqual([9, BigInt(A), B]);
});

test('jsonReplacer and toJsonSafe turn a bigint into a string', () => {
  expect(JSON.stringify({ id: BigInt(A) }, core.jsonReplacer)).toBe(`{"id":"${A}"}`);
  expect(core.toJsonSafe([{ id: BigInt(A), at: new Date(0) }])).toEqual([{ id: A, at: new Date(0) }]);
});

test('decodeId follows the default layout, or one that is defined', () => {
  expect(core.decodeId(FIRST_OF_APRIL + (3n << 17n) + (7n << 12n) + 9n)).toMatchObject({
    timestamp: APRIL,
    datetime: '2026-04-01T00:00:00.000Z',
    datacenter: 3,
    worker: 7,
    node: 103,
    sequence: 9,
  });
  expect(core.decodeId(A, core.defaultLayout)).toEqual(core.decodeId(A));
  const fields = [
    { name: 'time', bits: 30 },
    { name: 'worker', bits: 4 },
    { name: 'sequence', bits: 4 },
  ] as const;
  const layout = core.defineLayout({ epoch: MARCH, tickMs: 1000, fields });
  expect(core.decodeId(0x234, layout)).toMatchObject({ timestamp: MARCH + 2000, worker: 3, sequence: 4 });
});

test('each preset has its epoch and its tick', () => {
  const { layouts, decodeId } = core;
  const { twitter, discord, sonyflake, instagram, sharded, safeInteger } = layouts;
  const all = [twitter, discord, sonyflake, instagram, layouts.uidGenerator(MARCH), sharded, safeInteger];
  expect(all.map((layout) => decodeId(2 ** 40, layout).datetime)).toEqual([
    '2010-11-04T01:47:16.801Z',
    '2015-01-01T00:04:22.144Z',
    '2014-09-01T00:10:55.360Z',
    '2011-08-24T21:09:12.793Z',
    '2026-03-01T00:00:32.000Z',
    '2026-01-01T00:04:22.144Z',
    '2026-01-04T21:12:24.320Z',
  ]);
});

test('idRange and shardOf follow the layout', () => {
  expect(core.idRange(new Date(MARCH), APRIL)).toEqual({
    min: 21380884070400000n,
    max: FIRST_OF_APRIL - 1n,
  });
  expect(
    core.decodeId(core.idRange(MARCH, APRIL, core.layouts.twitter).min, core.layouts.twitter).timestamp,
  ).toBe(MARCH);
  const ids = Array.from({ length: 200 }, (_, index) => BigInt(A) + BigInt(index * 256));
  expect(new Set(ids.map((id) => core.shardOf(id, 3)))).toEqual(new Set([0, 1, 2]));
  expect(new Set(ids.map((id) => core.shardOf(id, 3, core.layouts.sharded))).size).toBe(1);
});

test.each(stages)(
  'leaseTablesSql makes the tables that createTables: false needs, on $name',
  async (stage) => {
    const leaseSchema = await stage.newSchema();
    await stage.database.sql(...core.leaseTablesSql(stage.server.dialect, { leaseSchema, segments: true }));
    const store = () => stage.store({ leaseSchema, createTables: false });
    const ids = await stage.open({ store: store() });
    await ids.close();
    const segments = await core.openSegments({ store: store(), name: 'invoices' });
    expect(segments.next()).toBe(1n);
    await segments.close();
  },
);

test.each(stages)(
  'monthlyPartitionsSql takes a schema, a column and a layout, and appends, on $name',
  async ({ database, server: { dialect }, newSchema }) => {
    const schema = await newSchema();
    const layout = core.layouts.twitter;
    const months = (from: number, to: number, append: boolean) =>
      core.monthlyPartitionsSql(dialect, {
        table: 'posts',
        schema,
        column: 'post',
        layout,
        from,
        to,
        append,
      });
    const table = `CREATE TABLE ${schema}.posts (post BIGINT PRIMARY KEY)`;
    const { min: id } = core.idRange(APRIL, MAY, layout);
    const rows = await database.sql(
      ...(dialect === 'mysql' ? [table] : [`CREATE SCHEMA ${schema}`, `${table} PARTITION BY RANGE (post)`]),
      ...months(MARCH, APRIL, false),
      ...months(APRIL, MAY, true),
      `INSERT INTO ${schema}.posts VALUES (${id - 1n}), (${id})`,
      `SELECT post FROM ${schema}.${dialect === 'mysql' ? 'posts PARTITION (p2026_04)' : 'posts_2026_04'}`,
    );
    expect(rows).toEqual([{ post: String(id) }]);
  },
);
