// What an adapter is built from. Applications need none of it. docs/adapters.md shows how the parts fit.
export { parseIdFor } from '../id/parse.js';
export type { LeaseConnection } from '../store/connection.js';
export { mariadbConnector } from '../store/drivers/mariadb.js';
export { mysqlConnection } from '../store/drivers/mysql2.js';
export { pgConnection } from '../store/drivers/pg.js';
export { sqlStore } from '../store/sql-store.js';
export { sqliteStoreOn } from '../store/sqlite-store.js';
export { refuseUnknownOptions } from '../validate.js';
export { IdSupply, type AdapterOptions } from './id-supply.js';

export { Attachment, unsafeDriver } from './attachment.js';
export { fillBlanks, NOT_YET_FILLED, type ShardKey } from './blanks.js';
export { DatabaseDefault, type DatabaseMints } from './database-default.js';
export { dialectOfSample, dialects, isPglite, type AdapterDialect, type RunSql } from './dialect.js';
export { cannotLease, drivers, storeOnLogin, unsupportedDriver, type AdapterDriver } from './drivers.js';
export { isPlain, isRow, listOf, type Row } from './objects.js';
export { PendingId } from './pending-id.js';
export { findIdColumns } from './references.js';
export { roundingModel, wasRounded, type ModelCheck } from './rounding-model.js';
export { SendQueue, type StatementNotes } from './send-queue.js';
export { withExactParameters } from './sql-text/parameters.js';
export { FIRST_UNSAFE_INTEGER, idTextFor, operandTextFor, parseOperandFor, shardKeyFor } from './values.js';

export { intercept } from './hooks/intercept.js';
export { requireMembers } from './hooks/require-members.js';
export { subclassing, type Overrides } from './hooks/subclassing.js';

export { storedIdsOnMysql, upsertedIdsOnMysql, type MysqlReply } from './read-back/mysql-reply.js';
export { StoredRows } from './read-back/stored-rows.js';
export { exactSqliteStatement } from './repair/better-sqlite3.js';
export { attachToJson } from './repair/to-json.js';

// For an ORM that is handed the application's own pool.
export type { ClientDriver } from './clients/client-driver.js';
export { clientDriverOf, storeOnClient } from './clients/index.js';
export { expectShape, idFromDriver, repairByShape, type IdShape } from './repair/shapes.js';

// For a query builder, which has no schema to mark.
export { Conditions, type Membership } from './listed/conditions.js';
export { NewRows } from './listed/new-rows.js';
export { QueryScope, type Named } from './listed/scope.js';
export type { TableEntry, TableList, TableOptions } from './listed/table-options.js';
export { ListedTables } from './listed/tables.js';
export { assignmentsKeepingKey } from './listed/upsert.js';
export { rowRepairFor } from './repair/rows.js';
