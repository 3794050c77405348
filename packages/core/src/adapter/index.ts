// What an adapter is built from. Applications need none of it. docs/adapters.md shows how the parts fit.
export type { Driver } from '../drivers/driver.js';
export { cannotLease } from '../drivers/errors.js';
export { drivers, withLosslessReads } from '../drivers/index.js';
export { idFromDriver } from '../drivers/integers.js';
export { mysqlConnection } from '../drivers/mysql2/login.js';
export { pgConnection } from '../drivers/pg/login.js';
export type { ReadPolicy } from '../drivers/results.js';
export type { AdapterOptions } from '../source/id-supply.js';
export type { LeaseConnection } from '../store/connection.js';
export { sqlStore } from '../store/sql-store.js';
export type { DatabaseMints } from './database-default.js';
export type { RunSql } from './dialect.js';
export { fillIds, NOT_YET_FILLED } from './fill.js';
export type { TableOptions } from './query-builder/table-options.js';
export { AdapterState } from './state.js';
export { idTextFor, operandTextFor, shardKeyFor } from './values.js';
