import { customType } from 'drizzle-orm/mysql-core';
import { columnArguments, idType, notSetUp, type IdType, type SnowflakeOptions as Shared } from './column.js';

interface Signedness {
  /** For a column that is `BIGINT UNSIGNED`, as a former `serial()` is. Its foreign keys must match. */
  unsigned?: boolean;
}

export interface SnowflakeOptions extends Shared, Signedness {}

// Spelt this way, the types are those of the Drizzle that is installed. Its releases name them differently.
type Reference = ReturnType<ReturnType<typeof customType<IdType>>>;
type Key = ReturnType<Reference['$defaultFn']>;

const idColumn = customType<IdType>(idType('char'));

/**
 * A `BIGINT` that inserts fill with a Snowflake ID, and that is read as a string.
 *
 * @example
 * import { snowflake } from '@snowlease/drizzle/mysql';
 * import { mysqlTable } from 'drizzle-orm/mysql-core';
 *
 * const customers = mysqlTable('customers', { id: snowflake().primaryKey() });
 */
export function snowflake(...given: [SnowflakeOptions?] | [string, SnowflakeOptions?]): Key {
  const { name, config } = columnArguments(given, { fills: true, optionNames: ['shardFrom', 'unsigned'] });
  return idColumn(name, config).$defaultFn(notSetUp);
}

/**
 * A `BIGINT` that holds IDs, such as a foreign key. It is checked and read as a string, and never filled.
 *
 * @example
 * import { snowflakeRef } from '@snowlease/drizzle/mysql';
 * import { mysqlTable } from 'drizzle-orm/mysql-core';
 *
 * const orders = mysqlTable('orders', { customerId: snowflakeRef('customer_id').notNull() });
 */
export function snowflakeRef(...given: [Signedness?] | [string, Signedness?]): Reference {
  const { name, config } = columnArguments(given, { fills: false, optionNames: ['unsigned'] });
  return idColumn(name, config);
}
