import { SnowleaseError } from '@snowlease/core';
import { isPlain, NOT_YET_FILLED, parseOperandFor, shardKeyFor } from '@snowlease/core/adapter/internal';
import { isEmpty, type WrittenRow } from './arguments.js';
import { objectsIn } from './conditions.js';
import { isOmitted } from './internals.js';
import type { Field, Model } from './schema.js';

type ShardKey = bigint | typeof NOT_YET_FILLED | undefined;

/** Checks the option `shardFrom` against the schema. */
export function resolveShardFields(models: Map<string, Model>, shardFrom: unknown): Map<Model, Field> {
  const refuse = (problem: string) => new SnowleaseError('INVALID_OPTION', `shardFrom ${problem}.`);
  if (typeof shardFrom !== 'object' || shardFrom === null) {
    throw refuse("must map models to fields, as { Order: 'customerId' } does");
  }
  const fields = new Map<Model, Field>();
  for (const [name, fieldName] of Object.entries(shardFrom)) {
    const model = models.get(name);
    if (!model?.generated.length) throw refuse(`names ${name}, but no model of that name gets Snowflake IDs`);
    const field = model.fields.get(String(fieldName));
    if (!field?.type.match(/^(Big)?Int$/) || field.modifier === '[]' || model.generated.includes(field)) {
      throw refuse(`names ${name}.${fieldName}, but needs a BigInt or Int field that is not given new IDs`);
    }
    fields.set(model, field);
  }
  return fields;
}

/** The key whose shard a new row takes. `field` is its model's entry in `shardFrom`. */
export function shardKeyOf(row: WrittenRow, field: Field | undefined): ShardKey {
  if (!field) return undefined;
  const key = valueOf(row, field.name);
  return key === NOT_YET_FILLED ? key : shardKeyFor(field.label, key);
}

/** A row's value for a field: its own, or else that of the related row which the field refers to. */
function valueOf(row: WrittenRow, name: string): ShardKey {
  const { model, values, parent } = row;
  const field = model.fields.get(name);
  if (!field) return undefined;
  if (row.isNew && model.generated.includes(field) && isEmpty(field, values[name])) return NOT_YET_FILLED;

  const compositeKeys = Object.keys(values).filter(
    (key) => !model.fields.has(key) && !/^(OR|NOT)$/.test(key),
  );
  for (const source of [values, ...objectsIn(compositeKeys.map((key) => values[key]))]) {
    const value = source[name];
    if (typeof value !== 'object' && !isOmitted(value)) return parseOperandFor(field.label, value);
  }

  for (const { field: relationField, name: relationName, target, references } of model.relations) {
    const referenced = references.get(name);
    if (referenced === undefined) continue;
    const isToParent =
      parent?.row.model === target &&
      parent.relation.name === relationName &&
      !parent.relation.references.size;
    const found = isToParent
      ? valueOf(parent.row, referenced)
      : relatedValue(target, values[relationField], referenced);
    if (found !== undefined) return found;
  }
  return undefined;
}

function relatedValue(model: Model, write: unknown, name: string): ShardKey {
  const valueIn = (values: unknown, isNew: boolean) =>
    isPlain(values) ? valueOf({ model, values, isNew, parent: undefined }, name) : undefined;
  if (!isPlain(write)) return undefined;
  if (!isPlain(write.connectOrCreate)) return valueIn(write.create, true) ?? valueIn(write.connect, false);
  // Only the database knows which half will apply, so they must agree.
  const existing = valueIn(write.connectOrCreate.where, false);
  return existing === valueIn(write.connectOrCreate.create, true) ? existing : undefined;
}
