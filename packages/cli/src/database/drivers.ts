import type { LeaseStore, StoreOptions } from '@snowlease/core';
import type { DialectName } from '@snowlease/core/inspect';
import { mysqlDriver } from './mysql.js';
import { postgresDriver } from './postgres.js';
import type { Login, TlsDefaults } from './tls/login.js';

export type Row = Record<string, unknown>;

export interface Connection {
  /** Placeholders are `?`, and only a statement with values has any. */
  query(sql: string, values: unknown[]): Promise<Row[]>;
  /** Refuses a text of several statements. Gives the number of rows that it matched or returned. */
  execute(sql: string): Promise<number>;
  /** MySQL alone: has the server check a statement and its grants, without running it. */
  prepare?(sql: string): Promise<unknown>;
  close(): Promise<unknown>;
}

/** How to reach one kind of database. Each loads its npm package on demand, so that `decode` starts quickly. */
export interface Driver {
  readonly tlsDefaults: TlsDefaults;
  /** Undefined if the text is no URL to this driver. */
  parseUrl(text: string): URL | undefined;
  connect(login: Login, timeoutMs: number): Promise<Connection>;
  /** The store's pool only lends its settings and never connects, so it needs no closing. */
  openStore(login: Login, options: StoreOptions): Promise<LeaseStore>;
}

export const DRIVERS: Record<DialectName, Driver> = { postgres: postgresDriver, mysql: mysqlDriver };
