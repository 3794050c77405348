// What a client that `snowlease-prisma` has edited imports. Applications need none of it.
export type { PrismaSnowflakeOptions } from './extension.js';
export { withStringIds } from './strings/client.js';
