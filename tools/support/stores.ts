import { mysqlStore, postgresStore, type StoreOptions } from '@snowlease/core';
import mysql from 'mysql2/promise';
import pg from 'pg';

/** A store from a pool that is never used, and so needs no closing. */
export function storeFor(url: string, options?: StoreOptions) {
  return url.startsWith('mysql:')
    ? mysqlStore(mysql.createPool(url), options)
    : postgresStore(new pg.Pool({ connectionString: url }), options);
}
