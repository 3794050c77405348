// What packages/typeorm/src/internals assumes of TypeORM and mysql2.
import mysql from 'mysql2';
import { describe, expect, test } from 'vitest';
import { Bench, realTargets, stacks } from './setup.ts';
import { shop } from './shop.ts';

test('the two stacks are TypeORM 1 and 0.3, each with an adapter of its own', () => {
  const [current, old] = stacks;
  expect([current!.version, old!.version]).toEqual([
    expect.stringMatching(/^1\./),
    expect.stringMatching(/^0\.3\./),
  ]);
  expect(old!.adapter.withSnowflake).not.toBe(current!.adapter.withSnowflake);
  // 1.0 removed this class.
  expect(stacks.map(({ typeorm }) => 'Connection' in typeorm)).toEqual([false, true]);
});

test("a mysql2 cluster keeps each node's pool under its name", () => {
  const cluster = mysql.createPoolCluster();
  cluster.add('MASTER', { database: 'primary' });
  expect(cluster).toHaveProperty('_nodes.MASTER.pool.config.connectionConfig.database', 'primary');
});

describe.each(realTargets)('$title', (target) => {
  const { typeorm } = target;
  const { Customer, entities } = shop(target);
  const bench = new Bench(target, entities);

  test('every method that turns a builder into another kind is one that the adapter follows', () => {
    const { prototype } = typeorm.QueryBuilder;
    const switches = Object.entries(Object.getOwnPropertyDescriptors(prototype))
      .filter(([name, { value }]) => name !== 'constructor' && String(value).includes('queryBuilderRegistry'))
      .map(([name]) => name);
    expect(switches).toEqual(['select', 'insert', 'update', 'delete', 'softDelete', 'restore', 'relation']);
  });

  test("builders are subclasses, their clones too, and TypeORM's own classes are as they were", () => {
    const builder = bench.dataSource.createQueryBuilder().insert().into(Customer).clone();
    expect(Object.getPrototypeOf(builder.constructor)).toBe(typeorm.InsertQueryBuilder);
    expect(builder.execute === typeorm.InsertQueryBuilder.prototype.execute).toBe(false);
    expect(Object.getPrototypeOf(bench.manager.constructor)).toBe(typeorm.EntityManager);
  });

  test('the members that are not public are where the adapter looks', async () => {
    const runner = bench.dataSource.createQueryRunner();
    const builder = bench.dataSource.createQueryBuilder(runner);
    expect(Reflect.get(builder, 'queryRunner')).toBe(runner);
    expect(Reflect.get(runner, 'createTableSql')).toBeTypeOf('function');
    expect(Reflect.get(bench.dataSource.driver.createSchemaBuilder(), 'createNewTables')).toBeTypeOf(
      'function',
    );
    const pool = target.server.dialect === 'postgres' ? 'master' : 'pool';
    expect(Reflect.get(bench.dataSource.driver, pool).end).toBeTypeOf('function');
    await runner.release();
  });
});
