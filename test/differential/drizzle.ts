import { withSnowflake } from '@snowlease/drizzle';
import * as orm from 'drizzle-orm';
import * as onMysql from 'drizzle-orm/mysql2';
import * as onPg from 'drizzle-orm/node-postgres';
import mysql from 'mysql2';
import pg from 'pg';
import { kitFor } from '../conformance/fixtures/drizzle-schema.ts';
import type { Choices, Table } from './choices.ts';
import type { Subject } from './compare.ts';

const pick = (name: string) => Reflect.get(orm, name);

const { sql } = orm;

// The statements are made of random names, which Drizzle's types cannot follow.
type Client = Record<'db' | Table, ReturnType<typeof JSON.parse>>;

function tablesFor(dialect: 'postgres' | 'mysql', withAdapter: boolean) {
  const { pgTable, snowflake, snowflakeRef, customType, text, json } = kitFor(dialect);
  // These leave a value as the driver gives it, so any change in the driver's settings shows.
  const bigint = customType({ dataType: () => 'bigint' });
  const shared = () => ({ code: text(), label: text(), amount: bigint(), meta: json() });
  const ids = withAdapter
    ? { id: snowflake().primaryKey(), owner_id: snowflakeRef() }
    : { id: bigint().primaryKey(), owner_id: bigint() };
  return {
    tags: pgTable('tags', { id: bigint().primaryKey(), owner_id: bigint(), ...shared() }),
    orders: pgTable('orders', { ...ids, tag_id: bigint(), ...shared() }),
  };
}

/** Conditions on the columns of `table` that hold no IDs. */
function filter(client: Client, choose: Choices, table: Table) {
  const one = () => {
    const name = choose.column(table);
    const column = client[table][name];
    const value = () => choose.value(name);
    return choose.of(
      () => pick(choose.of('eq', 'ne', 'gt', 'lte'))(column, value()),
      () => pick(choose.of('inArray', 'notInArray'))(column, choose.several(value)),
      () => orm.between(column, value(), value()),
      () => orm.isNull(column),
      () => sql`${column} = ${value()}`,
    )();
  };
  return orm.or(...choose.several(one));
}

/** Columns that hold no IDs, some under the name of an ID column. */
const columns = (client: Client, choose: Choices, table: Table) => ({
  code: client[table].code,
  meta: client[table].meta,
  [choose.of('id', 'owner_id')]: client[table][choose.column(table)],
});

/** pg's own result has private parts, which are left out. */
async function publicResult(query) {
  const result = await query;
  return result.command ? [result.command, result.rowCount, result.rows] : result;
}

function upsert(insert, table, choose: Choices, dialect: string, changes: object) {
  const set = choose.sometimes()
    ? { id: sql.raw(dialect === 'mysql' ? 'values(id)' : 'excluded.id') }
    : changes;
  return dialect === 'mysql'
    ? insert.onDuplicateKeyUpdate({ set })
    : insert.onConflictDoUpdate({ target: table.id, set });
}

export const drizzleSubject: Subject<Client> = {
  async connect({ url, dialect, withAdapter, onQuery }) {
    // The adapter repairs a BIGINT that the driver would round, so here the driver is told not to round.
    const pool =
      dialect === 'postgres'
        ? new pg.Pool({ connectionString: url })
        : mysql.createPool({ uri: url, supportBigNumbers: true });
    const { drizzle } = (dialect === 'postgres' ? onPg : onMysql) as typeof onPg;
    const db = drizzle({ client: pool as never, logger: { logQuery: onQuery } });
    const client = { db: withAdapter ? withSnowflake(db) : db, ...tablesFor(dialect, withAdapter) };
    return { client, close: () => new Promise<void>((resolve) => pool.end(() => resolve())) };
  },

  reads: {
    select(client, choose) {
      const table = choose.table();
      const selection = table === 'tags' && choose.sometimes() ? undefined : columns(client, choose, table);
      return client.db
        .select(selection)
        .from(client[table])
        .where(filter(client, choose, table))
        .orderBy(client[table].code);
    },
    join(client, choose) {
      const { db, orders, tags } = client;
      const table = choose.table();
      const query = db
        .select(columns(client, choose, table))
        .from(orders)
        .leftJoin(tags, orm.eq(tags.id, orders.tag_id));
      return query.where(filter(client, choose, table)).orderBy(orders.code);
    },
    'a subquery or a common table expression'(client, choose) {
      const { db, orders, tags } = client;
      const inner = db
        .select({ tag_id: orders.tag_id })
        .from(orders)
        .where(filter(client, choose, 'orders'));
      if (choose.sometimes())
        return db.select().from(tags).where(orm.inArray(tags.id, inner)).orderBy(tags.code);
      const common = db.$with('o').as(inner);
      return db.with(common).select().from(common).orderBy(common.tag_id);
    },
    aggregate(client, choose) {
      const table = choose.table();
      const id = pick(choose.of('min', 'max', 'count'))(client[table][choose.column(table)]);
      return client.db
        .select({ id })
        .from(client[table])
        .where(filter(client, choose, table));
    },
    'a prepared statement'(client, choose) {
      const table = choose.table();
      const name = choose.column(table);
      const [own, value] = [client[table], sql.placeholder('value')];
      const where = choose.sometimes() ? orm.eq(own[name], value) : orm.inArray(own[name], [value, value]);
      const query = client.db.select({ code: own.code }).from(own).where(where).orderBy(own.code);
      return query.prepare('').execute({ value: choose.value(name) });
    },
    'JSON that the database builds'(client, choose, dialect) {
      const own = client[choose.table()];
      const built = sql`${sql.raw(dialect === 'postgres' ? 'json_build_object' : 'json_object')}('id', length(code))`;
      return client.db.select({ built, meta: own.meta }).from(own).orderBy(own.code);
    },
    async raw({ db }, choose, dialect) {
      const result = await db.execute(
        sql`select id, owner_id, meta from tags where id = ${choose.value('id')}`,
      );
      return dialect === 'postgres' ? result.rows : result[0];
    },
  },

  writes: {
    insert({ db, tags }, choose, dialect) {
      const insert = db.insert(tags).values(choose.several(() => choose.tag()));
      return publicResult(
        choose.sometimes() ? insert : insert[dialect === 'mysql' ? '$returningId' : 'returning'](),
      );
    },
    upsert: ({ db, tags }, choose, dialect) =>
      publicResult(
        upsert(db.insert(tags).values(choose.tag()), tags, choose, dialect, choose.changes('tags')),
      ),
    update(client, choose) {
      const table = choose.table();
      const changes = choose.sometimes() ? choose.changes(table) : { meta: choose.document() };
      return publicResult(
        client.db
          .update(client[table])
          .set(changes)
          .where(orm.eq(client[table].code, choose.value('code'))),
      );
    },
    delete(client, choose) {
      const table = choose.table();
      return publicResult(client.db.delete(client[table]).where(filter(client, choose, table)));
    },
    async transaction(client, choose) {
      await client.db.transaction(async (tx) => {
        await tx
          .update(client.orders)
          .set({ label: choose.value('label') })
          .where(filter(client, choose, 'orders'));
        await tx.insert(client.tags).values(choose.tag());
      });
    },
  },

  withIds: {
    async 'insert or upsert of an order'({ db, orders }, choose, dialect) {
      const insert = db.insert(orders).values(choose.order());
      await (choose.sometimes(0.3) ? insert : upsert(insert, orders, choose, dialect, { label: 'met' }));
    },
  },
};
