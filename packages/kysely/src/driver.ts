import { clientDriverOf, intercept, PendingId, repairByShape } from '@snowlease/core/adapter';
import type { Row, RunSql } from '@snowlease/core/adapter';
import { CompiledQuery, type DatabaseConnection, type Dialect, type Driver, type QueryResult } from 'kysely';
import type { Context } from './context.js';
import { insertIdOf } from './insert-id.js';
import { createDriverWith } from './internals.js';

/** Kysely's own queries, which may run before the tables are made. */
const MIGRATING = /kysely_migration|pg_catalog|information_schema|sqlite_master/;

/** The dialect's own driver, extended to fill pending IDs and to read IDs exactly. */
export function extendDriver(stock: Dialect, context: Context): Driver {
  const { attachment, tables } = context;
  const { dialect } = attachment;
  const reportsInsertId = !dialect.hasReturning || dialect.repliesWithRowid;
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

  function extendConnection(connection: DatabaseConnection): DatabaseConnection {
    if (runs.has(connection)) return connection;
    const execute = connection.executeQuery.bind(connection) as (
      ...args: unknown[]
    ) => Promise<QueryResult<Row>>;
    const run: RunSql = async (sql, values) => (await execute(CompiledQuery.raw(sql, values))).rows;
    runs.set(connection, run);

    connection.executeQuery = async <Result>(compiled: CompiledQuery, ...rest: unknown[]) => {
      const statement = context.statements.get(compiled.query);
      if (statement && firstQueried === undefined && !MIGRATING.test(compiled.sql)) firstQueried = connection;
      const sent = needsIds(compiled) ? await withIds(compiled) : compiled;
      const result = await execute(sent, ...rest);
      if (statement) repairByShape(result.rows, statement.shape, dialect);
      if (!statement?.insert || !reportsInsertId) return result as QueryResult<Result>;
      const insertId = await insertIdOf(statement.insert, [compiled.parameters, sent.parameters], result, {
        run,
        dialect,
      });
      return { ...result, insertId } as QueryResult<Result>;
    };

    intercept(
      connection,
      'streamQuery',
      (stream) =>
        async function* <Result>(compiled: CompiledQuery, ...rest: [number]) {
          const statement = context.statements.get(compiled.query);
          for await (const result of stream<Result>(
            needsIds(compiled) ? await withIds(compiled) : compiled,
            ...rest,
          )) {
            if (statement) repairByShape(result.rows, statement.shape, dialect);
            yield result;
          }
        },
    );
    return connection;
  }

  /** A copy, since a compiled query may be run again, and then needs other IDs. */
  async function withIds(compiled: CompiledQuery): Promise<CompiledQuery> {
    const parameters = [...compiled.parameters];
    await PendingId.fill(parameters, attachment.supply);
    return { ...compiled, parameters };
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

const needsIds = ({ parameters }: CompiledQuery) => parameters.some((value) => value instanceof PendingId);
