import { PendingId, refuseUnlessMinted, requireMembers, sendInOrder } from '@snowlease/core/adapter/internal';
import type { RunSql } from '@snowlease/core/adapter/internal';
import { PLAIN_ROWS, rowsOf, SUPPORTED } from './types.js';
import type { Class, Client, Connection, Context, Runner, Statement } from './types.js';

/** For the adapter's own questions, which the application's listeners do not see. */
export function runOn({ driver }: Context, client: Client, connection: Connection): RunSql {
  return async (sql, bindings) => {
    const statement: Statement = { sql, bindings, options: PLAIN_ROWS };
    await client._query(connection, statement);
    return rowsOf(statement, driver.dialect);
  };
}

/** Takes a statement from its compiler, and calls `send` once it has its IDs. */
export function dispatch(
  context: Context,
  { client, connection }: Pick<Runner, 'client' | 'connection'>,
  statement: Statement,
  send: () => Promise<unknown>,
): Promise<unknown> {
  const { state, run: { scope, needsIds, unfilled } = {} } = context;
  // Compiling is over. What a listener builds from here on is not part of this statement.
  context.run = undefined;
  if (scope) context.scopes.set(statement, scope);
  const fill = () => PendingId.fill(statement.bindings ?? [], state.supply);
  const check = unfilled && (() => refuseUnlessMinted(state, runOn(context, client, connection), unfilled));
  return sendInOrder(client.transacting ? connection : undefined, needsIds ? fill : check, send);
}

/** A runner that tells the compiler, through `context.run`, that this query is compiled in order to be run. */
export function extendRunner(stock: Client, context: Context): Class<Runner> {
  const Stock = stock.runner({}).constructor as Class<Runner>;
  requireMembers(SUPPORTED, Stock.prototype, 'ensureConnection query');

  return class SnowflakeRunner extends Stock {
    override ensureConnection(use: (runner: Runner, params: unknown) => unknown, params: unknown) {
      return super.ensureConnection(() => {
        const { run, scope } = context;
        // A schema builder may hold a query, as in a view, but uses only its text and never runs it.
        context.run = '_sequence' in this.builder ? undefined : { builder: this.builder };
        context.scope = undefined;
        try {
          return use(this, params);
        } finally {
          context.run = run;
          context.scope = scope;
        }
      }, params);
    }

    override query(statement: Statement) {
      const { scope, insertResult } = context.run ?? {};
      if (insertResult) statement.output = (reply) => insertResult(this, reply);
      if (scope && this.client.config === stock.config) context.firstQueried ??= this.connection;
      return dispatch(context, this, statement, () => super.query(statement));
    }
  };
}
