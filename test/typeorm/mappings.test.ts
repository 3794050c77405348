import { describe, expect, test } from 'vitest';
import { A } from '../support/ids.ts';
import { Bench, NEW_ID, realTargets, untyped } from './setup.ts';

describe.each(realTargets)('$title', (target) => {
  const { typeorm } = target;
  const { ChildEntity, Column, Entity, JoinColumn, ManyToOne, OneToOne, PrimaryColumn, Tree } = typeorm;
  const { SnowflakeColumn, snowflakeColumn } = target.adapter;

  abstract class Base {
    @SnowflakeColumn() id!: string;
  }
  @Entity('media')
  @typeorm.TableInheritance({ column: { type: 'varchar', name: 'kind' } })
  class Media extends Base {}
  @ChildEntity('photo')
  class Photo extends Media {
    @SnowflakeColumn({ primary: false, nullable: true }) album!: string;
  }

  class Key {
    @SnowflakeColumn() id!: string;
  }
  @Entity('events')
  class Event {
    @PrimaryColumn('varchar', { length: 20 }) tenant!: string;
    @Column(() => Key, { prefix: false }) key!: Key;
    @Column('int', { default: 0 }) level!: number;
  }

  @Entity('invoices')
  class Invoice {
    @typeorm.PrimaryGeneratedColumn() id!: number;
    @SnowflakeColumn({ name: 'public_id', primary: false, unique: true }) publicId!: string;
    @Column('varchar', { length: 20, unique: true }) code!: string;
    @ManyToOne(() => Media, { lazy: true }) scan!: Promise<Media>;
  }

  @Entity('captions')
  class Caption {
    @PrimaryColumn('bigint', { name: 'media_id' }) mediaId!: string;
    @OneToOne(() => Media, { cascade: true }) @JoinColumn({ name: 'media_id' }) media!: Media;
  }

  @Entity('folders')
  @Tree('closure-table')
  class Folder extends Base {
    @typeorm.TreeParent() parent!: Folder;
    @typeorm.TreeChildren({ cascade: true }) children!: Folder[];
  }

  @Entity('counters')
  class Counter {
    @typeorm.PrimaryGeneratedColumn() id!: number;
    @Column('bigint') total!: string;
  }

  const Note = new typeorm.EntitySchema<{ id: string; removed: Date }>({
    name: 'Note',
    tableName: 'notes',
    columns: { id: snowflakeColumn(), removed: { type: Date, deleteDate: true } },
  });

  const bench = new Bench(target, [Media, Photo, Event, Invoice, Caption, Folder, Counter, Note]);

  test("a parent and a child of one table get IDs, and only the child gets the child's own", async () => {
    const [media, photo] = await bench.manager.save([new Media(), new Photo()]);
    expect(await bench.database.sql('SELECT id, album FROM media ORDER BY album IS NULL DESC')).toEqual([
      { id: media!.id, album: null },
      { id: photo!.id, album: (photo as Photo).album },
    ]);
    expect((photo as Photo).album).toMatch(NEW_ID);
  });

  test('an embedded ID in a composite key is filled, kept when given, and checked', async () => {
    const saved = await bench.manager.save(Event, { tenant: 'a' });
    const rows = [
      { tenant: 'c', key: { id: A }, level: 3 },
      { tenant: 'b', key: { id: A } },
      { tenant: 'd' },
    ];
    const { identifiers } = await bench.manager.insert(Event, rows);
    const ids = await bench.column('SELECT id FROM events ORDER BY tenant');
    expect(ids).toEqual([saved.key.id, A, A, identifiers[2]!.key.id]);
    expect(rows).toMatchObject([
      { tenant: 'c', level: 3 },
      { tenant: 'b', level: 0 },
      { key: { id: ids[3] } },
    ]);
    await expect(bench.manager.findBy(Event, { key: { id: '1x' } })).rejects.toThrow('Event.key.id');
  });

  test('an ID beside an auto-increment key is filled, and an upsert keeps both', async () => {
    const { id, publicId } = await bench.manager.save(Invoice, { code: 'a' });
    const rows = [{ code: 'a' }, { code: 'b' }];
    await bench.manager.upsert(Invoice, rows, ['code']);
    expect(publicId).toMatch(NEW_ID);
    const stored = await bench.manager.find(Invoice, { order: { code: 'ASC' } });
    expect(stored[0]).toMatchObject({ id, publicId });
    expect(rows).toEqual(stored.map(({ id, publicId, code }) => ({ id, publicId, code })));
  });

  test('saving an entity does not load its lazy relation', async () => {
    await bench.manager.insert(Invoice, { code: 'lazy' });
    const invoice = await bench.manager.findOneByOrFail(Invoice, { code: 'lazy' });
    const statements = await bench.statementsOf(() => bench.manager.save(invoice));
    expect(statements).toEqual([expect.not.stringContaining('media')]);
  });

  test("a key shared with a cascaded parent is the parent's new ID, and is checked", async () => {
    const caption = await bench.manager.save(Caption, { media: new Media() });
    expect(await bench.column('SELECT media_id FROM captions')).toEqual([caption.media.id]);
    await expect(bench.manager.findBy(Caption, { mediaId: '1x' })).rejects.toThrow('Caption.mediaId');
  });

  test('a closure tree is saved and loaded under its IDs', async () => {
    const folders = bench.dataSource.getTreeRepository(Folder);
    const root = await folders.save(folders.create({ children: [{}] }));
    expect(root.children[0]!.id).toMatch(NEW_ID);
    expect(await folders.findTrees()).toMatchObject([
      { id: root.id, children: [{ id: root.children[0]!.id }] },
    ]);
  });

  test('an EntitySchema gets IDs, and is soft-deleted and restored by a bigint', async () => {
    const { id } = await bench.dataSource.getRepository(Note).save({});
    await bench.manager.save(Note, { id: untyped(BigInt(id)) });
    await bench.manager.softDelete(Note, BigInt(id));
    expect(await bench.manager.find(Note)).toEqual([]);
    await bench.manager.restore(Note, BigInt(id));
    expect(await bench.manager.find(Note)).toEqual([{ id, removed: null }]);
  });

  test('an entity with no mark is untouched', async () => {
    expect(await bench.manager.save(Counter, { total: '-5' })).toEqual({ id: 1, total: '-5' });
    expect(await bench.manager.countBy(Counter, { total: '-5' })).toBe(1);
  });

  test('after synchronizing, and with the lease tables present, a migration has nothing to change', async () => {
    await bench.manager.save(Note, {});
    const pending = async () => (await bench.dataSource.driver.createSchemaBuilder().log()).upQueries;
    expect(await pending()).toEqual([]);

    await bench.database.sql('DROP TABLE notes');
    const generated = (await pending()).map(({ query }) => query);
    expect(generated).toEqual([expect.stringContaining('CREATE TABLE')]);
    expect(generated[0]!.includes('CHECK (`id` > 0)')).toBe(target.server.dialect === 'mysql');
    await bench.database.sql(...generated);
    expect(await pending()).toEqual([]);
  });

  if (target.server.dialect === 'mysql') {
    test('an entity that names its database gets the check too', async () => {
      const Named = new typeorm.EntitySchema({
        name: 'named',
        database: bench.database.name,
        columns: { id: snowflakeColumn() },
      });
      await bench.open({ entities: [Named], synchronize: true });
      await expect(bench.database.sql('INSERT INTO named VALUES (0)')).rejects.toThrow(/constraint/i);
    });
  }
});
