import type { StoreOptions } from '@snowlease/core';
import { AdapterState, fillIds, type AdapterOptions } from '@snowlease/core/adapter/internal';
import { prepareArguments, type EmptyField } from './arguments.js';
import { engineOf } from './engine.js';
import { avoidRelationJoins } from './relation-joins.js';
import type { Model } from './schema.js';
import { resolveShardFields, shardKeyOf } from './shards.js';
import { storeThrough } from './stores/index.js';
import { attachToJson } from './to-json.js';

interface Call {
  readonly model?: string;
  readonly operation: string;
  readonly args: unknown;
  query(this: void, args: unknown): PromiseLike<unknown>;
}

export type SetUp = ReturnType<typeof setUp>;

const writeId = ({ row, field }: EmptyField, id: bigint) => (row.values[field.name] = id);

/** Returns the hook that each of the client's operations goes through. */
export function setUp(client: object, options: AdapterOptions & { shardFrom?: unknown }) {
  const engine = engineOf(client);
  const { dialect, adapter, models, checkDriver } = engine;
  const openStore = (store: StoreOptions) => storeThrough(adapter, store);
  const state = new AdapterState({ dialect, options, ownOptions: ['shardFrom'], openStore });
  const shardFields = resolveShardFields(models, options.shardFrom === undefined ? {} : options.shardFrom);
  const shardKey =
    shardFields.size > 0 ? ({ row }: EmptyField) => shardKeyOf(row, shardFields.get(row.model)) : undefined;
  engine.add(state);

  /** Parses and fills the IDs in an operation's arguments, in place. */
  async function prepare(model: Model | undefined, operation: string, args: unknown): Promise<void> {
    const empty = model ? prepareArguments(model, operation, args) : [];
    if (engine.joinsRound && model) avoidRelationJoins(model, operation, args);
    await checkDriver();
    if (empty.length > 0) await fillIds(empty, state.supply, writeId, shardKey);
  }

  async function $allOperations({ model, operation, args, query }: Call) {
    // Prisma hands each extension a deep copy of the arguments.
    await prepare(model === undefined ? undefined : models.get(model), operation, args);
    const result = await query(args);
    if (model === undefined) engine.checkJson(result);
    attachToJson(result);
    return result;
  }
  return state.attachTo({ models, checkDriver, prepare, $allOperations, givesStrings: false });
}
