import type { EventEmitter } from 'node:events';
import { postgresStore } from '../../store/drivers/pg.js';
import { oncePerObject, overriding } from '../hooks/overriding.js';
import type { Row } from '../objects.js';
import { buildsJson } from '../repair/long-integers.js';
import { binaryResults, exactTypes, readsBigintsExactly, type Types } from '../repair/pg.js';
import { releaseAfterEnd, type ClientDriver, type Ending } from './client-driver.js';
import { plainWrite } from './plain-writes.js';

/** A `pg.Pool` or a `pg.Client`. Only a client has `connectionParameters` and its own type parsers. */
interface Pg extends EventEmitter, Ending, Partial<Types> {
  readonly connectionParameters?: { binary?: boolean };
  readonly options?: { binary?: boolean };
  readonly binary?: boolean;
  connect(): Promise<Pg>;
  /** Only on a connection that is borrowed from a pool. */
  release(destroy?: unknown): void;
  query(query: Query | string, values?: unknown[]): Promise<{ rows: Row[] }>;
}

interface Query {
  readonly text: string;
  readonly types?: Types;
  /** Internal, and set on a cursor of `pg-cursor`. */
  readonly _result?: { _types?: Types };
}

const ignore = () => {};

const exact = oncePerObject((client: Pg): Pg => {
  if (client.binary || client.options?.binary) throw binaryResults();
  const isPool = !client.getTypeParser;

  function query(given: Query | string, values?: unknown[]): ReturnType<Pg['query']> {
    const write = plainWrite(given, 'text');
    if (write) return client.query(write, values);
    const config = typeof given === 'string' ? { text: given } : given;
    const own = config._result?._types ?? config.types;
    if (!own && isPool) return queryOnBorrowed(client, config, values);
    const inJson = buildsJson(config.text);
    // pg takes longer over a query that has settings, so one that needs none is sent as it came.
    if (!inJson && readsBigintsExactly(own ?? (client as Types))) return client.query(given, values);
    const types = exactTypes(own ?? (client as Types), inJson);
    if (!config._result) return client.query({ ...config, types }, values);
    config._result._types = types;
    return client.query(config);
  }
  if (isPool) return overriding(client, { query, connect: () => client.connect().then(exact) });
  // The pool sets a new `release` at every loan, and binding each one would show in the time of an insert.
  return overriding(client, { query, release: (destroy?: unknown) => client.release(destroy) });
});

/** What `pool.query` does, but with the connection in sight, since that has the type parsers to fall back on. */
async function queryOnBorrowed(pool: Pg, query: Query, values?: unknown[]) {
  // A broken socket also fails the query. With no listener it would end the process.
  const connection = (await pool.connect()).on('error', ignore);
  try {
    return await exact(connection).query(query, values);
  } finally {
    connection.off('error', ignore).release();
  }
}

export const pg: ClientDriver<Pg> = {
  recognises: (client) => Boolean(client.connectionParameters ?? (client.Client && client.options)),
  openStore(client, options) {
    // A lone client has all that the store takes from a pool.
    const { connectionParameters } = client;
    const pool = connectionParameters
      ? { Client: client.constructor, options: connectionParameters }
      : client;
    return postgresStore(pool as never, options);
  },
  onClose: releaseAfterEnd,
  exact,
  run: async (client, sql, values) => (await client.query(sql, values)).rows,
};
