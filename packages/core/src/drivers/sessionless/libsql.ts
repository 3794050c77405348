import type { Row } from '../../objects.js';
import type { SqlValue } from '../../store/connection.js';
import { withOneWriter } from '../../store/one-writer.js';
import { queryStore } from '../../store/query-store.js';
import { cannotLease } from '../errors.js';
import { sessionless } from './driver.js';

type Statement = string | { sql: string; args: unknown[] };

/** A client of `@libsql/client`. Its transactions have connections of their own. */
interface Libsql {
  readonly protocol: string;
  execute(statement: Statement): Promise<{ rows: Row[] }>;
  batch(statements: Statement[], mode: 'write'): Promise<{ rows: Row[] }[]>;
  executeMultiple(sql: string): Promise<void>;
  sync(): Promise<unknown>;
}

export const libsql = sessionless<Libsql>({
  dialect: 'sqlite',
  recognises: (client) => typeof client.protocol === 'string' && 'executeMultiple' in client,
  run,
  async openStore(client, options) {
    if (client.protocol !== 'file') {
      return queryStore('sqlite', (sql, values) => run(client, sql, values), options);
    }
    if (await isReplica(client)) throw cannotLease('an embedded replica of a libSQL database');
    return withOneWriter(queryStore('sqlite', (sql, values) => runOnFile(client, sql, values), options));
  },
  readsRemedy: "Create the client with `intMode: 'bigint'`, or use `layout: layouts.safeInteger`",
});

async function run(client: Libsql, sql: string, args: unknown[]): Promise<Row[]> {
  return (await client.execute({ sql, args })).rows;
}

/** The client hides its settings, but only one on a plain file refuses to sync in these words. */
function isReplica(client: Libsql): Promise<boolean> {
  return client.sync().then(
    () => true,
    (error: unknown) =>
      !/SyncNotSupported|sync is not supported|not supported in \w+ mode/i.test(String(error)),
  );
}

/**
 * On a file, the client has one connection. libsql leaves a statement that met a lock unfinished, and then commits no
 * later write there. So the lock is tried through `executeMultiple`, which has no such fault, and the statement runs in
 * a transaction, whose commit cannot fail in silence.
 */
async function runOnFile(client: Libsql, sql: string, args: SqlValue[]): Promise<Row[] | undefined> {
  const [setting = {}] = (await client.execute('PRAGMA synchronous')).rows;
  // Below this a power cut can undo a commit. It also fails after a raw BEGIN, which the next calls would roll back.
  await client.execute('PRAGMA synchronous = EXTRA');
  try {
    await client.executeMultiple('BEGIN EXCLUSIVE; ROLLBACK');
    return (await client.batch([{ sql, args }], 'write'))[0]?.rows;
  } finally {
    await client.execute(`PRAGMA synchronous = ${Number(setting.synchronous)}`);
  }
}
