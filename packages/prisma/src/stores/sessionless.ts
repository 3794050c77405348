import { queryStore, type LeaseStore, type StoreOptions } from '@snowlease/core';
import type { AdapterDialect } from '@snowlease/core/adapter/internal';
import type { Queryable } from '../driver-adapter.js';

/** Leaves each value as it is. */
const AS_GIVEN = { scalarType: 'unknown', arity: 'scalar' };

/** A store on a driver adapter's connection that sends each statement by itself. */
export function sessionlessStore(
  dialect: AdapterDialect['name'],
  connection: Queryable,
  options: StoreOptions,
): LeaseStore {
  const query = async (sql: string, args: unknown[]) =>
    (await connection.queryRaw({ sql, args, argTypes: args.map(() => AS_GIVEN) })).rows;
  return queryStore(dialect, query, options);
}
