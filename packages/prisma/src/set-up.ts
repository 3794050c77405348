import { Attachment, attachToJson, fillBlanks, type AdapterOptions } from '@snowlease/core/adapter';
import { prepareArguments, type Blank } from './arguments.js';
import { inspectClient, joinsRound, modelCheck, watchEngine } from './internals.js';
import { leaseStoreOpener } from './lease-store.js';
import { avoidRelationJoins } from './relation-joins.js';
import { readModels, type Model } from './schema.js';
import { resolveShardFields, shardKeyOf } from './shards.js';

interface Call {
  readonly model?: string;
  readonly operation: string;
  readonly args: unknown;
  query(this: void, args: unknown): PromiseLike<unknown>;
}

export type SetUp = ReturnType<typeof setUp>;

const DRIVER_REMEDY =
  "Remove bigIntAsNumber from mariadb's settings. From pg's, remove `binary: true`, or the call to " +
  "pg.types.setTypeParser for type 20 (INT8). Give libsql `intMode: 'bigint'`";

const writeId = ({ row, field }: Blank, id: bigint) => (row.values[field.name] = id);

/** Reads the client's schema and follows its engine. Returns the hook that each of its operations goes through. */
export function setUp(client: object, options: AdapterOptions & { shardFrom?: unknown }) {
  const { schema, dialect, run } = inspectClient(client);
  const openStore = leaseStoreOpener(client);
  const attachment = new Attachment({ dialect, options, ownOptions: ['shardFrom'], openStore });
  const { supply } = attachment;
  const models = readModels(schema);
  const shardFields = resolveShardFields(models, options.shardFrom === undefined ? {} : options.shardFrom);
  const shardKey =
    shardFields.size > 0 ? ({ row }: Blank) => shardKeyOf(row, shardFields.get(row.model)) : undefined;
  const avoidsJoins = joinsRound(client);
  const declared = modelCheck(client, models);
  // Prisma turns whatever the driver gives it into a bigint, so a rounded ID would look like an exact one.
  const checkDriver = () => attachment.checkDriver(run, DRIVER_REMEDY, declared);

  let firstTransaction: Promise<void> | undefined;
  watchEngine(client, {
    async beforeTransaction() {
      // The check, and a first lease through mariadb, each borrow from the pool, which the transaction may exhaust.
      // It may also only read, so a failure here is left for the first query that it matters to.
      await (firstTransaction ??= checkDriver()
        .then(() => supply.open())
        .catch(() => {}));
      await attachment.beforeTransaction(run);
    },
    afterDisconnect() {
      firstTransaction = undefined;
      return attachment.close();
    },
  });

  /** Parses and fills the IDs in an operation's arguments, in place. */
  async function prepare(model: Model | undefined, operation: string, args: unknown): Promise<void> {
    const blanks = model ? prepareArguments(model, operation, args) : [];
    if (avoidsJoins && model) avoidRelationJoins(model, operation, args);
    if (!attachment.driverIsExact) await checkDriver();
    if (blanks.length > 0) await fillBlanks(blanks, supply, writeId, shardKey);
  }

  async function $allOperations({ model, operation, args, query }: Call) {
    // Prisma hands each extension a deep copy of the arguments.
    await prepare(model === undefined ? undefined : models.get(model), operation, args);
    const result = await query(args);
    attachToJson(result);
    return result;
  }
  return attachment.attachTo({ models, checkDriver, prepare, $allOperations, givesStrings: false });
}
