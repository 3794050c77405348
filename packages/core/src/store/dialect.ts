import { invalidOption } from '../validate.js';
import { mysql } from './dialects/mysql.js';
import { postgres } from './dialects/postgres.js';
import type { SqlDialect } from './dialects/sql-dialect.js';

const DIALECTS = { postgres, mysql };

/** `mysql` covers MariaDB. */
export type DialectName = keyof typeof DIALECTS;

export function dialectNamed(name: DialectName): SqlDialect {
  if (Object.hasOwn(DIALECTS, name)) return DIALECTS[name];
  throw invalidOption('dialect', `'${Object.keys(DIALECTS).join("' or '")}'`, name);
}
