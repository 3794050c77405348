import { isRow } from '@snowlease/core/adapter/internal';
import type { Model } from '../schema.js';

/** The model of a result. A fluent call, such as `.author().posts()`, has the path `select author select posts`. */
export function modelAt(model: Model, dataPath: readonly string[]): Model {
  const relations = dataPath.filter((_, index) => index % 2 === 1);
  return relations.reduce((from, name) => from.fields.get(name)?.relation?.target ?? from, model);
}

/** Changes the IDs in a result, in place. A count or a sum under an ID's name is no ID, and stays as it is. */
export function idsToStrings(model: Model, result: unknown): void {
  if (Array.isArray(result)) return result.forEach((row) => idsToStrings(model, row));
  if (!isRow(result)) return;
  for (const key in result) {
    const value = result[key];
    const field = model.fields.get(key);
    if (field?.holdsIds) {
      if (typeof value === 'bigint') result[key] = String(value);
      else if (Array.isArray(value)) result[key] = value.map(String);
    } else if (field?.relation) idsToStrings(field.relation.target, value);
    else if (key === '_min' || key === '_max') idsToStrings(model, value);
  }
}
