import type { Dialect } from './dialect.js';
import { fieldOf, type Failure } from './errors.js';
import { enclose, literalWith, quoteWith } from './text.js';

const FAILURES: Record<string, Failure> = {
  1062: 'duplicate',
  1050: 'duplicate',
  1007: 'duplicate',
  // Galera reports a write that lost certification as a deadlock.
  1213: 'conflict',
  // MariaDB under innodb_snapshot_isolation.
  1020: 'conflict',
  1205: 'lock-timeout',
  1146: 'missing-table',
  1049: 'missing-schema',
  1044: 'denied',
  1142: 'denied',
  1143: 'denied',
  1045: 'login',
  1046: 'login',
  1698: 'login',
  // The client's host is blocked, or not allowed.
  1129: 'login',
  1130: 'login',
  // The password has expired.
  1820: 'login',
  1862: 'login',
  // The account is locked: by hand on MySQL, after failed logins, and by hand on MariaDB.
  3118: 'login',
  3955: 'login',
  4151: 'login',
  3159: 'tls',
  1040: 'connection-limit',
  1203: 'connection-limit',
  1226: 'connection-limit',
  1036: 'read-only',
  1290: 'read-only',
  1792: 'read-only',
  1836: 'read-only',
  1874: 'read-only',
};

/** With these the server ends a connection: it is shutting down, or the session was killed or idle for too long. */
const DISCONNECTS = new Set([1053, 1927, 4031]);

export const mysql: Dialect = {
  name: 'mysql',
  defaultSchema: undefined,
  // UNIX_TIMESTAMP(NOW()) is ambiguous in the hour that daylight saving repeats.
  now: "TIMESTAMPDIFF(MICROSECOND, '1970-01-01', UTC_TIMESTAMP(6)) DIV 1000",
  database: 'DATABASE()',
  quote: quoteWith('`'),
  // A backslash in a plain constant depends on NO_BACKSLASH_ESCAPES.
  literal: literalWith((text) => (text.includes('\\') ? `_utf8mb4 X'${hexOf(text)}'` : enclose("'", text))),
  placeholder: () => '?',

  classify(error) {
    const errno = Number(fieldOf(error, 'errno'));
    // The 2000s are a client's errors, which proxies pass on. The drivers' and Node's own are outside the range.
    const isAnswer = (errno >= 1000 && errno < 2000) || (errno >= 3000 && errno < 5000);
    return FAILURES[errno] ?? (isAnswer && !DISCONNECTS.has(errno) ? 'other' : undefined);
  },
};

function hexOf(text: string): string {
  return Array.from(new TextEncoder().encode(text), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
