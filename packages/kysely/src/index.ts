export type { TableOptions } from '@snowlease/core/adapter';
export { addDatabaseDefault, snowflakeColumn } from './migrations.js';
export { idsOf, withSnowflake, type KyselySnowflakeOptions } from './with-snowflake.js';
