import { mysqlStore, postgresStore, sqliteStore, type StoreOptions } from '@snowlease/core';
import { openSqlite } from '@snowlease/test-servers';
import mysql from 'mysql2/promise';
import pg from 'pg';

/** A store for a URL. It only copies the pool's settings, so the pool never connects and needs no closing. */
export function storeFor(url: string, options?: StoreOptions) {
  if (url.startsWith('file:')) return sqliteStore(openSqlite(url), options);
  return url.startsWith('mysql:')
    ? mysqlStore(mysql.createPool(url), options)
    : postgresStore(new pg.Pool({ connectionString: url }), options);
}
