export { InvalidIdFilter } from './invalid-id.filter.js';
export { ParseIdPipe } from './parse-id.pipe.js';
export { ParsePublicIdPipe } from './parse-public-id.pipe.js';
export { SnowleaseHealthIndicator } from './snowlease.health.js';
export { SnowleaseModule, type SnowleaseModuleOptions } from './snowlease.module.js';
export { InjectIds, SNOWFLAKE_IDS } from './token.js';
