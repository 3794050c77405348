// Entities and a data source that a framework owns, in the way that Vendure does.
import { describe, expect, onTestFinished, test } from 'vitest';
import { countingSource } from '../conformance/stage.ts';
import { databaseForTest, sqlite } from '../support/databases.ts';
import { A, errorWith } from '../support/ids.ts';
import { NEW_ID, realTargets, stacks, untyped } from './setup.ts';

const targets = [
  ...realTargets,
  ...sqlite.flatMap((server) => stacks.map((stack) => ({ ...stack, server }))),
];

function frameworkEntities(typeorm: (typeof stacks)[0]['typeorm']) {
  const {
    Column,
    Entity,
    JoinTable,
    ManyToMany,
    ManyToOne,
    PrimaryGeneratedColumn,
    Tree,
    TreeChildren,
    TreeParent,
  } = typeorm;
  abstract class Base {
    @PrimaryGeneratedColumn('increment') id!: string;
  }
  @Entity('collections')
  @Tree('closure-table')
  class Collection extends Base {
    @Column('varchar') name!: string;
    @TreeParent() parent!: Collection;
    @TreeChildren() children!: Collection[];
  }
  @Entity('products')
  class Product extends Base {
    @Column('int', { nullable: true }) mainId!: string;
    @ManyToOne(() => Collection) main!: Collection;
    @ManyToMany(() => Collection, { cascade: true }) @JoinTable() collections!: Collection[];
    @Column('int', { nullable: true }) zoneId!: string;
    @Column('int', { default: 5 }) stock!: number;
  }
  return { Collection, Product };
}

const columns = { 'Base.id': 'filled', 'Product.zoneId': 'reference' } as const;

describe.each(targets)('TypeORM $version on $server.name', ({ typeorm, adapter, server }) => {
  const { Collection, Product } = frameworkEntities(typeorm);

  async function settings(more: object = {}) {
    const { url } = await databaseForTest(server);
    const place =
      server.name === 'sqlite'
        ? { type: 'better-sqlite3', database: url.slice('file:'.length) }
        : { type: server.name, url };
    return untyped({ ...place, entities: [Collection, Product], synchronize: true, ...more }) as {
      type: 'postgres';
    };
  }
  async function framework(options) {
    const dataSource = await new typeorm.DataSource({ ...options }).initialize();
    onTestFinished(() => (dataSource.isInitialized ? dataSource.destroy() : undefined));
    return dataSource;
  }

  test('named columns, and the join columns that refer to them, hold IDs in each data source that is made', async () => {
    const options = adapter.withSnowflake(await settings(), { columns });
    await (await framework(options)).destroy();
    const dataSource = await framework(options);
    const { manager } = dataSource;
    const main = await manager.save(manager.create(Collection, { name: 'root' }));
    const collections = [manager.create(Collection, { name: 'child', parent: main })];
    const { id } = await manager.save(manager.create(Product, { main, collections, zoneId: A }));

    expect(id).toMatch(NEW_ID);
    expect(await manager.find(Product, { relations: { collections: true } })).toMatchObject([
      { id, mainId: main.id, zoneId: A, stock: 5, collections: [{ id: expect.stringMatching(NEW_ID) }] },
    ]);
    expect(await manager.getTreeRepository(Collection).countDescendants(main)).toBe(2);
    await expect(manager.findBy(Product, { zoneId: untyped(Number(A)) })).rejects.toEqual(
      errorWith('ID_PRECISION_LOST'),
    );
    expect((await dataSource.driver.createSchemaBuilder().log()).upQueries).toEqual([]);
    expect((await adapter.idsOf(dataSource)).status.canMint).toBe(true);
    expect(dataSource.queryResultCache).toBeUndefined();
  });

  if (server.name !== 'postgres') return;

  test('the cache that the options ask for still works', async () => {
    const cache = { tableName: 'cached', alwaysEnabled: true, duration: 600_000 };
    const dataSource = await framework(
      adapter.withSnowflake(await settings({ cache }), { columns, ids: countingSource() }),
    );
    await dataSource.manager.insert(Product, {});
    await dataSource.manager.find(Product);
    await dataSource.query('DELETE FROM products');
    expect(await dataSource.manager.find(Product)).toMatchObject([{ id: A }]);
    expect(await dataSource.query('SELECT 1 FROM cached')).toHaveLength(1);
  });

  test('the same entities are still auto-incremented in a data source without the adapter', async () => {
    await framework(adapter.withSnowflake(await settings(), { columns }));
    const { manager } = await framework(await settings());
    expect(await manager.save(manager.create(Product))).toMatchObject({ id: 1 });
  });

  test.each([
    [{ 'Prodcut.id': 'filled' }, 'Prodcut.id'],
    [{ 'Collection.name': 'reference' }, 'Collection.name, which must be an integer'],
    [{ 'Base.id': 'key' }, "'filled'"],
    [{ 'Base.id': { shardFrom: 'mian' } }, 'mian'],
    [{ 'Base.id': { primary: false } }, 'primary'],
    [['Base.id'], 'must map'],
  ])('columns: %j is refused', async (bad, message) => {
    const options = adapter.withSnowflake(await settings(), { columns: untyped(bad) });
    await expect(framework(options)).rejects.toEqual(errorWith('INVALID_OPTION', message));
  });
});
