import type * as Adapter from '@snowlease/typeorm';
import type * as Typeorm from 'typeorm';
import type { DataSource, ObjectLiteral, WhereExpressionBuilder } from 'typeorm';
import type { Choices, Table } from './choices.ts';
import type { Connection, Subject } from './compare.ts';

interface Modules {
  typeorm: typeof Typeorm;
  adapter: typeof Adapter;
}

function entities({ typeorm, adapter }: Modules, { dialect, withAdapter }: Connection) {
  const integer = { type: 'bigint', nullable: true } as const;
  const shared = {
    code: { type: 'varchar', unique: true },
    label: { type: 'varchar' },
    amount: integer,
    meta: { type: dialect === 'postgres' ? 'jsonb' : 'json', nullable: true },
  } as const;
  return [
    new typeorm.EntitySchema<ObjectLiteral>({
      name: 'orders',
      columns: {
        id: withAdapter ? adapter.snowflakeColumn() : { type: 'bigint', primary: true },
        owner_id: withAdapter ? adapter.snowflakeReference({ nullable: true }) : integer,
        tag_id: integer,
        ...shared,
      },
      relations: {
        tag: { type: 'many-to-one', target: 'tags', inverseSide: 'orders', joinColumn: { name: 'tag_id' } },
      },
    }),
    new typeorm.EntitySchema<ObjectLiteral>({
      name: 'tags',
      columns: {
        id: { type: 'bigint', primary: true, generated: 'increment' },
        owner_id: integer,
        ...shared,
      },
      relations: { orders: { type: 'one-to-many', target: 'orders', inverseSide: 'tag' } },
    }),
  ];
}

/** Adds SQL conditions on the columns of `table` that hold no IDs. Parameters are named like ID columns. */
function filter<Query extends WhereExpressionBuilder>(
  query: Query,
  choose: Choices,
  table: Table,
  prefix = '',
) {
  let count = 0;
  choose.several(() => {
    const name = choose.column(table);
    const column = `${prefix}${name}`;
    const key = `${choose.of('id', 'owner_id', 'q')}${count++ || ''}`;
    const value = () => choose.value(name);
    const [sql, parameters] = choose.of<(() => [string, object])[]>(
      () => [`${column} ${choose.of('=', '<>', '>', '<=')} :${key}`, { [key]: value() }],
      () => [`${column} ${choose.of('IN', 'NOT IN')} (:...${key})`, { [key]: choose.several(value) }],
      () => [`${column} IN (:${key}, NULL)`, { [key]: value() }],
      () => [`${column} BETWEEN :${key} AND :${key}End`, { [key]: value(), [`${key}End`]: value() }],
      () => [`(${column}, ${prefix}code) IN ((:${key}, '7'))`, { [key]: value() }],
      () => [`${prefix}code = :${key} OR ${prefix}label = :${key}`, { [key]: choose.value('code') }],
      // Text that only looks like a condition on an ID column.
      () => [`${prefix}label <> 'id = 1' AND ${column} = :${key} /* id = :${key} */`, { [key]: value() }],
    )();
    query.orWhere(sql, parameters);
  });
  return query;
}

export function typeormSubject(modules: Modules): Subject<DataSource> {
  const { typeorm, adapter } = modules;

  function criteria(choose: Choices, table: Table): ObjectLiteral {
    const column = choose.column(table);
    const value = () => choose.value(column);
    const condition = choose.of(
      value,
      () => typeorm.In(choose.several(value)),
      () => typeorm.Not(typeorm.Equal(value())),
      () => typeorm.MoreThan(value()),
      () => typeorm.Between(value(), value()),
      () => typeorm.Raw((name) => `${name} <= :id`, { id: value() }),
    );
    return { [column]: condition() };
  }
  const order = { code: 'ASC' } as const;

  return {
    async connect(connection) {
      const { url, dialect, withAdapter, onQuery } = connection;
      const logger = new typeorm.AdvancedConsoleLogger(false);
      logger.logQuery = (sql, parameters) => onQuery(sql, parameters);
      const db = new typeorm.DataSource({
        type: dialect,
        url,
        entities: entities(modules, connection),
        logger,
      });
      if (withAdapter) adapter.withSnowflake(db);
      return { client: await db.initialize(), close: () => db.destroy() };
    },

    reads: {
      find(db, choose) {
        const table = choose.table();
        const where = choose.several(() => criteria(choose, table));
        return db.getRepository(table)[choose.of('find', 'findOne', 'count', 'exists')]({ where, order });
      },
      'find through a relation'(db, choose) {
        const [table, relation, other] = choose.of(['orders', 'tag', 'tags'], ['tags', 'orders', 'orders']);
        return db.getRepository(table).find({
          where: { [relation]: criteria(choose, other) },
          relations: { [relation]: true },
          order: { ...order, [relation]: order },
        });
      },
      'named parameters'(db, choose) {
        const table = choose.table();
        const alias = choose.of('i', 'orders', 'tags');
        const query = db.createQueryBuilder(table, alias).orderBy(`${alias}.code`);
        return filter(query, choose, table, choose.of('', `${alias}.`))[choose.of('getMany', 'getRawMany')]();
      },
      join(db, choose) {
        const table = choose.table();
        const query = db
          .createQueryBuilder('orders', 'o')
          .leftJoinAndSelect('o.tag', 't', 't.id <> :tag', { tag: choose.value('id') })
          .orderBy('o.code');
        return filter(query, choose, table, `${table[0]}.`).getMany();
      },
      subquery(db, choose) {
        const alias = choose.of('t', 'o');
        const inner = db.createQueryBuilder().select(`${alias}.id`).from('tags', alias);
        filter(inner, choose, 'tags', choose.of('', `${alias}.`));
        const outer = db.createQueryBuilder('orders', 'o').setParameters(inner.getParameters());
        return outer.where(`o.tag_id IN (${inner.getQuery()})`).orderBy('o.code').getMany();
      },
      'a common table expression'(db, choose) {
        const inner = db.createQueryBuilder().select('t.id', 'tag').from('tags', 't');
        return db
          .createQueryBuilder('orders', 'o')
          .addCommonTableExpression(filter(inner, choose, 'tags', 't.'), 'chosen')
          .where('o.tag_id IN (SELECT tag FROM chosen)')
          .select('o.amount', 'id')
          .orderBy('o.code')
          .getRawMany();
      },
      aggregate(db, choose) {
        const table = choose.table();
        const column = choose.column(table);
        return db
          .createQueryBuilder(table, 'i')
          .select(`MAX(i.${choose.column(table)})`, 'id')
          .groupBy(`i.${column}`)
          .having(`i.${column} <> :id`, { id: choose.value(column) })
          .orderBy(`i.${column}`)
          .getRawMany();
      },
      raw: (db, choose, dialect) =>
        db.query(`SELECT * FROM tags WHERE id = ${dialect === 'postgres' ? '$1' : '?'}`, [
          choose.value('id'),
        ]),
    },

    writes: {
      async insert(db, choose) {
        const rows = choose.several(() => ({ ...choose.tag(), meta: choose.document() }));
        return [await db.getRepository('tags').insert(rows), rows];
      },
      save: (db, choose) => db.getRepository('tags').save(choose.several(() => choose.tag())),
      async upsert(db, choose) {
        const rows = choose.several(() => choose.tag());
        const conflict = [choose.of('id', 'code')];
        const insert = db.createQueryBuilder().insert().into('tags').values(rows);
        const upsert = choose.of(
          () => db.getRepository('tags').upsert(rows, conflict),
          () => insert.orIgnore().execute(),
          () => insert.orUpdate([choose.of('id', 'label')], conflict).execute(),
        );
        return [await upsert(), rows];
      },
      update(db, choose) {
        const table = choose.table();
        const changes = choose.changes(table);
        if (choose.sometimes()) return db.getRepository(table).update(criteria(choose, table), changes);
        return filter(db.createQueryBuilder().update(table).set(changes), choose, table).execute();
      },
      delete(db, choose) {
        const table = choose.table();
        if (choose.sometimes()) return db.getRepository(table).delete(criteria(choose, table));
        return filter(db.createQueryBuilder().delete().from(table), choose, table).execute();
      },
      transaction: (db, choose) =>
        db.transaction(async (manager) => [
          await manager.update('orders', criteria(choose, 'orders'), { label: choose.value('label') }),
          await manager.insert('tags', choose.tag()),
        ]),
    },

    withIds: {
      async 'insert or upsert of an order'(db, choose) {
        const row = choose.order();
        const insert = db.createQueryBuilder().insert().into('orders').values(row);
        await choose.of(
          () => insert.execute(),
          () => insert.orUpdate(['id'], ['id']).execute(),
          () => db.getRepository('orders').upsert(row, ['id']),
          () => db.getRepository('orders').save(row),
        )();
      },
      'one parameter for an ID column and another'(db, choose, dialect) {
        // PostgreSQL gives a parameter one type, so there the first use says which.
        const first = dialect === 'postgres' ? 'i.code = :q OR i.amount = :n' : 'i.code = :q';
        const second = dialect === 'postgres' ? 'i.id = :n' : 'i.id = :q';
        const parameters = { q: choose.of('7', '007', '05'), n: choose.of('7', '007', '05') };
        const query = db.createQueryBuilder('orders', 'i').orderBy('i.code');
        return query.where(`${second} OR ${first}`, parameters).getMany();
      },
    },
  };
}
