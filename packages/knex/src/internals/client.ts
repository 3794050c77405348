import { drivers, IntegerOperand, requireMembers, unsupportedDriver } from '@snowlease/core/adapter/internal';
import type { Converters, ReadPolicy, Row } from '@snowlease/core/adapter/internal';
import type { Knex } from 'knex';
import { releaseAfterCommands } from './command.js';
import { extendCompiler } from './compiler.js';
import { convertersOf } from './results.js';
import { dispatch, extendRunner, runOn } from './runner.js';
import { SUPPORTED } from './types.js';
import type { Builder, Class, Client, Connection, Context, Statement, Stream } from './types.js';

export function driverOf({ driverName }: Client): Context['driver'] {
  if (driverName === 'pg' || driverName === 'mysql2' || driverName === 'better-sqlite3')
    return drivers[driverName];
  throw unsupportedDriver(driverName, 'the client "pg", "mysql2" (also for MariaDB) or "better-sqlite3"');
}

/** Transactions and `withUserParams` make their clients from the class, so patching the object would miss them. */
export function extendClient(db: Knex, context: Context): void {
  const stock = db.client as Client;
  const { state, driver } = context;
  const members =
    'queryCompiler parameter runner query stream _query _stream releaseConnection getPoolSettings';
  requireMembers(SUPPORTED, stock, members);
  const SnowflakeRunner = extendRunner(stock, context);
  const queryCompiler = extendCompiler(stock, context);

  /** For the statement that Knex is handing to a connection, which it does synchronously. */
  let converters: Converters | undefined;
  const policy: ReadPolicy = {
    isIdName: (name) => context.tablesOf(stock).idNames.has(name),
    convertersFor: () => converters,
  };

  class SnowflakeClient extends (stock.constructor as Class<Client>) {
    /** Runs only where a knexfile names this class as its `client`. */
    constructor(...args: unknown[]) {
      super(...args);
      releaseAfterCommands(db);
    }

    override queryCompiler(builder: Builder, bindings?: unknown[]) {
      return queryCompiler.call(this, builder, bindings);
    }

    override parameter(value: unknown, builder: unknown, holder: unknown) {
      if (!(value instanceof IntegerOperand)) return super.parameter(value, builder, holder);
      return value.cast.join(super.parameter(value.digits, builder, holder));
    }

    override runner(builder: object) {
      return new SnowflakeRunner(this, builder);
    }

    override query(connection: Connection, statement: Statement | string) {
      const send = () => super.query(connection, statement);
      if (typeof statement !== 'string' || !statement.startsWith('BEGIN')) return send();
      return state.beforeTransaction(runOn(context, this, connection)).then(send);
    }

    override async stream(connection: Connection, statement: Statement, stream: Stream, options?: Row) {
      let started = false;
      try {
        return await dispatch(context, { client: this, connection }, statement, () => {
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
      return super._query(lossless(this, connection, statement), statement);
    }

    override _stream(connection: Connection, statement: Statement, stream: Stream, options?: Row) {
      return super._stream(lossless(this, connection, statement), statement, stream, options);
    }

    override releaseConnection(connection: Connection) {
      if (context.firstQueried !== connection) return super.releaseConnection(connection);
      // The check for misspelt tables runs here, where no transaction is open that its failure could abort.
      // A connection that Knex has given up on may still be busy, so the check then waits for another.
      context.firstQueried = connection.__knex__disposed ? undefined : false;
      if (connection.__knex__disposed) return super.releaseConnection(connection);
      const tables = context.tablesOf(this);
      const looking = state.once(tables.key, () => tables.warnOfMissing(runOn(context, this, connection)));
      return looking.then(() => super.releaseConnection(connection));
    }

    override async destroy(callback?: (error?: unknown) => void) {
      // The pool goes first, since it waits for inserts that are under way.
      const destroyed = super.destroy().finally(() => (this.transacting ? undefined : state.close()));
      await (typeof callback === 'function' ? destroyed.then(() => callback(), callback) : destroyed);
    }
  }

  function lossless(client: Client, connection: Connection, statement: Statement): object {
    converters = convertersOf(context.tablesOf(client), context.scopes.get(statement), statement.sql);
    return driver.withLosslessReads(connection, policy);
  }

  Object.setPrototypeOf(stock, state.attachTo(SnowflakeClient.prototype));
}
