export { snowflakeColumn } from './column.js';
export type { TableOptions } from './tables.js';
export { withSnowflake, type KnexSnowflakeOptions } from './with-snowflake.js';
