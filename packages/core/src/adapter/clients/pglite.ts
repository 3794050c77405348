import { postgresStore } from '../../store/drivers/pg.js';
import { intercept } from '../hooks/intercept.js';
import { overriding } from '../hooks/overriding.js';
import type { Row } from '../objects.js';
import { buildsJson } from '../repair/long-integers.js';
import { exactParsers, type Parsers } from '../repair/pg.js';
import type { ClientDriver } from './client-driver.js';

/** A `PGlite`, or one of its transactions, which has only `query`. */
interface Pglite {
  readonly parsers?: Parsers;
  isInTransaction(): boolean;
  query(sql: string, values: unknown[], options?: { parsers?: Parsers }): Promise<{ rows: Row[] }>;
  transaction(work: (transaction: Pglite) => unknown): unknown;
  close(): Promise<void>;
}

const DEFAULT_PARSERS: Parsers = { 114: JSON.parse, 3802: JSON.parse };

function exact(client: Pglite, database = client): Pglite {
  const query: Pglite['query'] = (sql, values, options) => {
    const inForce = { ...DEFAULT_PARSERS, ...database.parsers, ...options?.parsers };
    const parsers = { ...options?.parsers, ...exactParsers(inForce, buildsJson(sql)) };
    return client.query(sql, values, { ...options, parsers });
  };
  const transaction: Pglite['transaction'] = (work) =>
    client.transaction((inner) => work(exact(inner, client)));
  return overriding(client, { query, transaction });
}

export const pglite: ClientDriver<Pglite> = {
  recognises: (client) => Boolean(client.isInTransaction && client.exec),
  openStore: postgresStore,
  // The lease shares PGlite's one session, so it is released first.
  onClose: (database, release) => intercept(database, 'close', (close) => () => release().finally(close)),
  exact,
  run: async (database, sql, values) => (await database.query(sql, values)).rows,
};
