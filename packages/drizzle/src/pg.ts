import { DatabaseDefault, type DatabaseMints } from '@snowlease/core/adapter/internal';
import { sql } from 'drizzle-orm';
import { customType, type PgColumnBuilder } from 'drizzle-orm/pg-core';
import {
  columnArguments,
  idType,
  notSetUp,
  type IdConfig,
  type IdType,
  type SnowflakeOptions as Shared,
} from './column.js';
import { ofStrings } from './internals/data-type.js';

export interface SnowflakeOptions extends Shared {
  /** Other writers get an ID from the column's default. `snowlease install`, or `installSql`, must have run. */
  databaseMints?: DatabaseMints;
}

type Reference = PgColumnBuilder<IdConfig<'PgCustomColumn'>>;
// Spelt this way, the type is that of the Drizzle that is installed. Its releases name it differently.
type Key = ReturnType<Reference['$defaultFn']>;

const idColumn = ofStrings<Reference>(customType<IdType>(idType('text')));

/**
 * A `BIGINT` that inserts fill with a Snowflake ID, and that is read as a string.
 *
 * @example
 * import { snowflake } from '@snowlease/drizzle/pg';
 * import { pgTable } from 'drizzle-orm/pg-core';
 *
 * const customers = pgTable('customers', { id: snowflake().primaryKey() });
 */
export function snowflake(...given: [SnowflakeOptions?] | [string, SnowflakeOptions?]): Key {
  const optionNames = ['shardFrom', 'databaseMints'];
  const { name, config, options } = columnArguments(given, { fills: true, optionNames });
  const column = idColumn(name, config);
  if (!options.databaseMints) return column.$defaultFn(notSetUp);
  // The default is the same for every column, so any names will do.
  const anyColumn = { table: 'any', column: 'any' };
  const { expression } = new DatabaseDefault('postgres', anyColumn, options.databaseMints);
  return column.default(sql.raw(expression)).$defaultFn(() => sql`default`);
}

/**
 * A `BIGINT` that holds IDs, such as a foreign key. It is checked and read as a string, and never filled.
 *
 * @example
 * import { snowflakeRef } from '@snowlease/drizzle/pg';
 * import { pgTable } from 'drizzle-orm/pg-core';
 *
 * const orders = pgTable('orders', { customerId: snowflakeRef('customer_id').notNull() });
 */
export function snowflakeRef(name?: string): Reference {
  const { name: given, config } = columnArguments([name], { fills: false, optionNames: [] });
  return idColumn(given, config);
}
