import type * as Adapter from '@snowlease/knex';
import knex, { type Knex } from 'knex';
import { shortened, unmixed, type Choices, type Table } from './choices.ts';
import type { Subject } from './compare.ts';

/** Adds conditions on the columns of `table` that hold no IDs. */
function filter(query: Knex.QueryBuilder, choose: Choices, table: Table, alias: string = table) {
  const addOne = (builder: Knex.QueryBuilder) => {
    const name = choose.column(table);
    const column = `${alias}.${name}`;
    const value = () => choose.value(name);
    choose.of(
      () => builder.orWhere(column, choose.of('=', '<>', '>', '<='), value()),
      () => builder.orWhere({ [column]: value() }),
      () => builder.orWhereIn(column, unmixed(choose.several(value))),
      () => builder.whereNotIn(column, unmixed(choose.several(value))),
      () => builder.orWhereBetween(column, unmixed([value(), value()])),
      () => builder.orWhereIn([column, `${alias}.code`], [shortened([value(), choose.value('code')])]),
      () => builder.orWhereNull(column),
      () => builder.orWhereRaw('?? = ?', [column, value()]),
      () => builder.orWhereRaw(':id: = :value', { id: column, value: value() }),
    )();
  };
  return query.where((group) => void choose.several(() => addOne(group)));
}

/** Columns that hold no IDs, some under the name of an ID column. */
function columns(choose: Choices, table: Table, alias: string = table) {
  const name = choose.of('id', 'owner_id', 'other');
  return [`${alias}.code`, `${alias}.${choose.column(table)} as ${name}`, `${alias}.meta`];
}

/** On PostgreSQL an insert with no `returning` resolves to pg's own result, whose private parts are left out. */
async function publicResult(query: Knex.QueryBuilder) {
  const result = await query;
  if (!result?.command) return result;
  return Object.entries(result).filter(([name]) => !name.startsWith('_'));
}

const returning = (query: Knex.QueryBuilder, choose: Choices, table: Table) =>
  publicResult(choose.sometimes() ? query.returning(choose.column(table)) : query);

export const knexSubject = ({ withSnowflake }: Pick<typeof Adapter, 'withSnowflake'>): Subject<Knex> => ({
  async connect({ url, dialect, withAdapter, onQuery }) {
    const db = knex({
      client: dialect === 'postgres' ? 'pg' : 'mysql2',
      // The adapter repairs a BIGINT that the driver would round, so here the driver is told not to round.
      connection: dialect === 'postgres' ? url : { uri: url, supportBigNumbers: true },
      log: { warn: (message) => onQuery('A warning', message) },
    });
    if (withAdapter) withSnowflake(db, { tables: [{ name: 'orders', idColumns: ['owner_id'] }] });
    db.on('query', ({ sql, bindings }) => onQuery(sql, bindings));
    await db('orders').first('code');
    return { client: db, close: () => db.destroy() };
  },

  reads: {
    select(db, choose) {
      const table = choose.table();
      const query = filter(db(table), choose, table).orderBy(`${table}.code`);
      return choose.of(
        () => query.select(columns(choose, table)),
        () => query.first(columns(choose, table)),
        () => query.pluck(choose.column(table)),
        () => query.select(table === 'tags' ? '*' : 'amount').limit(2),
      )();
    },
    'a table under the name of another'(db, choose) {
      const [table, alias] = choose.of(['tags', 'orders'], ['orders', 'tags']);
      const from = choose.sometimes() ? db(`${table} as ${alias}`) : db({ [alias]: table });
      return filter(from, choose, table, alias)
        .select(columns(choose, table, alias))
        .orderBy(`${alias}.code`);
    },
    join(db, choose) {
      const table = choose.table();
      const on = (join: Knex.JoinClause) => {
        join.on('t.id', 'o.tag_id');
        if (choose.sometimes()) join.orOnVal('t.owner_id', choose.value('owner_id'));
      };
      const query = choose.sometimes()
        ? db('orders as o').leftJoin('tags as t', on)
        : db('tags as t').join('orders as o', on);
      return filter(query, choose, table, table[0])
        .select(choose.sometimes(0.3) ? 't.*' : columns(choose, table, table[0]))
        .orderBy(['o.code', 't.code']);
    },
    'a common table expression'(db, choose) {
      const inner = filter(db('orders'), choose, 'orders').select('id', 'owner_id', 'tag_id');
      return db
        .with('o', inner)
        .from('tags')
        .join('o', 'o.tag_id', 'tags.id')
        .select(choose.of('tags.id', 'tags.owner_id', 'tags.*', 'o.tag_id as id'))
        .orderBy('tags.code');
    },
    'a common table expression under the name of a table'(db, choose) {
      const query = db.with('orders', db('tags').select('*')).from('orders');
      return filter(query, choose, 'tags', 'orders')
        .select(choose.of('id', 'orders.owner_id', '*'))
        .orderBy('code');
    },
    subquery(db, choose) {
      const orders = filter(db('orders'), choose, 'orders');
      const tags = db('tags').orderBy('tags.code');
      return choose.of(
        () => tags.whereIn('id', orders.select('tag_id')).select('id'),
        () => tags.whereExists(orders.select('id').where('tag_id', db.ref('tags.id'))).select('*'),
        () => tags.select('id', orders.max('amount').as('owner_id')),
        () => tags.join(orders.select('id', 'tag_id').as('o'), 'o.tag_id', 'tags.id').select('tags.id'),
        () =>
          db
            .from(filter(db('tags'), choose, 'tags').as('orders'))
            .select('orders.id')
            .orderBy('code'),
        () =>
          orders
            .whereIn('tag_id', db('tags').select('id').where('id', choose.value('id')))
            .pluck('code')
            .orderBy('code'),
      )();
    },
    union: (db, choose) =>
      filter(db('tags'), choose, 'tags')
        .select('id', 'code')
        .unionAll(filter(db('orders'), choose, 'orders').select('tag_id', 'code'))
        .orderBy(['code', 'id']),
    aggregate(db, choose) {
      const table = choose.table();
      const column = choose.column(table);
      return db(table)
        [choose.of('min', 'max', 'count') as 'max']({ id: choose.column(table) })
        .groupBy(column)
        .having(column, '<>', choose.value(column))
        .orderBy(`${table}.${column}`);
    },
    'JSON that the database builds'(db, choose, dialect) {
      const build = dialect === 'postgres' ? 'json_build_object' : 'json_object';
      const table = choose.table();
      // The adapter knows an ID in JSON by its key alone, so `id` is used only where no listed table is.
      const key = table === 'tags' ? 'id' : 'label';
      return filter(db(table), choose, table)
        .select(db.raw(`${build}('${key}', length(code), 'code', code) as built`))
        .orderBy('code');
    },
    async raw(db, choose, dialect) {
      const sql = 'select id, owner_id from tags where id = :id or label = :label order by id';
      const result = await db.raw(sql, { id: choose.value('id'), label: choose.value('label') });
      return dialect === 'postgres' ? result.rows : result[0];
    },
    'SQL that is built and not run'(db, choose) {
      const table = choose.table();
      const query = filter(db(table), choose, table);
      return [query.toSQL().toNative(), query.toQuery()];
    },
  },

  writes: {
    insert(db, choose) {
      const rows = choose.sometimes() ? choose.tag() : choose.several(() => choose.tag());
      return returning(db('tags').insert(rows), choose, 'tags');
    },
    'insert from a select'(db, choose) {
      const rows = filter(db('orders'), choose, 'orders').select(db.raw("concat('+', code)"), 'label');
      return publicResult(db.into(db.raw('tags (code, label)')).insert(rows.orderBy('code')));
    },
    upsert(db, choose) {
      const insert = db('tags')
        .insert(choose.several(() => choose.tag()))
        .onConflict(choose.of('id', 'code'));
      const query = choose.of(
        () => insert.ignore(),
        () => insert.merge(),
        () => insert.merge([choose.of('id', 'label')]),
        () => insert.merge(choose.changes('tags')),
      )();
      return returning(query, choose, 'tags');
    },
    update(db, choose) {
      const table = choose.table();
      const query = db(table).where('code', choose.value('code'));
      const update = choose.of(
        () => query.update(choose.changes(table)),
        () => filter(db(table), choose, table).update('meta', JSON.stringify(choose.document())),
        () => returning(query.update('amount', choose.value('amount')), choose, table),
        () => query.increment('amount', 1),
      );
      return update();
    },
    delete(db, choose) {
      const table = choose.table();
      return filter(db(table), choose, table).delete();
    },
    transaction: (db, choose) =>
      db.transaction(async (trx) => [
        await filter(trx('orders'), choose, 'orders').update('label', choose.value('label')),
        await trx('tags').insert(choose.tag(), ['id']),
      ]),
  },

  withIds: {
    async 'insert or upsert of an order'(db, choose) {
      const insert = db('orders').insert(choose.order());
      await choose.of(
        () => insert,
        () => insert.onConflict('id').ignore(),
        () => insert.onConflict('id').merge(),
        () => insert.onConflict('id').merge(['id']),
      )();
    },
  },
});
