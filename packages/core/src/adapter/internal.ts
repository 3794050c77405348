// The kit, and what Snowlease's own adapters share beyond it. This is not public API: any release may change it.
export * from './index.js';

export { losslessStatement, type Statement as SqliteStatement } from '../drivers/better-sqlite3/reads.js';
export type { ConnectingDriver } from '../drivers/driver.js';
export { unsafeDriver, unsupportedDriver } from '../drivers/errors.js';
export { driverOf, openStoreOn, sessionlessDrivers } from '../drivers/index.js';
export { IdNames, isRounded, JSON_CALL, quoteLongIntegers } from '../drivers/integers.js';
export type { Converters } from '../drivers/results.js';
export { SnowleaseError } from '../error.js';
export { parseIdFor } from '../id/parse.js';
export { intercept, isPlain, isRow, listOf, memoize, type Row } from '../objects.js';
export type { DialectName } from '../sql/index.js';
export { LONG_TRANSACTION_REMEDY } from '../store/one-writer.js';
export { sqliteStoreOn } from '../store/sqlite-store.js';
export { refuseUnknownOptions } from '../validate.js';
export { DatabaseDefault } from './database-default.js';
export { dialectOfSample, type AdapterDialect } from './dialect.js';
export { refuseUnlessMinted } from './ignoring-insert.js';
export { PendingId, sendInOrder } from './pending-id.js';
export { storedIdsOnMysql, type MysqlReply } from './read-back/mysql-reply.js';
export { StoredRows } from './read-back/stored-rows.js';
export { requireMembers } from './require-members.js';
export { findIdColumns, roundingModel, wasRounded, type ModelCheck } from './rounding-model.js';
export { eachId, parseOperandFor } from './values.js';

// For a query builder, which has no schema to mark.
export { NewRows } from './query-builder/new-rows.js';
export { checkOperands, IntegerOperand, isLongText } from './query-builder/operands.js';
export { convertersFor, convertRows } from './query-builder/results.js';
export { QueryScope, type Named } from './query-builder/scope.js';
export type { TableEntry, TableList } from './query-builder/table-options.js';
export { ListedTables, type Content, type Results } from './query-builder/tables.js';
export { assignmentsKeepingKey } from './query-builder/upsert.js';
