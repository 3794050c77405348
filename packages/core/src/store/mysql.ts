import { fieldOf, type Failure, type Grammar } from './grammar.js';

const FAILURES: Record<string, Failure> = {
  1062: 'duplicate',
  1050: 'duplicate',
  1007: 'duplicate',
  // Galera reports a write that lost certification as a deadlock.
  1213: 'deadlock',
  1146: 'missing-table',
  1049: 'missing-schema',
  1044: 'denied',
  1142: 'denied',
  1143: 'denied',
  1045: 'login',
  1046: 'login',
  1698: 'login',
};

export const mysql: Grammar = {
  defaultSchema: undefined,
  // UNIX_TIMESTAMP(NOW()) is ambiguous in the hour that daylight saving repeats.
  now: "TIMESTAMPDIFF(MICROSECOND, '1970-01-01', UTC_TIMESTAMP(6)) DIV 1000",
  database: 'DATABASE()',
  tableOptions: ' ENGINE=InnoDB DEFAULT CHARSET=ascii COLLATE=ascii_bin',
  // A server can be configured to start sessions with it off, and then no lease statement would commit.
  onConnect: ['SET autocommit = 1'],
  quote: (identifier) => `\`${identifier.replaceAll('`', '``')}\``,
  placeholders: (sql) => sql,
  classify: (error) => FAILURES[fieldOf(error, 'errno')],
};
