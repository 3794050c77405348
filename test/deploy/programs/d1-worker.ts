// It runs without nodejs_compat, and so with no `process`.
import { layouts, openSnowflake, queryStore } from '@snowlease/core';
import { drizzle } from 'drizzle-orm/d1';
import { D1Dialect } from 'kysely-d1';
import { drizzleShop, kyselyShop } from '../shops.ts';
import { noteStatement, stepClock, workerWith } from './worker-kit.ts';

const options = { layout: layouts.safeInteger, reservationMs: 1000 };
let isWatched = false;

function watched(database) {
  if (isWatched) return database;
  isWatched = true;
  const statements = Object.getPrototypeOf(database.prepare(''));
  for (const name of ['all', 'raw']) {
    const send = statements[name];
    statements[name] = function (...args) {
      return noteStatement(this.statement, send.apply(this, args));
    };
  }
  return database;
}

export default workerWith(
  {
    drizzle: (env) => drizzleShop(drizzle(watched(env.DB)), 'sqlite', options),
    kysely: (env) => kyselyShop(new D1Dialect({ database: watched(env.DB) }), 'sqlite', options),
  },
  {
    async clock(env) {
      const database = watched(env.DB);
      const store = queryStore(
        'sqlite',
        async (sql, values) =>
          (
            await database
              .prepare(sql)
              .bind(...values)
              .all()
          ).results,
      );
      const ids = await openSnowflake({ store, namespace: 'clock' });
      const minted = await ids.take(50_000);
      stepClock(-3);
      minted.push(...(await ids.take(10_000)));
      let refusal;
      try {
        for (;;) minted.push(ids.next());
      } catch (error) {
        refusal = (error as { code: string }).code;
      }
      const isIncreasing = minted.every((id, at) => at === 0 || id > minted[at - 1]!);
      return { isIncreasing, refusal, hasProcess: typeof process !== 'undefined' };
    },
  },
);
