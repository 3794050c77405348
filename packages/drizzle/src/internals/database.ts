// Hooks where Drizzle runs a statement.
import {
  AdapterState,
  intercept,
  PendingId,
  sendInOrder,
  withLosslessReads,
} from '@snowlease/core/adapter/internal';
import type { MysqlReply, Row, RunSql } from '@snowlease/core/adapter/internal';
import type { Query } from 'drizzle-orm';
import { readPolicy } from './columns.js';
import type { Builder, Context, Database, Prepared, RunMethod, Session } from './types.js';

// On SQLite, `execute` only calls one of these.
const SQLITE_METHODS: RunMethod[] = ['run', 'all', 'get', 'values'];

export function extendDatabase(db: Database, context: Context): void {
  extendTransactions(db, context, !context.isSynchronous);

  // A batch takes each statement's text and values, and runs none of them.
  if (typeof db.batch === 'function') {
    intercept(db, 'batch', (batch) => async (builders) => {
      const ready: Builder[] = [];
      for (const builder of builders) {
        const prepared = await prepareWithIds(builder, context);
        ready.push(Object.create(builder, { _prepare: { value: () => prepared } }) as Builder);
      }
      return batch(ready);
    });
  }

  // A synchronous driver cannot wait for a lease, but an insert that is awaited can.
  if (context.isSynchronous) {
    intercept(db, 'insert', (insert) => (...args) => {
      const into = insert(...args);
      intercept(into, 'values', (values) => (rows) => {
        const builder = values(rows);
        const execute = async () => (await prepareWithIds(builder, context)).execute();
        // oxlint-disable-next-line unicorn/no-thenable -- Drizzle's builders are awaited to run them.
        builder.then = (resolve, reject) => execute().then(resolve, reject);
        return builder;
      });
      return into;
    });
  }
}

/** For a statement that runs once. */
async function prepareWithIds(builder: Builder, { state }: Context): Promise<Prepared> {
  const prepared = builder._prepare();
  await PendingId.fill(prepared.getQuery().params, state.supply);
  return prepared;
}

/** A transaction has a new session, or its parent's. */
function extendTransactions(db: Database, context: Context, leasesFirst = false): void {
  if (!AdapterState.of(db.session)) extendSession(db.session, context);
  intercept(db, 'transaction', (transaction) => (work, config) => {
    const extended = (inner: Database) => {
      context.transactions.add(inner.session);
      extendTransactions(inner, context);
      return work(inner);
    };
    if (!leasesFirst || !context.driver) return transaction(extended, config);
    return context.state
      .beforeTransaction(runOn(db.session, context))
      .then(() => transaction(extended, config));
  });
}

function runOn({ client }: Session, { driver }: Context): RunSql {
  return async (sql, values) => (await driver?.run(client, sql, values)) ?? [];
}

function extendSession(session: Session, context: Context): void {
  // Only statements see the stand-in. The session's own code, which tells a pool by its class, sees the real client.
  const client = withLosslessReads(session.client, readPolicy);
  const view = Object.create(context.state.attachTo(session), { client: { value: client } }) as Session;
  const prepare = session.prepareQuery.bind(view);

  session.prepareQuery = (query, ...rest) => {
    const selection = context.hooks.get(query)?.selection;
    // Drizzle's own way to find the IDs is left out: in 0.45 the selection, and in 1.0 a function.
    const isLeftOut = (each: unknown) => each === selection || typeof each === 'function';
    const prepared = prepare(query, ...rest.map((each) => (selection && isLeftOut(each) ? undefined : each)));
    fillAtEachRun(prepared, query, session, context);
    return prepared;
  };
}

function fillAtEachRun(prepared: Prepared, query: Query, session: Session, context: Context): void {
  const { state, hooks, isSynchronous } = context;
  const { params } = query;
  const transaction = context.transactions.has(session) && !isSynchronous ? session : undefined;
  const run = runOn(session, context);
  const { check, resultOf } = hooks.get(query) ?? {};
  const pending = params.filter(PendingId.is);
  if (pending.length === 0 && !transaction && !check && !resultOf) return;
  const places: number[] = [];
  params.forEach((value, at) => PendingId.is(value) && places.push(at));
  const write = (values: unknown[]) => places.forEach((at, index) => (params[at] = values[index]));

  for (const method of 'run' in prepared ? SQLITE_METHODS : ['execute' as const]) {
    intercept(prepared, method, (execute) => (placeholders?: Row) => {
      // The IDs are in place if one of these methods has called another, or after `prepareWithIds`.
      if (pending.length > 0 && !params.some(PendingId.is)) return execute(placeholders);
      const ids: unknown[] = [...pending];
      const send = () => {
        write(ids);
        try {
          return execute(placeholders) as Promise<[MysqlReply]>;
        } finally {
          write(pending);
        }
      };
      if (isSynchronous) {
        PendingId.fillSync(ids, state.supply, placeholders);
        return send();
      }
      const fill = () => PendingId.fill(ids, state.supply, placeholders);
      const sent = sendInOrder(transaction, pending.length > 0 ? fill : check && (() => check(run)), send);
      if (!resultOf) return sent;
      return sent.then((reply) => {
        const taken = new Map(pending.map((each, index) => [each, ids[index]]));
        return resultOf(reply, { taken, placeholders, run });
      });
    });
  }
}
