import type { DialectName } from '@snowlease/core/inspect';
import { fileTime, revert, statementLists, tablesOption, type Orm } from './orm.js';

/** `promises` is the form of the driver's connection that returns promises. */
const DRIVERS: Record<DialectName, { promises: string; exactIds: string }> = {
  postgres: {
    promises: 'connection',
    exactIds:
      '`pg` reads a `BIGINT` as a string. Remove any parser for type 20, and any `Number()` or `parseInt()` around an ID.',
  },
  mysql: {
    promises: 'connection.promise()',
    exactIds:
      'Add `supportBigNumbers: true` and `bigNumberStrings: true` to `connection`, so that mysql2 reads a `BIGINT`, ' +
      'and `COUNT(*)` too, as a string. Where you need the IDs of new rows, insert one row at a time and take ' +
      '`String(id)` from `const [id] = await knex(table).insert(row)`.',
  },
};

export const knex: Orm = {
  command: 'knex migrate:latest',
  warning:
    "Do not write these changes with `.alter()`, which resets a column's default and leaves its foreign keys narrow.",

  migration({ catalog }, step, script, time) {
    const text = `${statementLists(script)}

// The statements take and free their own locks, which Knex's transaction would hold to the end.
exports.config = { transaction: false };

exports.up = async (knex) => {
  // They need one connection, and knex.raw() would take a question mark in a name for a binding.
  const connection = await knex.client.acquireConnection();
  const run = (sql) => ${DRIVERS[catalog.dialect].promises}.query(sql);
  try {
    for (const sql of statements) await run(sql);
  } catch (error) {
    for (const sql of afterFailure) await run(sql).catch(() => {});
    throw error;
  } finally {
    await knex.client.releaseConnection(connection);
  }
};

exports.down = async () => {
  ${revert(step)}
};
`;
    return { path: `${fileTime(time)}_snowlease_${step}.cjs`, text };
  },

  firstDeploy: ({ catalog }) => [DRIVERS[catalog.dialect].exactIds],

  secondDeploy: ({ columns, keys }) => [
    'Wrap the instance in `withSnowflake(knex, { ...options, tables })` from `@snowlease/knex`:',
    tablesOption(columns, new Set(keys)),
  ],
};
