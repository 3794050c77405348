import { SnowleaseError } from '../../error.js';
import type { LeaseStore } from '../../lease/store.js';
import type { LeaseConnection, SqlResult } from '../../store/connection.js';
import { LONG_TRANSACTION_REMEDY, withOneWriter } from '../../store/one-writer.js';
import { sqlStore } from '../../store/sql-store.js';
import type { StoreOptions } from '../../store/tables.js';

/** A `PGlite`. */
export interface Pglite {
  isInTransaction(): boolean;
  query(sql: string, values: unknown[]): Promise<{ rows: unknown[]; affectedRows?: number }>;
}

export function pgliteStore(database: Pglite, options?: StoreOptions): LeaseStore {
  return withOneWriter(sqlStore('postgres', () => Promise.resolve(pgliteConnection(database)), options));
}

function pgliteConnection(database: Pglite): LeaseConnection {
  const refuseTransaction = () => {
    if (!database.isInTransaction()) return;
    throw new SnowleaseError(
      'STORE_UNAVAILABLE',
      'PGlite has one session, and a transaction is open on it. A rollback would undo a lease statement, so ' +
        `the lease is taken and renewed only between transactions. ${LONG_TRANSACTION_REMEDY}.`,
    );
  };
  return {
    async query(sql, values) {
      refuseTransaction();
      const { rows, affectedRows = 0 } = await database.query(sql, [...values]);
      // A BEGIN that was queued ahead of this statement has run by now.
      refuseTransaction();
      return { rows: rows as SqlResult['rows'], affectedRows };
    },
    close() {},
  };
}
