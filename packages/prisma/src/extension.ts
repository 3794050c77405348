import { Prisma } from '@prisma/client/extension';
import type { IdSource, Snowflake } from '@snowlease/core';
import { AdapterState, type AdapterOptions } from '@snowlease/core/adapter/internal';
import { skipResultWalk } from './internals.js';
import { setUp, type SetUp } from './set-up.js';

/**
 * The options of `snowflake`.
 *
 * @example
 * const options: PrismaSnowflakeOptions = { namespace: 'shop', shardFrom: { Order: 'customerId' } };
 */
export interface PrismaSnowflakeOptions extends AdapterOptions {
  /** By model, the field whose shard a new ID takes. The layout must have a `shard` field. */
  shardFrom?: Readonly<Record<string, string>>;
}

/** Prisma passes a client's own members on to its later extensions and to its transactions. */
const setUpOf = (client: unknown) => (client as { $snowlease?: SetUp } | undefined)?.$snowlease;

/**
 * A Prisma Client extension that gives IDs to the fields marked `/// @snowflake`, checks the IDs in arguments,
 * and makes `JSON.stringify` write the bigints of a result as strings.
 *
 * @example
 * const prisma = new PrismaClient({ adapter }).$extends(snowflake());
 */
export function snowflake(options: PrismaSnowflakeOptions = {}) {
  return Prisma.defineExtension((client) => {
    const earlier = setUpOf(client);
    const $snowlease = earlier && AdapterState.isSetUp(earlier, options) ? earlier : setUp(client, options);

    // The class of `snowlease-prisma` does all of this already.
    if ($snowlease.givesStrings) return client.$extends({});

    // A second call adds the hook again, so that it also sees what the extensions between the two have added.
    const { $allOperations } = $snowlease;
    const hidden: object = { client: { $snowlease } };
    const extended = client.$extends({ name: 'snowlease', query: { $allOperations }, ...hidden });
    skipResultWalk(client, extended, $allOperations);
    return extended;
  });
}

/**
 * The source that a client, or one of its transactions, takes its IDs from, with the driver checked and the
 * lease taken. If you passed `ids`, it is that source, and the type argument says which kind.
 *
 * @example
 * const id = (await idsOf(new PrismaClient({ adapter }).$extends(snowflake()))).next();
 */
export async function idsOf<Source extends IdSource = Snowflake>(client: object): Promise<Source> {
  await setUpOf(client)?.checkDriver();
  return AdapterState.sourceOf(
    setUpOf(client),
    'the client that $extends(snowflake()) returned, or one that snowlease-prisma generated',
  );
}
