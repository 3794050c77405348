import { refuseUnknownOptions, type DatabaseMints } from '@snowlease/core/adapter/internal';
import type { Knex } from 'knex';
import { addDatabaseDefault } from './internals/database-default.js';

export interface SnowflakeColumnOptions {
  /** True by default. Pass false for a part of a composite key. */
  primaryKey?: boolean;
  /** Other writers get an ID from the database. `snowlease install`, or `installSql`, must have run. */
  databaseMints?: DatabaseMints;
}

/**
 * Adds a key column in a migration: `BIGINT NOT NULL CHECK (id > 0)`, with no default. The check stops the 0 that
 * MySQL would store for a write that has no ID. A foreign key is a plain `table.bigInteger()`.
 *
 * @example
 * await db.schema.createTable('orders', (table) => {
 *   snowflakeColumn(table);
 *   table.bigInteger('customer_id').references('customers.id');
 * });
 */
export function snowflakeColumn(
  table: Knex.TableBuilder,
  name = 'id',
  options: SnowflakeColumnOptions = {},
): Knex.ColumnBuilder {
  refuseUnknownOptions(options, ['primaryKey', 'databaseMints']);
  const { primaryKey = true, databaseMints } = options;
  if (databaseMints) addDatabaseDefault(table, name, databaseMints);
  const column = table.bigInteger(name).notNullable().checkPositive();
  return primaryKey ? column.primary() : column;
}
