export { idsOf, postgres, type Prisma8SnowflakeOptions } from './client.js';
export type { CodecTypes } from './codec.js';
