import {
  convertersFor,
  convertRows,
  driverOf,
  intercept,
  memoize,
  PendingId,
  refuseUnlessMinted,
  withLosslessReads,
} from '@snowlease/core/adapter/internal';
import type { Converters, ReadPolicy, Row, RunSql } from '@snowlease/core/adapter/internal';
import { CompiledQuery, type DatabaseConnection, type Dialect, type Driver, type QueryResult } from 'kysely';
import type { Context } from './context.js';
import { withInsertId } from './insert-id.js';
import { unfilledKeyOf } from './inserts.js';
import { createDriverWith } from './internals.js';
import { isQuery } from './nodes.js';
import { sessionlessOf } from './sessionless.js';

/** Kysely's own queries, which may run before the tables are made. */
const MIGRATING = /kysely_migration|pg_catalog|information_schema|sqlite_master/;

/** Kysely 0.29 passes further arguments. */
interface Connection {
  executeQuery(compiled: CompiledQuery, ...rest: unknown[]): Promise<QueryResult<Row>>;
  streamQuery(compiled: CompiledQuery, ...rest: unknown[]): AsyncIterableIterator<QueryResult<Row>>;
}

/** The dialect's own driver, extended to fill pending IDs and to read IDs exactly. */
export function extendDriver(stock: Dialect, context: Context): Driver {
  const { state, tables, statements } = context;
  /** The statement that Kysely is handing to the client. A client that takes its converters applies them. */
  let sending: { sql: string; converters: Converters | undefined; isTaken: boolean } | undefined;
  const policy: ReadPolicy = {
    isIdName: tables.idNames.has,
    convertersFor(sql) {
      if (sending?.sql !== sql) return convertersFor(tables);
      sending.isTaken = true;
      return sending.converters;
    },
  };
  function adopt(client: object): object {
    if (driverOf(client)) state.shareOn((context.client = client));
    return withLosslessReads(client, policy);
  }
  const driver = createDriverWith(stock, (given) => {
    // A function gives the client when the driver starts. The client of postgres.js is a function too.
    const isDeferred = typeof given === 'function' && !driverOf(given);
    context.showsClient = isDeferred || Boolean(driverOf(given));
    return isDeferred
      ? async (...args: unknown[]) => adopt(await (given as (...args: unknown[]) => Promise<object>)(...args))
      : adopt(given);
  });
  /** The connection of the first built query, until the tables have been looked for on it. */
  let firstQueried: Connection | false | undefined;

  /** Extends a connection. Gives the function for the adapter's own questions, which the application's log does not show. */
  const runOn = memoize((given: DatabaseConnection): RunSql => {
    const connection: Connection = given;
    const execute = connection.executeQuery.bind(connection);
    const run: RunSql = async (sql, values) => (await execute(CompiledQuery.raw(sql, values))).rows;

    connection.executeQuery = async (compiled, ...rest) => {
      const { query, sql } = compiled;
      if (firstQueried === undefined && isQuery(query) && !MIGRATING.test(sql)) firstQueried = connection;
      const statement = statements.get(query);
      const sent = await prepare(compiled, run);
      const converters = convertersFor(tables, statement?.scope, context.client !== undefined);
      const handed = (sending = { sql, converters, isTaken: false });
      const running = execute(sent, ...rest);
      sending = undefined;
      const result = await running;
      if (converters && !handed.isTaken) convertRows(result.rows, converters);
      return statement?.key ? withInsertId(result, sent, statement.key, state.dialect, run) : result;
    };

    const stream = connection.streamQuery.bind(connection);
    connection.streamQuery = async function* (compiled, ...rest) {
      const converters = convertersFor(
        tables,
        statements.get(compiled.query)?.scope,
        context.client !== undefined,
      );
      for await (const result of stream(await prepare(compiled, run), ...rest)) {
        if (converters) convertRows(result.rows, converters);
        yield result;
      }
    };
    return run;
  });

  /** Fills a copy, since a compiled query may be run again, and then needs other IDs. */
  async function prepare(compiled: CompiledQuery, run: RunSql): Promise<CompiledQuery> {
    const { query, queryId, sql } = compiled;
    const unfilled = unfilledKeyOf(query, statements.get(query)?.scope);
    if (unfilled) await refuseUnlessMinted(state, run, unfilled);
    if (!compiled.parameters.some(PendingId.is)) return compiled;
    const parameters = [...compiled.parameters];
    await PendingId.fill(parameters, state.supply);
    const remedy = context.sessionless?.driver.readsRemedy;
    if (remedy)
      await state.checkReads(run, remedy, parameters[compiled.parameters.findLastIndex(PendingId.is)]);
    return { query, queryId, sql, parameters };
  }

  intercept(driver, 'acquireConnection', (acquire) => async (...args) => {
    const connection = await acquire(...args);
    if (!context.hasStarted) context.sessionless = sessionlessOf(driver, connection, runOn);
    context.hasStarted = true;
    runOn(connection);
    return connection;
  });
  intercept(driver, 'beginTransaction', (begin) => async (connection, settings) => {
    await state.beforeTransaction(runOn(connection));
    return begin(connection, settings);
  });
  intercept(driver, 'releaseConnection', (release) => (connection, ...rest) => {
    if (firstQueried !== connection) return release(connection, ...rest);
    // The check for misspelt tables runs here, where no transaction is open that its failure could abort.
    firstQueried = false;
    const looking = state.once(tables.key, () => tables.warnOfMissing(runOn(connection)));
    return looking.then(() => release(connection, ...rest));
  });
  intercept(driver, 'destroy', (destroy) => async (...args) => {
    await destroy(...args).finally(() => state.close());
  });
  return driver;
}
