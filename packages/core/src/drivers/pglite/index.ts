import { intercept, type Row } from '../../objects.js';
import type { Driver } from '../driver.js';
import { losslessParsers, OID, type Parsers } from '../pg/parsers.js';
import type { ReadPolicy } from '../results.js';
import { overriding, standIns } from '../stand-in.js';
import { pgliteStore } from './login.js';

/** A `PGlite`, or one of its transactions, which has only `query`. */
interface Pglite {
  readonly parsers?: Parsers;
  isInTransaction(): boolean;
  query(sql: string, values: unknown[], options?: { parsers?: Parsers }): Promise<{ rows: Row[] }>;
  transaction(work: (transaction: Pglite) => unknown): unknown;
  close(): Promise<void>;
}

const DEFAULT_PARSERS: Parsers = { [OID.json]: JSON.parse, [OID.jsonb]: JSON.parse };

function losslessQuery(client: Pglite, database: Pglite, policy: ReadPolicy): Pglite['query'] {
  return (sql, values, options) => {
    const inForce = { ...DEFAULT_PARSERS, ...database.parsers, ...options?.parsers };
    const parsers = { ...options?.parsers, ...losslessParsers(inForce, policy) };
    return client.query(sql, values, { ...options, parsers });
  };
}

export const pglite: Driver<Pglite> = {
  dialect: 'postgres',
  recognises: (client) => Boolean(client.isInTransaction && client.exec),
  openStore: pgliteStore,
  withLosslessReads: standIns<Pglite>((database, policy) => ({
    query: losslessQuery(database, database, policy),
    transaction: (work) =>
      database.transaction((inner) =>
        work(overriding(inner, { query: losslessQuery(inner, database, policy) })),
      ),
  })),
  run: async (database, sql, values) => (await database.query(sql, values)).rows,
  // The lease shares PGlite's one session, so it is released first.
  onClose: (database, release) => intercept(database, 'close', (close) => () => release().finally(close)),
};
