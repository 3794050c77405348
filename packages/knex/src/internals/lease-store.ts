import type { LeaseStore, StoreOptions } from '@snowlease/core';
import {
  cannotLease,
  drivers,
  sqliteStoreOn,
  storeOnLogin,
  type AdapterDriver,
} from '@snowlease/core/adapter';
import type { Client } from './types.js';

/** A store on a connection that is made as the pool makes its own, but stays outside it. */
export function leaseStoreOf(client: Client, driver: AdapterDriver, options: StoreOptions): LeaseStore {
  const { connectionPool, pool } = client.config;
  if (connectionPool && 'acquire' in connectionPool) throw cannotLease('a tarn pool in connectionPool');
  if (connectionPool) return driver.storeOnPool(connectionPool, options);

  if (driver === drivers['better-sqlite3']) {
    const connect = async () => driver.leaseConnection(await client.getPoolSettings(pool).create());
    const isInTransaction = () => client.pool?.used?.some(({ resource }) => resource.inTransaction) ?? false;
    return sqliteStoreOn({ connect, isInTransaction }, options);
  }

  // The pool's own `create` applies a `connection` function, `searchPath` and `afterCreate`.
  const logIn = (module: object) => {
    const withModule = new Proxy(client, {
      get: (target, name, receiver): unknown =>
        name === 'driver' ? module : Reflect.get(target, name, receiver),
    });
    return withModule.getPoolSettings(pool).create();
  };
  return storeOnLogin(driver, client.driver, logIn, options);
}
