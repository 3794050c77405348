export {
  SnowflakeColumn,
  snowflakeColumn,
  snowflakeReference,
  type SnowflakeColumnOptions,
  type SnowflakeReferenceOptions,
} from './columns.js';
export { idsOf, withSnowflake, type TypeOrmSnowflakeOptions } from './with-snowflake.js';
