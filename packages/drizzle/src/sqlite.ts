import { customType, type SQLiteColumnBuilder } from 'drizzle-orm/sqlite-core';
import {
  columnArguments,
  idType,
  notSetUp,
  type IdConfig,
  type IdType,
  type SnowflakeOptions,
} from './column.js';
import { ofStrings } from './internals/data-type.js';

export type { SnowflakeOptions };

type Reference = SQLiteColumnBuilder<IdConfig<'SQLiteCustomColumn'>>;
// Spelt this way, the type is that of the Drizzle that is installed. Its releases name it differently.
type Key = ReturnType<Reference['$defaultFn']>;

// SQLite stores a 64-bit integer under any of these names. drizzle-kit reads BIGINT back as INTEGER, and would rebuild
// the table at every push. An INTEGER key would be filled by SQLite itself, with a value that a generator may give later.
const idColumn = ofStrings<Reference>(customType<IdType>(idType('text', 'numeric')));

/**
 * A 64-bit integer that inserts fill with a Snowflake ID, and that is read as a string.
 *
 * @example
 * import { snowflake } from '@snowlease/drizzle/sqlite';
 * import { sqliteTable } from 'drizzle-orm/sqlite-core';
 *
 * const customers = sqliteTable('customers', { id: snowflake().primaryKey() });
 */
export function snowflake(...given: [SnowflakeOptions?] | [string, SnowflakeOptions?]): Key {
  const { name, config } = columnArguments(given, { fills: true, optionNames: ['shardFrom'] });
  return idColumn(name, config).$defaultFn(notSetUp);
}

/**
 * A 64-bit integer that holds IDs, such as a foreign key. It is checked and read as a string, and never filled.
 *
 * @example
 * import { snowflakeRef } from '@snowlease/drizzle/sqlite';
 * import { sqliteTable } from 'drizzle-orm/sqlite-core';
 *
 * const orders = sqliteTable('orders', { customerId: snowflakeRef('customer_id').notNull() });
 */
export function snowflakeRef(name?: string): Reference {
  const { name: given, config } = columnArguments([name], { fills: false, optionNames: [] });
  return idColumn(given, config);
}
