export {
  SnowflakeColumn,
  snowflakeColumn,
  snowflakeReference,
  type SnowflakeColumnOptions,
  type SnowflakeReferenceOptions,
} from './columns.js';
export { withSnowflake } from './with-snowflake.js';
