import { DatabaseDefault, dialectOfSample, refuseUnknownOptions } from '@snowlease/core/adapter/internal';
import type { DatabaseMints } from '@snowlease/core/adapter/internal';
import { sql, type CreateTableBuilder, type Kysely } from 'kysely';
import { SAMPLE } from './nodes.js';

/**
 * For `$call` in a migration: adds a key column, `BIGINT NOT NULL CHECK (id > 0)`, with no default. The check stops
 * the 0 that MySQL would store for a write that has no ID. A foreign key is a plain `'bigint'`.
 *
 * @example
 * declare const kysely: import('kysely').Kysely<unknown>;
 * await kysely.schema.createTable('orders').$call(snowflakeColumn()).addColumn('label', 'text').execute();
 */
export function snowflakeColumn<Name extends string = 'id'>(
  name = 'id' as Name,
  options: { primaryKey?: boolean } = {},
) {
  refuseUnknownOptions(options, ['primaryKey']);
  return <Table extends string, Columns extends string>(
    table: CreateTableBuilder<Table, Columns>,
  ): CreateTableBuilder<Table, Columns | Name> =>
    table.addColumn<Name>(name, 'bigint', (column) =>
      (options.primaryKey === false ? column : column.primaryKey()).notNull().check(sql`${sql.id(name)} > 0`),
    );
}

/**
 * In a migration: other writers get an ID for this column from the database. `snowlease install`, or `installSql`,
 * must have run. Names are as the database has them.
 *
 * @example
 * declare const kysely: import('kysely').Kysely<unknown>;
 * await addDatabaseDefault(kysely, { table: 'orders', column: 'id' });
 */
export async function addDatabaseDefault<Tables>(
  db: Kysely<Tables>,
  column: { schema?: string; table: string; column: string },
  installed: Exclude<DatabaseMints, boolean> = {},
): Promise<void> {
  const { statements } = new DatabaseDefault(dialectOfSample(SAMPLE.compile(db).sql).name, column, installed);
  for (const statement of statements) await sql.raw(statement).execute(db);
}
