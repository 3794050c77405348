import { idsOf } from '@snowlease/kysely';
import { isMysql } from '../adapters/app.ts';
import { connect } from '../adapters/kysely.ts';
import {
  countingFrom,
  hasKeys,
  keyMaker,
  keysOf,
  prefixOf,
  SNOWFLAKE_TABLES,
  type Insert,
  type OpenKeyedApp,
} from './app.ts';

export const open: OpenKeyedApp = async (url, kind) => {
  const db = connect(url, kind === 'snowflake' ? SNOWFLAKE_TABLES : undefined);
  const insertOn =
    (handle: typeof db): Insert =>
    async (table, rows) => {
      const insert = handle.insertInto(`${prefixOf(url, kind)}_${table}` as 'orders').values(rows as never);
      if (hasKeys(rows)) return insert.execute().then(() => keysOf(rows));
      if (isMysql(url)) return countingFrom((await insert.executeTakeFirstOrThrow()).insertId, rows);
      return keysOf(await insert.returning('id').execute());
    };
  return {
    newKeys: await keyMaker(url, kind, () => idsOf(db)),
    insert: insertOn(db),
    transaction: (work) => db.transaction().execute((transaction) => work(insertOn(transaction))),
    close: () => db.destroy(),
  };
};
