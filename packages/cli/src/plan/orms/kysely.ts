import type { Column } from '../../catalog/model.js';
import { fileTime, revert, statementLists, tablesOption, type Orm } from './orm.js';

export const kysely: Orm = {
  command: 'kysely migrate:latest',
  warning:
    'Do not write these changes with `setDataType` or `modifyColumn`, which leave the foreign keys narrow.',
  readsThroughAdapter: true,

  migration(_, step, script, time) {
    const text = `import { sql, type Kysely } from 'kysely';

${statementLists(script)}

export async function up(db: Kysely<unknown>): Promise<void> {
  const run = (statement: string) => sql.raw(statement).execute(db);
  // The statements take and free their own locks, which Kysely's transaction would hold to the end.
  if (db.isTransaction) await run('COMMIT');
  try {
    for (const statement of statements) await run(statement);
  } catch (error) {
    for (const statement of afterFailure) await run(statement).catch(() => {});
    throw error;
  }
  if (db.isTransaction) await run('BEGIN');
}

export async function down(): Promise<void> {
  ${revert(step)}
}
`;
    return { path: `${fileTime(time)}_snowlease_${step}.ts`, text };
  },

  firstDeploy: ({ columns, catalog }) => [
    'Type these columns as `string`, and the keys as `Generated<string>`. Wrap the dialect in ' +
      '`withSnowflake(dialect, { tables })` from `@snowlease/kysely`. With `key: false` it reads IDs exactly, and mints none:',
    tablesOption(columns, new Set<Column>()),
    ...(catalog.dialect === 'mysql'
      ? ['Where you need the IDs of new rows, insert one row at a time and take `String(result.insertId)`.']
      : []),
  ],

  secondDeploy: ({ columns, keys }) => [
    'Name the keys, and pass `{ ...options, tables }` to `withSnowflake`:',
    tablesOption(columns, new Set(keys)),
  ],
};
