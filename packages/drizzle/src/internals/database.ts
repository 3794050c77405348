// Hooks where Drizzle runs a statement.
import { Attachment, intercept, PendingId, type Row } from '@snowlease/core/adapter';
import type { Query } from 'drizzle-orm';
import type { MissingId } from './rows.js';
import type { Builder, Context, Database, Prepared, RunMethod, Session } from './types.js';

// On SQLite, `execute` only calls one of these.
const SQLITE_METHODS: RunMethod[] = ['run', 'all', 'get', 'values'];

export function extendDatabase(db: Database, context: Context): void {
  const { attachment, driver, isSynchronous } = context;
  extendTransactions(db, context);

  if (driver && !isSynchronous) {
    const run = (sql: string, values: unknown[]) => driver.run!(db.session.client, sql, values);
    intercept(
      db,
      'transaction',
      (begin) => (work, config) => attachment.beforeTransaction(run).then(() => begin(work, config)),
    );
  }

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
  if (isSynchronous) {
    intercept(db, 'insert', (insert) => (...args) => {
      const into = insert(...args);
      intercept(into, 'values', (values) => (rows) => {
        const builder = values(rows);
        intercept(
          builder,
          'then',
          () => (resolve, reject) =>
            prepareWithIds(builder, context)
              .then((prepared) => prepared.execute())
              .then(resolve, reject),
        );
        return builder;
      });
      return into;
    });
  }
}

/** For a statement that runs once. */
async function prepareWithIds(builder: Builder, { attachment }: Context): Promise<Prepared> {
  const prepared = builder._prepare();
  await PendingId.fill(prepared.getQuery().params, attachment.supply);
  return prepared;
}

/** A transaction has a new session, or its parent's. */
function extendTransactions(db: Database, context: Context): void {
  if (!Attachment.of(db.session)) extendSession(db.session, context);
  intercept(
    db,
    'transaction',
    (begin) => (work, config) =>
      begin((transaction) => {
        context.transactions.add(transaction.session);
        extendTransactions(transaction, context);
        return work(transaction);
      }, config),
  );
}

function extendSession(session: Session, context: Context): void {
  // Only statements see the stand-in. The session's own code, which tells a pool by its class, sees the real client.
  const client = context.driver?.exact(session.client) ?? session.client;
  const view = Object.create(context.attachment.attachTo(session), { client: { value: client } }) as Session;
  const prepare = session.prepareQuery.bind(view);

  session.prepareQuery = (query, ...rest) => {
    const returning = context.returning.get(query);
    // Drizzle's own way to find the IDs is left out: in 0.45 the selection, and in 1.0 a function.
    const isLeftOut = (each: unknown) => each === returning?.selection || typeof each === 'function';
    const prepared = prepare(
      query,
      ...(returning ? rest.map((each) => (isLeftOut(each) ? undefined : each)) : rest),
    );
    const transaction = context.transactions.has(session) && !context.isSynchronous ? session : undefined;
    fillAtEachRun(prepared, query, { transaction, client }, context);
    return prepared;
  };
}

function fillAtEachRun(
  prepared: Prepared,
  query: Query,
  on: { transaction?: object; client: object },
  context: Context,
) {
  const { attachment, queue, isSynchronous } = context;
  const { params } = query;
  const returning = context.returning.get(query);
  const places = PendingId.placesIn(params);
  const notes = { needsIds: places.length > 0 };
  if (!notes.needsIds && !on.transaction && !returning) return;
  const missing = places.map((at) => params[at] as MissingId);
  const write = (values: unknown[]) => places.forEach((at, index) => (params[at] = values[index]));

  for (const method of 'run' in prepared ? SQLITE_METHODS : ['execute' as const]) {
    intercept(prepared, method, (run) => (placeholders?: Row) => {
      // The IDs are in place if one of these methods has called another, or after `prepareWithIds`.
      if (notes.needsIds && params[places[0]!] !== missing[0]) return run(placeholders);
      const ids: unknown[] = missing.map((each) => each.forRun(placeholders));
      const send = () => {
        write(ids);
        try {
          return run(placeholders) as Promise<unknown>;
        } finally {
          write(missing);
        }
      };
      if (isSynchronous) {
        PendingId.fillNow(ids, attachment.supply);
        return send();
      }
      const sent = queue.send(on.transaction, ids, notes, send);
      if (!returning) return sent;
      return sent.then((reply) => {
        const taken = new Map(missing.map((each, index) => [each, ids[index]]));
        return returning.resultOf(reply, { taken, placeholders: placeholders ?? {}, client: on.client });
      });
    });
  }
}
