// The name of every option and member that the packages' types show. inventory.test.ts compiles this against the
// release, so its own declarations say what the cases must cover.
import type * as core from '@snowlease/core';
import type * as kit from '@snowlease/core/adapter';
import type * as knex from '@snowlease/knex';
import type * as prisma from '@snowlease/prisma';
import type * as typeorm from '@snowlease/typeorm';

type Keys<Owner extends string, Type> = `${Owner} ${keyof NonNullable<Type> & string}`;
type Argument<Callee extends (...args: never[]) => unknown, At extends number> = Parameters<Callee>[At];

/* oxlint-disable typescript/no-duplicate-type-constituents -- Functions that take the same options in the release may differ later. */
type Options =
  | Keys<'SnowleaseError', ConstructorParameters<typeof core.SnowleaseError>[2]>
  | Keys<'Layout', Argument<typeof core.defineLayout, 0>>
  | Keys<'openSnowflake', Argument<typeof core.openSnowflake, 0>>
  | Keys<'openCachedSnowflake', Argument<typeof core.openCachedSnowflake, 0>>
  | Keys<'openFixedSnowflake', Argument<typeof core.openFixedSnowflake, 0>>
  | Keys<'openSegments', Argument<typeof core.openSegments, 0>>
  | Keys<'openBackfill', Argument<typeof core.openBackfill, 0>>
  | Keys<'StoreOptions', Argument<typeof core.postgresStore, 1>>
  | Keys<'StoreOptions', Argument<typeof core.mysqlStore, 1>>
  | Keys<'StoreOptions', Argument<typeof kit.sqlStore, 2>>
  | Keys<'leaseTablesSql', Argument<typeof core.leaseTablesSql, 1>>
  | Keys<'monthlyPartitionsSql', Argument<typeof core.monthlyPartitionsSql, 1>>
  | Keys<'next', Argument<core.Snowflake['next'], 0>>
  | Keys<'take', Argument<core.Snowflake['take'], 1>>
  | Keys<'Backfill', Argument<core.Backfill['take'], 1>>
  | Keys<'IdSupply', ConstructorParameters<typeof kit.IdSupply>[0]>
  | Keys<'knex', Argument<typeof knex.withSnowflake, 1>>
  | Keys<'TableOptions', knex.TableOptions>
  | Keys<'knex snowflakeColumn', Argument<typeof knex.snowflakeColumn, 2>>
  | Keys<'prisma', Argument<typeof prisma.snowflake, 0>>
  | Keys<'typeorm', Argument<typeof typeorm.withSnowflake, 1>>
  | Keys<'typeorm snowflakeColumn', Argument<typeof typeorm.snowflakeColumn, 0>>
  | Keys<'typeorm snowflakeColumn', Argument<typeof typeorm.SnowflakeColumn, 0>>
  | Keys<'typeorm snowflakeReference', Argument<typeof typeorm.snowflakeReference, 0>>;

// The methods of LeaseStore and the fields of RingHandle are documented as private.
type Members =
  | Keys<'layouts', typeof core.layouts>
  | Keys<'Snowflake', core.CachedSnowflake>
  | Keys<'Segments', core.Segments>
  | Keys<'Backfill', core.Backfill>
  | Keys<'IdSupply', kit.IdSupply>
  | Keys<'LeaseConnection', kit.LeaseConnection>;

export type Surface = Options | Members;
