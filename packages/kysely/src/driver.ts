import { clientDriverOf, expectShape, intercept, PendingId, repairByShape } from '@snowlease/core/adapter';
import type { Row, RunSql } from '@snowlease/core/adapter';
import { CompiledQuery, type DatabaseConnection, type Dialect, type Driver, type QueryResult } from 'kysely';
import type { Context } from './context.js';
import { insertIdSetter } from './insert-id.js';
import { createDriverWith } from './internals.js';
import { isQuery } from './shape.js';

/** Kysely's own queries, which may run before the tables are made. */
const MIGRATING = /kysely_migration|pg_catalog|information_schema|sqlite_master/;

/** The dialect's own driver, extended to fill pending IDs and to read IDs exactly. */
export function extendDriver(stock: Dialect, context: Context): Driver {
  const { attachment, tables } = context;
  const { dialect } = attachment;
  const exact = (client: unknown) =>
    clientDriverOf((context.client = client))?.exact(client as object) ?? client;
  const driver = createDriverWith(stock, (given) => {
    // A function gives the client when the driver starts. The client of postgres.js is a function too.
    const isDeferred = typeof given === 'function' && !clientDriverOf(given);
    context.showsClient = isDeferred || Boolean(clientDriverOf(given));
    return isDeferred
      ? async (...args: unknown[]) => exact(await (given as (...args: unknown[]) => unknown)(...args))
      : exact(given);
  });
  /** For the adapter's own questions, which the application's log does not show. */
  const runs = new WeakMap<DatabaseConnection, RunSql>();
  /** The connection of the first built query, until the tables have been looked for on it. */
  let firstQueried: DatabaseConnection | false | undefined;

  const statementOf = (compiled: CompiledQuery) =>
    context.statements.get(compiled.query) ?? context.repeated.statementOf(compiled);

  function extendConnection(connection: DatabaseConnection): DatabaseConnection {
    if (runs.has(connection)) return connection;
    const execute = connection.executeQuery.bind(connection) as (
      ...args: unknown[]
    ) => Promise<QueryResult<Row>>;
    const run: RunSql = async (sql, values) => (await execute(CompiledQuery.raw(sql, values))).rows;
    runs.set(connection, run);

    function executeAndRepair(sent: CompiledQuery, rest: unknown[]) {
      const statement = statementOf(sent);
      if (!statement) return execute(sent, ...rest);
      const repair = expectShape(sent.parameters, statement.shape, dialect);
      const running = execute(sent, ...rest);
      const setInsertId = statement.key && insertIdSetter(statement.key, sent, { run, dialect });
      return running.then((result) => {
        repair?.(result.rows);
        return setInsertId ? setInsertId(result) : result;
      });
    }

    // With no `await`, since each promise shows in the time of a single insert.
    connection.executeQuery = ((compiled: CompiledQuery, ...rest: unknown[]) => {
      if (firstQueried === undefined && isQuery(compiled.query) && !MIGRATING.test(compiled.sql))
        firstQueried = connection;
      const sent = withIds(compiled);
      return sent instanceof Promise
        ? sent.then((filled) => executeAndRepair(filled, rest))
        : executeAndRepair(sent, rest);
    }) as DatabaseConnection['executeQuery'];

    intercept(
      connection,
      'streamQuery',
      (stream) =>
        async function* <Result>(compiled: CompiledQuery, ...rest: [number]) {
          const statement = statementOf(compiled);
          for await (const result of stream<Result>(await withIds(compiled), ...rest)) {
            if (statement) repairByShape(result.rows, statement.shape, dialect);
            yield result;
          }
        },
    );
    return connection;
  }

  /** A copy, since a compiled query may be run again, and then needs other IDs. */
  function withIds(compiled: CompiledQuery): CompiledQuery | Promise<CompiledQuery> {
    if (!compiled.parameters.some((value) => value instanceof PendingId)) return compiled;
    const { query, queryId, sql } = compiled;
    const copy = { query, queryId, sql, parameters: [...compiled.parameters] };
    if (PendingId.fillAtOnce(copy.parameters, attachment.supply)) return copy;
    return PendingId.fill(copy.parameters, attachment.supply).then(() => copy);
  }

  intercept(
    driver,
    'init',
    (init) =>
      (...args) =>
        init(...args).then(() => void (context.hasStarted = true)),
  );
  intercept(
    driver,
    'acquireConnection',
    (acquire) =>
      (...args) =>
        acquire(...args).then(extendConnection),
  );
  intercept(driver, 'beginTransaction', (begin) => async (connection, settings) => {
    await attachment.beforeTransaction(runs.get(connection)!);
    return begin(connection, settings);
  });
  intercept(driver, 'releaseConnection', (release) => (connection, ...rest) => {
    if (firstQueried !== connection) return release(connection, ...rest);
    // The check for misspelt tables runs here, where no transaction is open that its failure could abort.
    firstQueried = false;
    return tables.warnOfMissing(runs.get(connection)!).then(() => release(connection, ...rest));
  });
  intercept(
    driver,
    'destroy',
    (destroy) =>
      (...args) =>
        destroy(...args).finally(() => attachment.close()),
  );
  return driver;
}
