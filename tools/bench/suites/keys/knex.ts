import { idsOf } from '@snowlease/knex';
import type { Knex } from 'knex';
import { isMysql } from '../adapters/app.ts';
import { connect } from '../adapters/knex.ts';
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
    (handle: Knex): Insert =>
    async (table, rows) => {
      const insert = handle(`${prefixOf(url, kind)}_${table}`).insert(rows);
      if (hasKeys(rows)) return insert.then(() => keysOf(rows));
      return isMysql(url) ? countingFrom((await insert)[0], rows) : keysOf(await insert.returning('id'));
    };
  return {
    newKeys: await keyMaker(url, kind, () => idsOf(db)),
    insert: insertOn(db),
    transaction: (work) => db.transaction((transaction) => work(insertOn(transaction))),
    close: () => db.destroy(),
  };
};
