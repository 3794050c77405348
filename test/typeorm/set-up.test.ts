import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { warningsWith } from '../conformance/stage.ts';
import { databaseForTest } from '../support/databases.ts';
import { A, errorWith } from '../support/ids.ts';
import { Bench, NEW_ID, realTargets, stacks, untyped } from './setup.ts';
import { shop } from './shop.ts';

describe.each(stacks)('TypeORM $version', ({ typeorm, adapter }) => {
  test('what is no data source and has no type, and an unsupported database, are refused', () => {
    expect(() => adapter.withSnowflake(untyped({ url: 'postgres://' }))).toThrow('takes a DataSource');
    expect(() => adapter.withSnowflake(new typeorm.DataSource(untyped({ type: 'cockroachdb' })))).toThrow(
      'does not support "cockroachdb"',
    );
  });

  test('a TypeORM that lacks an internal is refused with the supported versions', () => {
    const dataSource = new typeorm.DataSource({ type: 'postgres' });
    Object.assign(dataSource.driver, { escapeQueryWithParameters: undefined });
    expect(() => adapter.withSnowflake(dataSource)).toThrow(/from 0\.3\.20 on.*escapeQueryWithParameters/);
  });

  test('idsOf refuses a data source that was not set up, or is not initialized', async () => {
    const dataSource = new typeorm.DataSource({ type: 'postgres' });
    await expect(adapter.idsOf(dataSource)).rejects.toEqual(errorWith('INVALID_OPTION', 'withSnowflake()'));
    await expect(adapter.idsOf(adapter.withSnowflake(dataSource))).rejects.toEqual(
      errorWith('CLOSED', 'initialize()'),
    );
  });

  test('a column option that would replace the ID is refused', () => {
    expect(() => adapter.SnowflakeColumn(untyped({ generated: true }))).toThrow('no option "generated"');
  });

  test('a mistyped shardFrom is refused, and does not scatter rows', () => {
    expect(() => adapter.SnowflakeColumn(untyped({ shardfrom: 'customerId' }))).toThrow('"shardfrom"');
  });
});

describe.each(realTargets)('$title', (target) => {
  const { Customer, entities } = shop(target);
  const bench = new Bench(target, entities);
  const isPostgres = target.server.dialect === 'postgres';
  const held = (namespace: string) =>
    bench.column(
      `SELECT node FROM ${bench.database.workerTable} WHERE namespace = '${namespace}' AND holder IS NOT NULL`,
    );

  test('reads, transactions, migrations and inserts with IDs need no lease', async () => {
    const dataSource = await bench.open({ migrationsRun: true, synchronize: true }, { createTables: false });
    await dataSource.transaction((manager) => manager.find(Customer));
    await dataSource.manager.save(Customer, { id: A, email: 'given' });
    await expect(dataSource.manager.save(Customer, { email: 'x' })).rejects.toMatchObject({
      code: 'TABLE_MISSING',
    });
  });

  test('a migration that runs at start gets IDs', async () => {
    class Seed1767225600000 {
      up = (runner) => runner.manager.insert(Customer, { email: 'seed' });
      down = async () => {};
    }
    await bench.open({ migrations: [Seed1767225600000], migrationsRun: true });
    expect(await bench.column("SELECT id FROM customers WHERE email = 'seed'")).toEqual([
      expect.stringMatching(NEW_ID),
    ]);
  });

  test('a destroyed data source takes no lease, and works again once initialized', async () => {
    const dataSource = await bench.open({}, { namespace: 'again' });
    await dataSource.manager.insert(Customer, { email: 'before' });
    await dataSource.destroy();
    await expect(dataSource.manager.insert(Customer, { email: 'x' })).rejects.toMatchObject({
      code: 'CLOSED',
    });
    expect(await held('again')).toEqual([]);
    await dataSource.initialize();
    expect((await dataSource.manager.save(Customer, { email: 'after' })).id).toMatch(NEW_ID);
  });

  test('dropping the tables before each test loses no lease, with a source from idsOf in hand too', async () => {
    const warnings = warningsWith('lost');
    const events: string[] = [];
    const database = await databaseForTest(target.server);
    // On PostgreSQL the lease tables are dropped only if they are in the application's schema.
    const leaseSchema = isPostgres ? 'public' : undefined;
    const options = { leaseSchema, namespace: 'dropped', onEvent: ({ type }) => events.push(type) };
    const dataSource = await bench.open({ url: database.url, synchronize: true }, options);
    const clearDatabase = async () => {
      const runner = dataSource.createQueryRunner();
      await runner.clearDatabase().finally(() => runner.release());
      await dataSource.synchronize();
    };
    const insert = async () => (await dataSource.manager.save(Customer, { email: 'a' })).id;

    const made = [await insert()];
    for (const reset of [() => dataSource.synchronize(true), clearDatabase]) {
      await reset();
      made.push(await insert());
    }
    const ids = await target.adapter.idsOf(dataSource);
    await dataSource.synchronize(true);
    made.push(String(ids.next()), await insert());
    await dataSource.destroy();

    expect(events.filter((type) => type !== 'renewed')).toEqual(
      Array(4).fill(['acquired', 'released']).flat(),
    );
    expect(warnings()).toEqual([]);
    expect(new Set(made).size).toBe(5);
  });

  test('a data source that is already wrapped is returned as it is', async () => {
    expect(target.adapter.withSnowflake(bench.dataSource)).toBe(bench.dataSource);
    expect((await bench.manager.save(Customer, { email: 'twice' })).id).toMatch(NEW_ID);
  });

  test('a data source that was never wrapped says so at an insert, and cannot be wrapped once open', async () => {
    const plain = await new target.typeorm.DataSource(bench.settings()).initialize();
    onTestFinished(() => plain.destroy());
    await expect(plain.manager.insert(Customer, { email: 'x' })).rejects.toThrow('Wrap the data source');
    expect(() => target.adapter.withSnowflake(plain)).toThrow('before the data source is initialized');
  });

  test('a driver that is exact but gives numbers or bigints still yields strings', async () => {
    const types = new pg.TypeOverrides();
    types.setTypeParser(pg.types.builtins.INT8, BigInt);
    const { manager } = await bench.open(isPostgres ? { extra: { types } } : { bigNumberStrings: false });
    await manager.insert(Customer, [{ id: '7', email: 'small' }]);
    const { identifiers } = await manager.upsert(Customer, { email: 'small' }, ['email']);
    expect(identifiers).toEqual([{ id: '7' }]);
    expect(await manager.findOneBy(Customer, { email: 'small' })).toMatchObject({ id: '7' });
  });

  if (isPostgres) {
    test('a rounding parser set after the start rounds no ID', async () => {
      const types = new pg.TypeOverrides();
      const { manager } = await bench.open({ extra: { types } });
      await manager.insert(Customer, { id: `${A.slice(0, -1)}9`, email: 'late' });
      types.setTypeParser(pg.types.builtins.INT8, Number);
      expect(await manager.findBy(Customer, { email: 'late' })).toMatchObject([{ id: `${A.slice(0, -1)}9` }]);
    });
  }
});
