import { Prisma } from '@prisma/client/extension';
import { IdSupply, type AdapterOptions } from '@snowlease/core/adapter';
import { prepareArguments } from './arguments.js';
import { DriverCheck } from './driver-check.js';
import { fillIds, resolveShardFields } from './fill.js';
import { baseClient, schemaText, skipResultWalk, watchEngine } from './internals.js';
import { attachToJson } from './json.js';
import { leaseStoreOpener } from './lease-store.js';
import { readModels } from './schema.js';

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

interface Call {
  readonly model?: string;
  readonly operation: string;
  readonly args: unknown;
  query(this: void, args: unknown): PromiseLike<unknown>;
}

/**
 * A Prisma Client extension that gives IDs to the fields marked `/// @snowflake`, checks the IDs in arguments,
 * and makes `JSON.stringify` write the bigints of a result as strings.
 *
 * @example
 * const prisma = new PrismaClient({ adapter }).$extends(snowflake());
 */
export function snowflake(options: PrismaSnowflakeOptions = {}) {
  const { shardFrom = {}, ...adapterOptions } = options;

  return Prisma.defineExtension((client) => {
    const models = readModels(schemaText(client));
    const shardFields = resolveShardFields(models, shardFrom);
    const supply = new IdSupply(adapterOptions, leaseStoreOpener(client));
    const driver = new DriverCheck(baseClient(client));

    let earlyStart: Promise<void> | undefined;
    watchEngine(client, {
      // A transaction may hold the only session there is. It may also only read, so a failure here is left
      // for the first query that it matters to.
      beforeTransaction: () =>
        (earlyStart ??= driver
          .run()
          .then(() => supply.open())
          .catch(() => {})),
      afterDisconnect() {
        earlyStart = undefined;
        return supply.close();
      },
    });

    async function $allOperations({ model: name, operation, args, query }: Call) {
      const model = name === undefined ? undefined : models.get(name);
      // Prisma hands each extension a deep copy of the arguments, so they are changed in place.
      const blanks = model ? prepareArguments(model, operation, args) : [];
      if (!driver.passed) await driver.run();
      if (blanks.length > 0) await fillIds(blanks, supply, shardFields);
      const result = await query(args);
      attachToJson(result);
      return result;
    }
    const extended = client.$extends({ name: 'snowlease', query: { $allOperations } });
    skipResultWalk(client, extended, $allOperations);
    return extended;
  });
}
