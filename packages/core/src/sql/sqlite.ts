import type { Dialect } from './dialect.js';
import { fieldOf, type Failure } from './errors.js';
import { enclose, literalWith, quoteWith } from './text.js';

const FAILURES: [RegExp, Failure][] = [
  // node:sqlite has one code for every error.
  [/^SQLITE_(?:BUSY|LOCKED)|^ERR_SQLITE_ERROR database (?:table )?is locked/, 'lock-timeout'],
  [/UNIQUE constraint failed/, 'duplicate'],
  [/no such table/, 'missing-table'],
  [/^SQLITE_(?:READONLY|PERM|AUTH)|^ERR_SQLITE_ERROR .*readonly/, 'denied'],
  [/^(?:ERR_)?SQLITE_/, 'other'],
];

export const sqlite: Dialect = {
  name: 'sqlite',
  defaultSchema: undefined,
  now: "CAST(round(unixepoch('subsec') * 1000) AS INTEGER)",
  database: "(SELECT file FROM pragma_database_list WHERE name = 'main')",
  quote: quoteWith('"'),
  literal: literalWith((text) => enclose("'", text)),
  placeholder: () => '?',

  classify(error) {
    const text = `${fieldOf(error, 'code')} ${fieldOf(error, 'message')}`;
    return FAILURES.find(([pattern]) => pattern.test(text))?.[1];
  },
};
