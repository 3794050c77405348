import { requireMembers, SendQueue } from '@snowlease/core/adapter';
import { SUPPORTED, type Class, type Client, type Connection, type Context } from './types.js';
import type { Runner, Statement } from './types.js';

/** Returns the function that takes a statement from its compiler, and calls `send` once it has its IDs. */
export function dispatcherFor(context: Context) {
  const queue = new SendQueue(context.attachment.supply);
  return (client: Client, connection: Connection, statement: Statement, send: () => Promise<unknown>) => {
    const { run } = context;
    // Compiling is over. What a listener builds from here on is not part of this statement.
    context.run = undefined;
    if (run?.hasBigints || run?.idResults?.size) context.runs.set(statement, run);
    return queue.send(client.transacting ? connection : undefined, statement.bindings ?? [], run, send);
  };
}

/** A runner that tells the compiler, through `context.run`, that this query is compiled in order to be run. */
export function extendRunner(
  stock: Client,
  context: Context,
  dispatch: ReturnType<typeof dispatcherFor>,
): Class<Runner> {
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
      const { run } = context;
      if (run?.insertResult) statement.output = (reply) => run.insertResult!(this, reply);
      if (run?.idResults && this.client.config === stock.config) context.firstQueried ??= this.connection;
      return dispatch(this.client, this.connection, statement, () => super.query(statement));
    }
  };
}
