// What an adapter is built from. Applications need none of it.
export { parseIdFor } from '../id/parse.js';
export type { LeaseConnection } from '../store/connection.js';
export { mariadbConnector } from '../store/drivers/mariadb.js';
export { mysqlConnection } from '../store/drivers/mysql2.js';
export { pgConnection } from '../store/drivers/pg.js';
export { sqlStore } from '../store/sql-store.js';
export { refuseUnknownOptions } from '../validate.js';
export { FIRST_UNSAFE_INTEGER, idTextFor } from './exact.js';
export { IdSupply, type AdapterOptions } from './id-supply.js';
export { isPglite } from './pglite.js';
