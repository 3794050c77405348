export type { TableOptions } from '@snowlease/core/adapter';
export { snowflakeColumn, type SnowflakeColumnOptions } from './column.js';
export { idsOf, withSnowflake, type KnexSnowflakeOptions } from './with-snowflake.js';
