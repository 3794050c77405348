import { idsOf, withSnowflake } from '@snowlease/drizzle';
import { bigint } from 'drizzle-orm/mysql-core';
import { bigserial } from 'drizzle-orm/pg-core';
import { isMysql } from '../adapters/app.ts';
import { dialectOf } from '../adapters/drizzle.ts';
import { hasKeys, keyMaker, keysOf, prefixOf, type Insert, type OpenKeyedApp } from './app.ts';

export const open: OpenKeyedApp = async (url, kind) => {
  const { table, varchar, custom, snowflake, snowflakeRef, connect } = dialectOf(url);
  const asGiven = custom<{ data: unknown }>({ dataType: () => 'unused' });
  const counted = () =>
    isMysql(url) ? bigint({ mode: 'number' }).autoincrement() : bigserial({ mode: 'number' });
  const key = { snowflake, auto: counted, uuid: asGiven }[kind] as typeof snowflake;
  const columns = () => ({ id: key().primaryKey(), label: varchar() });
  const prefix: string = prefixOf(url, kind);
  const tables = {
    customers: table(`${prefix}_customers`, columns()),
    orders: table(`${prefix}_orders`, {
      ...columns(),
      customer_id: kind === 'snowflake' ? snowflakeRef() : asGiven(),
    }),
  };
  const db = kind === 'snowflake' ? withSnowflake(connect(url, true)) : connect(url, false);

  const insertOn =
    (handle: Pick<typeof db, 'insert'>): Insert =>
    async (name, rows) => {
      const insert = handle.insert(tables[name]).values(rows as never[]);
      if (hasKeys(rows)) return insert.then(() => keysOf(rows));
      if (!isMysql(url)) return keysOf(await insert.returning({ id: tables[name].id }));
      return keysOf(await (insert as unknown as { $returningId(): Promise<object[]> }).$returningId());
    };
  return {
    newKeys: await keyMaker(url, kind, () => idsOf(db)),
    insert: insertOn(db),
    transaction: (work) => db.transaction((transaction) => work(insertOn(transaction))),
    close: () => db.$client.end(),
  };
};
