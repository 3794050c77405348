import {
  drivers,
  requireMembers,
  rowRepairFor,
  unsupportedDriver,
  type Row,
  type RunSql,
} from '@snowlease/core/adapter';
import type { Knex } from 'knex';
import { releaseAfterCommands } from './command.js';
import { extendCompiler } from './compiler.js';
import { dispatcherFor, extendRunner } from './runner.js';
import { SUPPORTED, type Class, type Client, type Connection, type Context } from './types.js';
import type { Statement, Stream } from './types.js';

export function driverOf({ driverName }: Client): Context['driver'] {
  const driver = drivers[driverName as keyof typeof drivers];
  if (driver) return driver;
  throw unsupportedDriver(
    driverName,
    'the client "pg" for PostgreSQL, "mysql2" for MySQL and MariaDB, or "better-sqlite3"',
  );
}

/** Transactions and `withUserParams` make their clients from the class, so patching the object would miss them. */
export function extendClient(db: Knex, context: Context): void {
  const stock = db.client as Client;
  const { attachment, driver } = context;
  const members = 'queryCompiler runner query stream _query _stream releaseConnection getPoolSettings';
  requireMembers(SUPPORTED, stock, members);
  const dispatch = dispatcherFor(context);
  const SnowflakeRunner = extendRunner(stock, context, dispatch);
  const queryCompiler = extendCompiler(stock, context);

  class SnowflakeClient extends (stock.constructor as Class<Client>) {
    /** Runs only where a knexfile names this class as its `client`. */
    constructor(...args: unknown[]) {
      super(...args);
      releaseAfterCommands(db);
    }

    override queryCompiler(builder: object, bindings?: unknown[]) {
      return queryCompiler.call(this, builder, bindings);
    }

    override runner(builder: object) {
      return new SnowflakeRunner(this, builder);
    }

    override query(connection: Connection, statement: Statement | string) {
      if (typeof statement !== 'string' || !statement.startsWith('BEGIN'))
        return super.query(connection, statement);
      return attachment
        .beforeTransaction(runOn(this, connection))
        .then(() => super.query(connection, statement));
    }

    override async stream(connection: Connection, statement: Statement, stream: Stream, options?: Row) {
      let started = false;
      try {
        return await dispatch(this, connection, statement, () => {
          // A stream gives its connection back when it is closed.
          const streaming = stream.destroyed
            ? Promise.resolve()
            : super.stream(connection, statement, stream, options);
          started = true;
          return streaming;
        });
      } catch (error) {
        // Once it has started, Knex emits errors on the stream itself.
        if (!started) stream.emit('error', error);
        throw error;
      }
    }

    override _query(connection: Connection, statement: Statement) {
      return super._query(exact(this, connection, statement), statement);
    }

    override _stream(connection: Connection, statement: Statement, stream: Stream, options?: Row) {
      return super._stream(exact(this, connection, statement), statement, stream, options);
    }

    override releaseConnection(connection: Connection) {
      if (context.firstQueried !== connection) return super.releaseConnection(connection);
      // The check for misspelt tables runs here, where no transaction is open that its failure could abort.
      // A connection that Knex has given up on may still be busy, so the check then waits for another.
      context.firstQueried = connection.__knex__disposed ? undefined : false;
      if (connection.__knex__disposed) return super.releaseConnection(connection);
      const looking = context.tablesOf(this).warnOfMissing(runOn(this, connection));
      return looking.then(() => super.releaseConnection(connection));
    }

    override async destroy(callback?: (error?: unknown) => void) {
      // The pool goes first, since it waits for inserts that are under way.
      const destroyed = super.destroy().finally(() => (this.transacting ? undefined : attachment.close()));
      await (typeof callback === 'function' ? destroyed.then(() => callback(), callback) : destroyed);
    }
  }

  /** A stand-in for the connection, whose results are exact. Knex uses nothing of it but `query` or `prepare`. */
  function exact(client: Client, connection: Connection, statement: Statement): object {
    const run = context.runs.get(statement);
    const repair = rowRepairFor(context.tablesOf(client), statement.sql, run?.idResults);
    return driver.exact(connection, repair, run?.unquoted);
  }

  /** For the adapter's own questions, which the application's listeners do not see. */
  function runOn(client: Client, connection: Connection): RunSql {
    return async (sql, bindings) => {
      const statement: Statement = { sql, bindings, options: { rowsAsArray: false, nestTables: false } };
      await client._query(connection, statement);
      return driver.rowsOf(statement.response);
    };
  }

  Object.setPrototypeOf(stock, attachment.attachTo(SnowflakeClient.prototype));
}
