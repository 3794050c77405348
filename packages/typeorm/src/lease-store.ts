// How the lease connects through TypeORM. This uses its drivers' internals; test/typeorm/internals.test.ts notices a change.
import {
  mysqlStore,
  postgresStore,
  SnowleaseError,
  type LeaseStore,
  type StoreOptions,
} from '@snowlease/core';
import type { DataSource } from 'typeorm';

interface DriverPools {
  master?: object;
  pool?: object;
  poolCluster?: { _nodes: Record<string, { pool: object } | undefined> };
}

/** The `pg` or `mysql2` pool that writes go to, while the data source is open. */
function primaryPoolOf(dataSource: DataSource): object | undefined {
  const { master, pool, poolCluster } = dataSource.driver as DriverPools;
  return master ?? pool ?? poolCluster?._nodes.MASTER?.pool;
}

export function leaseStore(dataSource: DataSource, options: StoreOptions): LeaseStore {
  const pool = primaryPoolOf(dataSource);
  if (!pool) throw new SnowleaseError('CLOSED', 'The data source is not connected. Call initialize() first.');
  if (dataSource.options.type === 'postgres') {
    return postgresStore(pool as Parameters<typeof postgresStore>[0], options);
  }
  if ('promise' in pool) return mysqlStore(pool as unknown as Parameters<typeof mysqlStore>[0], options);
  throw new SnowleaseError(
    'UNSUPPORTED',
    "The lease needs the mysql2 driver. Set connectorPackage: 'mysql2'.",
  );
}
