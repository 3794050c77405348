export { snowflake, type PrismaSnowflakeOptions } from './extension.js';
