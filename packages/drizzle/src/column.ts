// What the columns of the three dialects share.
import { SnowleaseError } from '@snowlease/core';
import {
  idFromDriver,
  operandTextFor,
  PendingId,
  refuseUnknownOptions,
} from '@snowlease/core/adapter/internal';
import { sql, type Column, type SQL } from 'drizzle-orm';
import { idNames } from './internals/columns.js';
import type { IdDataType } from './internals/data-type.js';
import { MARK, type Mark } from './internals/tables.js';

export interface SnowflakeOptions {
  /** The property whose value gives a new ID its shard. Needs a layout with a `shard` field. */
  shardFrom?: string;
}

type Config = { unsigned?: boolean | undefined };

export type IdType = { data: string };

/** What Drizzle's types know of an ID column. */
export type IdConfig<ColumnType> = IdType & {
  name: string;
  dataType: IdDataType;
  columnType: ColumnType;
  driverParam: unknown;
  enumValues: undefined;
};

/** The argument of `customType`. A value that is only compared comes this way too, so it may be negative. */
export function idType(textType: string, storedType = 'bigint') {
  return {
    dataType: (config: unknown) => ((config as Config).unsigned ? 'bigint unsigned' : storedType),
    toDriver(this: Column | undefined, value: unknown) {
      return value == null || value instanceof PendingId ? value : operandTextFor(this?.name ?? 'id', value);
    },
    fromDriver: idFromDriver as (value: unknown) => string,
    // Drizzle 1.0 calls this for a column that a relational query puts into JSON.
    forJsonSelect: (column: SQL, _: unknown, dimensions = 0) =>
      sql`cast(${column} as ${sql.raw(textType + '[]'.repeat(dimensions))})`,
  };
}

/** The arguments for a `customType`'s function, from those that the application gave. */
export function columnArguments<Options extends SnowflakeOptions & Config>(
  [first, second]: [(string | Options)?, Options?],
  { fills, optionNames }: { fills: boolean; optionNames: string[] },
) {
  const options = (typeof first === 'object' ? first : second) ?? ({} as Options);
  refuseUnknownOptions(options, optionNames);
  const mark: Mark = { fills, shardFrom: options.shardFrom };
  const name = typeof first === 'string' ? first : '';
  // A column with no name gets its property's, which is noted when a statement names it.
  idNames.add(name || 'id');
  return {
    name,
    config: { [MARK]: mark, unsigned: options.unsigned },
    options,
  };
}

/** As `$defaultFn`, it makes the key optional in an insert's type. It is called only if `withSnowflake` was not. */
export function notSetUp(): never {
  throw new SnowleaseError(
    'INVALID_OPTION',
    'This insert needs a Snowflake ID, but its database has none to give. Wrap it: withSnowflake(drizzle(…)).',
  );
}
