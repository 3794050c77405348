export { idsOf, withSnowflake, type DrizzleSnowflakeOptions } from './with-snowflake.js';
