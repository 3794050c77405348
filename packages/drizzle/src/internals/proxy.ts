// Drizzle's proxy drivers, whose client is a function of the application's. Its arguments and results differ between
// releases, so the lease's statements go through Drizzle.
import { queryStore, SnowleaseError } from '@snowlease/core';
import { LONG_TRANSACTION_REMEDY, memoize, type Driver, type Row } from '@snowlease/core/adapter/internal';
import { entityKind, sql as tag, type SQL } from 'drizzle-orm';
import type { Database } from './types.js';

type Send = (text: string, ...rest: unknown[]) => unknown;
type Proxied = Record<'all' | 'run' | 'execute', (statement: SQL) => PromiseLike<unknown[]>>;

const BEGINS = /^\s*(?:begin|start\s+transaction|savepoint)\b/i;
const ENDS = /(?:^|;)\s*(?:commit|end|abort|rollback)(?:\s+(?:transaction|work))?[\s;]*$/i;

/** The function may lead to a single session, where a rollback would undo a lease's statement. */
const transactionsOn = memoize<object, { isOpen: boolean; begun: number }>(() => ({
  isOpen: false,
  begun: 0,
}));

/** Undefined unless `db` comes from `pg-proxy`, `mysql-proxy` or `sqlite-proxy`. Call it before `db` is extended. */
export function proxyDriverOf(db: Database, dialect: Driver['dialect']): Driver | undefined {
  if (!String(Reflect.get(db.session.constructor, entityKind)).endsWith('RemoteSession')) return undefined;

  // Past the application's log, and past the adapter's hooks, where it would queue behind the insert that waits for it.
  const session: unknown = Object.create(db.session, {
    prepareQuery: { value: Reflect.get(db.session, 'prepareQuery') },
    logger: { value: { logQuery() {} } },
  });
  const direct = Object.create(db, { session: { value: session } }) as Proxied;

  async function run(_: object, text: string, values: unknown[]): Promise<Row[]> {
    const parts = text
      .split(/\$\d+|\?/)
      .map((part, at) => (at ? tag`${values[at - 1]}${tag.raw(part)}` : tag.raw(part)));
    const method = dialect !== 'sqlite' ? 'execute' : /^SELECT| RETURNING /.test(text) ? 'all' : 'run';
    const result = await direct[method](tag.join(parts)).then(undefined, (error: Error) => {
      // Drizzle's own error quotes the whole statement.
      throw error.cause instanceof Error ? error.cause : error;
    });
    return (dialect === 'mysql' ? result[0] : result) as Row[];
  }

  return {
    dialect,
    recognises: () => false,
    run,
    openStore: (client, options) =>
      queryStore(
        dialect,
        (text, values) => betweenTransactions(client, () => run(client, text, values)),
        options,
      ),
    withLosslessReads: watched,
    onClose() {},
    readsRemedy: 'Have the proxy send a BIGINT as a string, or use `layout: layouts.safeInteger`',
  };
}

async function betweenTransactions(client: object, run: () => Promise<Row[]>): Promise<Row[]> {
  const transactions = transactionsOn(client);
  const { begun, isOpen } = transactions;
  const rows = isOpen ? undefined : await run();
  if (!isOpen && transactions.begun === begun) return rows as Row[];
  throw new SnowleaseError(
    'STORE_UNAVAILABLE',
    `A transaction is open through the proxy, and its rollback could undo a lease. ${LONG_TRANSACTION_REMEDY}.`,
  );
}

/** A stand-in that follows transactions. Drizzle 1.0 has an object of functions for SQLite. */
function watched(client: object): object {
  const transactions = transactionsOn(client);
  const watch =
    (send: Send): Send =>
    async (text, ...rest) => {
      const begins = !transactions.isOpen && BEGINS.test(text);
      if (begins) Object.assign(transactions, { isOpen: true, begun: transactions.begun + 1 });
      try {
        const result = await send.call(client, text, ...rest);
        if (ENDS.test(text)) transactions.isOpen = false;
        return result;
      } catch (error) {
        // A rollback fails where the server has ended the transaction already.
        if (begins ? !text.includes(';') : /^\s*rollback\s*$/i.test(text)) transactions.isOpen = false;
        throw error;
      }
    };
  if (typeof client === 'function') return watch(client as Send);
  const methods = Object.entries(client).filter(
    ([name, each]) => name !== 'batch' && typeof each === 'function',
  );
  return { ...client, ...Object.fromEntries(methods.map(([name, send]) => [name, watch(send as Send)])) };
}
