import { invalidOption } from '../validate.js';
import { mysql } from './mysql.js';
import { postgres } from './postgres.js';

/** `mysql` covers MariaDB. */
export type DialectName = 'postgres' | 'mysql';

export function dialectNamed(name: DialectName) {
  if (name === 'postgres') return postgres;
  if (name === 'mysql') return mysql;
  throw invalidOption('dialect', "'postgres' or 'mysql'", name);
}
