import type { LeaseStore, StoreOptions } from '@snowlease/core';
import { cannotLease, sqliteStoreOn, sqlStore } from '@snowlease/core/adapter/internal';
import type { ConnectingDriver, LeaseConnection } from '@snowlease/core/adapter/internal';
import type { Client } from './types.js';

/** A store on a connection that is made as the pool makes its own, but stays outside it. */
export function leaseStoreOf(client: Client, driver: ConnectingDriver, options: StoreOptions) {
  const { connectionPool, pool } = client.config;
  if (connectionPool && 'acquire' in connectionPool) throw cannotLease('a tarn pool in connectionPool');
  if (connectionPool) return driver.openStore(connectionPool, options);
  if (driver.dialect !== 'sqlite') return storeOnLogin(client, driver, options);

  const connect = async () => driver.leaseConnection(await client.getPoolSettings(pool).create());
  const isInTransaction = () => client.pool?.used?.some(({ resource }) => resource.inTransaction) ?? false;
  return sqliteStoreOn({ connect, isInTransaction }, options);
}

/**
 * The pool's own `create` applies a `connection` function, `searchPath` and `afterCreate`, but shows a connection only
 * once it has logged in. It runs with a stand-in for the driver's module, so that a login which hangs can be aborted.
 */
function storeOnLogin(client: Client, driver: ConnectingDriver, options: StoreOptions): LeaseStore {
  async function connect(signal: AbortSignal): Promise<LeaseConnection> {
    let connection: LeaseConnection | undefined;
    signal.addEventListener('abort', () => connection?.destroy?.());
    function open(settings: object) {
      signal.throwIfAborted();
      const created =
        driver.dialect === 'mysql'
          ? client.driver.createConnection(settings)
          : new client.driver.Client(settings);
      connection = driver.leaseConnection(created);
      return created;
    }
    const withStandIn = new Proxy(client, {
      get: (target, name, receiver): unknown =>
        name === 'driver' ? { Client: open, createConnection: open } : Reflect.get(target, name, receiver),
    });
    const loggedIn = await withStandIn.getPoolSettings(client.config.pool).create();
    // A subclass of the client may have made its connection without the module.
    return connection ?? driver.leaseConnection(loggedIn);
  }
  return sqlStore(driver.dialect, { connect }, options);
}
