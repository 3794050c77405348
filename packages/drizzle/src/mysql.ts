import { customType, type MySqlColumnBuilder } from 'drizzle-orm/mysql-core';
import {
  columnArguments,
  idType,
  notSetUp,
  type IdConfig,
  type IdType,
  type SnowflakeOptions as Shared,
} from './column.js';
import { ofStrings } from './internals/data-type.js';

interface Signedness {
  /** For a column that is `BIGINT UNSIGNED`, as a former `serial()` is. Its foreign keys must match. */
  unsigned?: boolean;
}

export interface SnowflakeOptions extends Shared, Signedness {}

type Reference = MySqlColumnBuilder<IdConfig<'MySqlCustomColumn'>>;
// Spelt this way, the type is that of the Drizzle that is installed. Its releases name it differently.
type Key = ReturnType<Reference['$defaultFn']>;

const idColumn = ofStrings<Reference>(customType<IdType>(idType('char')));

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
