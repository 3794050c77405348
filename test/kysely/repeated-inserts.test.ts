// The adapter keeps what it compiled for a one-row insert. Nobody may be able to tell that from compiling it anew.
import { withSnowflake } from '@snowlease/kysely';
import * as kysely from 'kysely';
import { describe, expect, test } from 'vitest';
import { realServers, sqlite } from '../support/databases.ts';
import { A, B } from '../support/ids.ts';
import { openShop, TABLES } from './shop.ts';

const SHARDED = { name: 'lines', idColumns: ['order_id'], shardFrom: 'order_id' };
const client = {} as never;
const DIALECTS = {
  PostgreSQL: () => new kysely.PostgresDialect({ pool: client }),
  MySQL: () => new kysely.MysqlDialect({ pool: client }),
  SQLite: () => new kysely.SqliteDialect({ database: client }),
};

const open = (stock) =>
  new kysely.Kysely<Record<string, Record<string, unknown>>>({
    dialect: withSnowflake(stock, { tables: [...TABLES, SHARDED] }),
  });

const order = (values) => (db) => db.insertInto('orders').values(values);
const returning = (columns) => (db) => order({ label: 'r' })(db).returning(columns);

/** Neighbours have the same form, or one that is easily mistaken for it. */
const INSERTS = [
  order({ customer_id: A, label: 'a' }),
  order({ customer_id: BigInt(B), label: null }),
  order({ customer_id: ' 007 ', label: 'b' }),
  order({ customer_id: Number(A), label: 'rounded' }),
  order({ customer_id: A, label: kysely.sql`'sql'` }),
  order({ label: 'other order', customer_id: A }),
  order({ id: null, label: 'a' }),
  order({ id: 5, label: 'a' }),
  order({ id: '-5', label: 'a' }),
  order({ id: undefined, label: 'a' }),
  order({ id: null, ID: 6 }),
  order({ id: null, ID: null }),
  order({}),
  order([{ label: 'a' }, { label: 'b' }]),
  order({ label: 'r' }),
  returning('id'),
  returning(['id', 'label']),
  returning('id as key'),
  returning('orders.id'),
  (db) => order({ label: 'r' })(db).returningAll(),
  (db) => order({ label: 'r' })(db).onConflict((conflict) => conflict.doNothing()),
  (db) => order({ label: 'r' })(db.withSchema('other')),
  (db) => db.replaceInto('orders').values({ label: 'r' }),
  (db) => db.insertInto('unlisted').values({ label: 'r' }),
  ...[A, B, null, 'x'].map((order_id) => (db) => db.insertInto('lines').values({ order_id })),
];

function outcomeOf(insert, db) {
  try {
    const { sql, parameters } = insert(db).compile();
    return { sql, parameters };
  } catch (error) {
    return String(error);
  }
}

test.each(Object.entries(DIALECTS))('%s compiles an insert alike, whatever came before it', (_, stock) => {
  const fresh = INSERTS.map((insert) => outcomeOf(insert, open(stock())));
  expect(fresh.filter((outcome) => typeof outcome === 'string')).toHaveLength(5);

  const db = open(stock());
  const outcomes = [...INSERTS, ...INSERTS].map((insert) => outcomeOf(insert, db));
  expect(outcomes).toStrictEqual([...fresh, ...fresh]);
});

test("an application's own compiler sees every insert", () => {
  class Inlining extends kysely.PostgresQueryCompiler {
    protected override appendValue(value) {
      if (typeof value === 'string') this.appendImmediateValue(value);
      else super.appendValue(value);
    }
  }
  const db = open(Object.assign(DIALECTS.PostgreSQL(), { createQueryCompiler: () => new Inlining() }));
  for (const label of ['first', 'second']) expect(order({ label })(db).compile().sql).toContain(label);
});

describe.each([...realServers, ...sqlite])('on $name', (server) => {
  // MySQL has no `returning`, and PostgreSQL no `insertId`.
  const keyOf = async (insert) =>
    server.dialect === 'postgres'
      ? (await insert.returning('id').executeTakeFirstOrThrow()).id
      : String((await insert.executeTakeFirstOrThrow()).insertId);

  test('each run tells its own key, also after more forms than are kept', async () => {
    const { db, idOf } = await openShop(server);
    for (const email of ['first', 'second', 'third']) {
      expect(await keyOf(db.insertInto('customers').values({ email }))).toBe(await idOf(email));
      for (let form = 0; form < 600; form++) order({ [`${email}_${form}`]: 1 })(db).compile();
    }
    for (const id of ['11', '12'])
      expect(await keyOf(db.insertInto('customers').values({ id, email: `given ${id}` }))).toBe(id);
  });

  test('a row tells its own key after a row whose key equalled another of its values', async () => {
    const { db } = await openShop(server);
    for (const id of [A, '12']) expect(await keyOf(order({ customer_id: A, id, label: 'own' })(db))).toBe(id);
  });

  test.each([1, 2])('overlapping runs of one builder of %i rows each tell their own key', async (count) => {
    const { db, database } = await openShop(server);
    const insert = order(Array.from({ length: count }, () => ({ customer_id: A, label: 'new' })))(db);
    const keys = await Promise.all([insert, insert, insert].map(keyOf));

    const stored = await database.sql("SELECT id FROM orders WHERE label = 'new'");
    expect(new Set(keys).size).toBe(3);
    expect(stored.map(({ id }) => id)).toEqual(expect.arrayContaining(keys));
  });
});
