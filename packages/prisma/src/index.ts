export { idsOf, snowflake, type PrismaSnowflakeOptions } from './extension.js';
