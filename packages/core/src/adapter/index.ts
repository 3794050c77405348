// What an adapter is built from. Applications need none of it.
export { parseIdFor } from '../id/parse.js';
export type { LeaseConnection } from '../store/connection.js';
export { mysqlConnection, pgConnection } from '../store/drivers.js';
export { sqlStore } from '../store/sql-store.js';
export { refuseUnknownOptions } from '../validate.js';
export { FIRST_UNSAFE_INTEGER, idTextFor } from './exact.js';
export { IdSupply, type AdapterOptions } from './id-supply.js';
export { isPglite } from './pglite.js';
