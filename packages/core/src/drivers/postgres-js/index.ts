import type { Row } from '../../objects.js';
import { releaseAfterEnd, type Driver, type Ending } from '../driver.js';
import { cannotLease } from '../errors.js';
import { losslessParsers, type Parsers } from '../pg/parsers.js';
import { postgresJsStore } from './login.js';

interface Sql extends Ending {
  readonly options: { readonly parsers: Parsers };
  unsafe(sql: string, values: unknown[]): PromiseLike<Row[]>;
}

export const postgresJs: Driver<Sql> = {
  dialect: 'postgres',
  // A transaction's `sql` has no options, and reads with its parent's parsers.
  recognises: (client) => Boolean(client.unsafe && (client.options as Row | undefined)?.parsers),
  async openStore(sql, options, importModule) {
    const module = await importModule?.('postgres');
    if (!module) throw cannotLease('postgres.js, since the package "postgres" cannot be imported from here');
    return postgresJsStore((module as { default: () => object }).default, sql, options);
  },
  withLosslessReads(sql, policy) {
    // postgres.js has no parsers for one query, so the client's own are replaced.
    Object.assign(sql.options.parsers, losslessParsers(sql.options.parsers, policy));
    return sql;
  },
  run: (sql, text, values) => sql.unsafe(text, values),
  onClose: releaseAfterEnd,
};
