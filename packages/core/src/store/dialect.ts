import type { DialectName } from '../sql/dialect.js';
import { invalidOption } from '../validate.js';
import { mysql } from './dialects/mysql.js';
import { postgres } from './dialects/postgres.js';
import type { SqlDialect } from './dialects/sql-dialect.js';
import { sqlite } from './dialects/sqlite.js';

const SERVERS = { postgres, mysql };
const STORES = { ...SERVERS, sqlite };

export type { DialectName };
/** Any database that can hold the lease tables. */
export type StoreDialectName = keyof typeof STORES;

export const dialectNamed = (name: DialectName): SqlDialect => choose(SERVERS, name);
export const storeDialectNamed = (name: StoreDialectName): SqlDialect => choose(STORES, name);

function choose<Dialects extends object>(dialects: Dialects, name: keyof Dialects) {
  if (Object.hasOwn(dialects, name)) return dialects[name];
  throw invalidOption('dialect', `'${Object.keys(dialects).join("' or '")}'`, name);
}
