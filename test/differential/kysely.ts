import { withSnowflake } from '@snowlease/kysely';
import { Kysely, MysqlDialect, PostgresDialect, sql } from 'kysely';
import mysql from 'mysql2';
import pg from 'pg';
import { shortened, unmixed, type Choices, type Table } from './choices.ts';
import type { Subject } from './compare.ts';

// The statements are made of random names, which Kysely's types cannot follow.
type Db = Record<string, (...args) => ReturnType<typeof JSON.parse>>;

/** Conditions on the columns of `table` that hold no IDs. */
function filter(choose: Choices, table: Table, alias: string = table) {
  const one = (eb) => {
    const name = choose.column(table);
    const column = `${alias}.${name}`;
    const value = () => choose.value(name);
    return choose.of(
      () => eb(column, choose.of('=', '<>', '>', '<='), value()),
      () => eb(column, choose.of('in', 'not in'), unmixed(choose.several(value))),
      () => eb(column, 'in', [value(), sql`null`]),
      () => eb.between(column, value(), value()),
      () =>
        eb(eb.refTuple(column, `${alias}.code`), 'in', [
          eb.tuple(...(shortened([value(), choose.value('code')]) as unknown[])),
        ]),
      () => eb(column, 'is', null),
      () => sql`${sql.ref(column)} = ${value()}`,
    )();
  };
  return (eb) => eb.or(choose.several(() => one(eb)));
}

/** Columns that hold no IDs, some under the name of an ID column. */
const columns = (choose: Choices, table: Table, alias: string = table) => [
  `${alias}.code`,
  `${alias}.${choose.column(table)} as ${choose.of('id', 'owner_id', 'other')}`,
  `${alias}.meta`,
];

const from = (db: Db, choose: Choices, table: Table) => db.selectFrom!(table).where(filter(choose, table));

function upsert(insert, choose: Choices, dialect: string, column: string, changes: object) {
  const proposed = dialect === 'mysql' ? sql`values(${sql.ref(column)})` : sql.ref(`excluded.${column}`);
  const updates = choose.sometimes() ? { [column]: proposed } : changes;
  if (choose.sometimes(0.3))
    return dialect === 'mysql' ? insert.ignore() : insert.onConflict((on) => on.doNothing());
  return dialect === 'mysql'
    ? insert.onDuplicateKeyUpdate(updates)
    : insert.onConflict((on) => on.column('id').doUpdateSet(updates));
}

export const kyselySubject: Subject<Db> = {
  async connect({ url, dialect, withAdapter, onQuery }) {
    const stock =
      dialect === 'postgres'
        ? new PostgresDialect({ pool: new pg.Pool({ connectionString: url }) })
        : // The adapter repairs a BIGINT that the driver would round, so here the driver is told not to round.
          new MysqlDialect({ pool: mysql.createPool({ uri: url, supportBigNumbers: true }) as never });
    const db = new Kysely<{ orders: { code: string } }>({
      dialect: withAdapter
        ? withSnowflake(stock, { tables: [{ name: 'orders', idColumns: ['owner_id'] }] })
        : stock,
      log: ({ query }) => onQuery(query.sql, query.parameters),
    });
    await db.selectFrom('orders').select('code').execute();
    return { client: db as unknown as Db, close: () => db.destroy() };
  },

  reads: {
    select(db, choose) {
      const table = choose.table();
      const query = from(db, choose, table).orderBy(`${table}.code`);
      return (
        table === 'tags' && choose.sometimes() ? query.selectAll() : query.select(columns(choose, table))
      ).execute();
    },
    'a table under the name of another'(db, choose) {
      const [table, alias] = choose.of(['tags', 'orders'], ['orders', 'tags']);
      const query = db.selectFrom!(`${table} as ${alias}`).where(filter(choose, table, alias));
      return query
        .select(columns(choose, table, alias))
        .orderBy(`${alias}.code`)
        .execute();
    },
    join(db, choose) {
      const table = choose.table();
      const query = db.selectFrom!('orders as o')
        .leftJoin('tags as t', 't.id', 'o.tag_id')
        .where(filter(choose, table, table[0]));
      const selected = choose.of(
        () => query.selectAll('t'),
        () => query.selectAll(),
        () => query.select(columns(choose, table, table[0])),
      )();
      return selected.orderBy('o.code').execute();
    },
    'a common table expression under the name of a table': (db, choose) =>
      db.with!('orders', (on) => on.selectFrom('tags').selectAll())
        .selectFrom('orders')
        .where(filter(choose, 'tags', 'orders'))
        .select(choose.of('id', 'orders.owner_id'))
        .orderBy('code')
        .execute(),
    subquery(db, choose) {
      const orders = from(db, choose, 'orders');
      const tags = db.selectFrom!('tags').orderBy('tags.code');
      return choose
        .of(
          () => tags.where('id', 'in', orders.select('tag_id')).select('id'),
          () => tags.where((eb) => eb.exists(orders.select('id'))).selectAll(),
          () => tags.select(['id', orders.select((eb) => eb.fn.max('amount').as('most')).as('owner_id')]),
          () =>
            tags.innerJoin(orders.select(['id', 'tag_id']).as('o'), 'o.tag_id', 'tags.id').select('tags.id'),
        )()
        .execute();
    },
    union: (db, choose) =>
      from(db, choose, 'tags')
        .select(['id', 'code'])
        .unionAll(from(db, choose, 'orders').select(['tag_id', 'code']))
        .orderBy('code')
        .orderBy('id')
        .execute(),
    aggregate(db, choose) {
      const table = choose.table();
      return from(db, choose, table)
        .select((eb) => eb.fn[choose.of('min', 'max', 'count')](choose.column(table)).as('id'))
        .execute();
    },
    'JSON that the database builds'(db, choose, dialect) {
      const build = sql.raw(dialect === 'postgres' ? 'json_build_object' : 'json_object');
      return from(db, choose, choose.table())
        .select(['meta', sql`${build}('id', length(code))`.as('built')])
        .orderBy('code')
        .execute();
    },
    raw: (db, choose) =>
      sql`select id, owner_id from tags where id = ${choose.value('id')}`.execute(db as never),
    'SQL that is built and not run'(db, choose) {
      const { sql: text, parameters } = from(db, choose, choose.table()).selectAll().compile();
      return [text, parameters];
    },
  },

  writes: {
    insert: (db, choose) =>
      db.insertInto!('tags')
        .values(choose.several(() => choose.tag()))
        .execute(),
    'insert from a select': (db, choose) =>
      db.insertInto!('tags')
        .columns(['code', 'label'])
        .expression(
          from(db, choose, 'orders')
            .select([sql`concat('+', code)`.as('new'), 'label'])
            .orderBy('code'),
        )
        .execute(),
    upsert: (db, choose, dialect) =>
      upsert(
        db.insertInto!('tags').values(choose.tag()),
        choose,
        dialect,
        choose.of('id', 'label'),
        choose.changes('tags'),
      ).execute(),
    update(db, choose) {
      const table = choose.table();
      return db.updateTable!(table)
        .set(choose.changes(table))
        .where('code', '=', choose.value('code'))
        .execute();
    },
    delete(db, choose) {
      const table = choose.table();
      return db.deleteFrom!(table).where(filter(choose, table)).execute();
    },
    transaction: (db, choose) =>
      db.transaction!().execute(async (trx) => [
        await trx
          .updateTable('orders')
          .set('label', choose.value('label'))
          .where(filter(choose, 'orders'))
          .execute(),
        await trx.insertInto('tags').values(choose.tag()).execute(),
      ]),
  },

  withIds: {
    async 'insert or upsert of an order'(db, choose, dialect) {
      const insert = db.insertInto!('orders').values(choose.order());
      await (
        choose.sometimes(0.3) ? insert : upsert(insert, choose, dialect, 'id', { label: 'met' })
      ).execute();
    },
  },
};
