import { postgresJsStore } from '../../store/drivers/postgres-js.js';
import { cannotLease } from '../drivers.js';
import type { Row } from '../objects.js';
import { exactParsers, type Parsers } from '../repair/pg.js';
import { releaseAfterEnd, type ClientDriver, type Ending } from './client-driver.js';

interface Sql extends Ending {
  /** A transaction's `sql` has none, and uses its parent's. */
  readonly options: { readonly parsers: Parsers };
  unsafe(sql: string, values: unknown[]): PromiseLike<Row[]>;
}

export const postgresJs: ClientDriver<Sql> = {
  recognises: (client) => Boolean(client.unsafe && (client.options as Row | undefined)?.parsers),
  async openStore(sql, options, importModule) {
    const module = await importModule('postgres').catch((cause: unknown) => {
      throw cannotLease('postgres.js, since the package "postgres" cannot be imported from here', cause);
    });
    return postgresJsStore((module as { default: () => object }).default, sql, options);
  },
  onClose: releaseAfterEnd,
  exact(sql) {
    // postgres.js has no parsers for one query, so the client's own are replaced.
    const parsers = sql.options?.parsers;
    if (parsers) Object.assign(parsers, exactParsers(parsers, true));
    return sql;
  },
  run: (sql, text, values) => sql.unsafe(text, values),
};
