import { mysql } from './mysql.js';
import { postgres } from './postgres.js';
import { sqlite } from './sqlite.js';

export type { Dialect, DialectName } from './dialect.js';
export { errorCodeOf, SQLSTATES, type Failure } from './errors.js';
export { dollarQuoted, replacePlaceholders } from './text.js';

export const sqlDialects = { postgres, mysql, sqlite } as const;
