import { PGlite } from '@electric-sql/pglite';
import { createTestIds } from '@snowlease/core/testing';
import { withSnowflake } from '@snowlease/kysely';
import * as kysely from 'kysely';
import { jsonArrayFrom as pgJsonArrayFrom } from 'kysely/helpers/postgres';
import { describe, expect, test } from 'vitest';
import type { Tables } from '../conformance/fixtures/kysely-app.ts';
import { createTables } from '../conformance/tables.ts';
import { realServers, servers, sqlite } from '../support/databases.ts';
import { A, B, digitsOf, errorWith } from '../support/ids.ts';
import { openShop, stockDialect, TABLES, TWINS } from './shop.ts';

const { ParseJSONResultsPlugin, sql } = kysely;

/** A dialect that shows no pool, as one over HTTP. Its driver reads a BIGINT as pg does, and parses JSON itself. */
function hidden(database): kysely.Dialect {
  const stock = stockDialect(database);
  const driver = stock.createDriver();
  return Object.assign(stock, { createDriver: () => driver });
}

describe.each([...realServers, ...sqlite])('on $name', (server) => {
  test('old keys are strings through aliases, subqueries, common tables, unions and aggregates', async () => {
    const { db } = await openShop(server);
    const old = db.selectFrom('orders as o').select('o.customer_id as who').where('o.id', '=', '8');
    const queries = [
      old,
      db.selectFrom(old.as('inner')).selectAll(),
      db
        .with('kept', () => old)
        .selectFrom('kept')
        .select('kept.who'),
      old.union(old),
      db.selectNoFrom(old.as('who')),
      db.selectFrom('customers').select((eb) => eb.fn.min('id').as('who')),
    ];
    for (const query of queries) expect(await query.execute()).toEqual([{ who: '7' }]);
  });

  test('a stream and raw SQL are exact', async () => {
    const { db } = await openShop(server);
    const rows: unknown[] = [];
    for await (const row of db.selectFrom('customers').select('id').orderBy('id').stream(2)) rows.push(row);
    expect(rows).toEqual([{ id: '7' }, { id: A }, { id: B }]);
    expect((await sql`select id from customers where email = 'a'`.execute(db)).rows).toEqual([{ id: A }]);
  });

  test('a tuple, a range and a list with an expression match one twin alone, and are checked', async () => {
    const { db } = await openShop(server);
    const conditions = (id: string) => [
      (eb) => eb(eb.refTuple('ref_id', 'customer_id'), 'in', [eb.tuple(id, A), eb.tuple(id, '7')]),
      (eb) => eb('ref_id', 'in', [id, sql`1 + 1`]),
      (eb) => eb.between('ref_id', id, id),
    ];
    const find = async (condition) => db.selectFrom('orders').select('id').where(condition).execute();
    for (const condition of conditions(A)) expect(digitsOf(await find(condition))).toEqual(['8']);
    for (const condition of conditions('1e17'))
      await expect(find(condition)).rejects.toEqual(errorWith('ID_PRECISION_LOST'));
  });
});

// Kysely's JSON helpers need SQL that MariaDB lacks.
describe.each([...realServers.filter(({ name }) => name !== 'mariadb'), ...sqlite])('on $name', (server) => {
  test.each([
    ['a known driver', stockDialect],
    ['an unknown driver', hidden],
  ])('through %s, nested JSON has every ID as an exact string', async (_, dialectFor) => {
    const { db, jsonArrayFrom, jsonObjectFrom } = await openShop(server, { dialectFor });
    const found = await db
      .withPlugin(new ParseJSONResultsPlugin())
      .selectFrom('customers as c')
      .select((eb) => {
        const own = eb.selectFrom('orders as o').whereRef('o.customer_id', '=', 'c.id');
        const referred = (inner) =>
          jsonObjectFrom(
            inner.selectFrom('customers as r').select('r.id').whereRef('r.id', '=', 'o.ref_id'),
          ).as('referred');
        return ['email', jsonArrayFrom(own.select(['o.id as key', 'o.customer_id', referred])).as('orders')];
      })
      .orderBy('email')
      .execute();

    expect(found).toEqual([
      { email: 'a', orders: [{ key: B, customer_id: A, referred: { id: B } }] },
      { email: 'b', orders: [] },
      { email: 'old', orders: [{ key: '8', customer_id: '7', referred: { id: A } }] },
    ]);
  });
});

describe.each(realServers.filter(({ dialect }) => dialect === 'postgres'))('on $name', (server) => {
  test('jsonObjectFrom in returning, and jsonAgg of a table, are exact', async () => {
    const { db, jsonObjectFrom } = await openShop(server);
    const order = await db
      .insertInto('orders')
      .values({ customer_id: A, label: 'x' })
      .returning((eb) =>
        jsonObjectFrom(eb.selectFrom('customers').selectAll().whereRef('id', '=', 'customer_id')).as('of'),
      )
      .executeTakeFirstOrThrow();
    expect(order.of!.id).toBe(A);
    const all = db
      .selectFrom('customers')
      .select((eb) => eb.fn.jsonAgg('customers').as('all'))
      .where('id', '=', B);
    expect(await all.execute()).toMatchObject([{ all: [{ id: B }] }]);
  });

  test('an unknown driver inserts with ids, and without them says to pass some', async () => {
    const insert = async (options) =>
      (await openShop(server, { dialectFor: hidden, options })).db
        .insertInto('customers')
        .values({ email: 'c' })
        .returning('id')
        .execute();
    expect(await insert({ ids: createTestIds() })).toEqual([{ id: expect.stringMatching(/^\d+$/) }]);
    await expect(insert({})).rejects.toEqual(errorWith('UNSUPPORTED', '`ids`'));
  });
});

describe.each(realServers.filter(({ name }) => name === 'mysql'))('on $name', (server) => {
  test('an ID that an unknown driver has rounded is refused', async () => {
    const { db } = await openShop(server, { dialectFor: hidden });
    await expect(db.selectFrom('customers').select('id').execute()).rejects.toEqual(
      errorWith('UNSAFE_DRIVER'),
    );
  });
});

// Kysely has had a dialect for PGlite since 0.29.
const PGliteDialect = Reflect.get(kysely, 'PGliteDialect');
describe.each(PGliteDialect ? servers.filter(({ name }) => name === 'pglite') : [])('on $name itself', () => {
  test('a transaction gets IDs and exact JSON, and destroy releases the node', async () => {
    const pglite = await PGlite.create();
    await pglite.exec([...createTables(), ...TWINS].join(';'));
    const events: string[] = [];
    const options = { tables: TABLES, onEvent: ({ type }) => events.push(type) };
    const db = new kysely.Kysely<Tables>({ dialect: withSnowflake(new PGliteDialect({ pglite }), options) });
    const added = await db.transaction().execute((trx) =>
      trx
        .insertInto('customers')
        .values({ email: 'c' })
        .returning((eb) => [
          'id',
          pgJsonArrayFrom(eb.selectFrom('orders').select('id').orderBy('id')).as('orders'),
        ])
        .execute(),
    );
    expect(added).toEqual([{ id: expect.stringMatching(/^\d{17,}$/), orders: [{ id: '8' }, { id: B }] }]);
    await db.destroy();
    expect(events.filter((type) => type !== 'renewed')).toEqual(['acquired', 'released']);
  });
});
