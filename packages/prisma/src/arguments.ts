import { isPlain, parseOperandFor, type Row } from '@snowlease/core/adapter/internal';
import { objectsIn, parseCondition, parseOperand, parseQuery } from './conditions.js';
import { isOmitted } from './internals.js';
import type { Field, Model, Relation } from './schema.js';

/** A row that a write creates or updates. */
export interface WrittenRow {
  readonly model: Model;
  /** The data of a new row, or the condition that finds an existing one. */
  readonly values: Row;
  readonly isNew: boolean;
  readonly parent: Parent | undefined;
}

/** The row that a write is nested in, and that row's relation to it. */
interface Parent {
  readonly row: WrittenRow;
  readonly relation: Relation;
}

/** A field of a new row that needs an ID. */
export interface EmptyField {
  readonly row: WrittenRow;
  readonly field: Field;
}

/** Turns each ID in an operation's arguments into a bigint, in place. Returns the IDs to fill, in row order. */
export function prepareArguments(model: Model, operation: string, args: unknown): EmptyField[] {
  if (!isPlain(args)) return [];
  parseQuery(model, args);

  const writes = new Writes();
  if (operation.startsWith('create')) writes.create(model, args.data);
  else if (operation.startsWith('update')) writes.update(model, args.where, args.data);
  else if (operation === 'upsert') {
    writes.create(model, args.create);
    writes.update(model, args.where, args.update);
  }
  return writes.empty;
}

/** Follows relation fields alone, so the contents of a Json column are never taken for a nested write. */
class Writes {
  readonly empty: EmptyField[] = [];

  create(model: Model, data: unknown, parent?: Parent): void {
    for (const values of objectsIn(data)) {
      const row = { model, values, isNew: true, parent };
      for (const field of model.generated) {
        if (isEmpty(field, values[field.name])) this.empty.push({ row, field });
      }
      this.#data(row, values);
    }
  }

  update(model: Model, where: unknown, data: unknown, parent?: Parent): void {
    if (isPlain(data)) this.#data({ model, values: isPlain(where) ? where : {}, isNew: false, parent }, data);
  }

  #data(row: WrittenRow, data: Row): void {
    for (const key in data) {
      const field = row.model.fields.get(key);
      const value = data[key];
      if (!field || value === null || isOmitted(value)) continue;
      if (field.holdsIds) {
        const takesOperators = !row.isNew || field.modifier === '[]';
        data[key] = takesOperators ? parseOperand(field, value) : parseOperandFor(field.label, value);
      } else if (field.relation && isPlain(value)) {
        const parent = { row, relation: field.relation };
        for (const action in value) {
          for (const args of objectsIn(value[action])) this.#nested(parent, action, args);
        }
      }
    }
  }

  #nested(parent: Parent, action: string, args: Row): void {
    const model = parent.relation.target;
    switch (action) {
      case 'create':
        return this.create(model, args, parent);
      case 'createMany':
        return this.create(model, args.data, parent);
      case 'connectOrCreate':
      case 'upsert':
        parseCondition(model, args.where);
        this.create(model, args.create, parent);
        return this.update(model, args.where, args.update, parent);
      case 'update':
      case 'updateMany':
        if (isBareData(model, args)) return this.update(model, undefined, args, parent);
        parseCondition(model, args.where);
        return this.update(model, args.where, args.data, parent);
      default:
        // connect, set, disconnect, delete and deleteMany
        return parseCondition(model, args);
    }
  }
}

/** A null is kept where the column can hold it. */
export function isEmpty(field: Field, value: unknown): boolean {
  return isOmitted(value) || (value === null && field.modifier !== '?');
}

/** The update of a to-one relation is `{ where, data }` or the data alone, which may have a field named data. */
function isBareData(model: Model, args: Row): boolean {
  const { data } = args;
  if (!isPlain(data) || Object.keys(args).some((key) => key !== 'where' && key !== 'data')) return true;
  return model.fields.has('data') && Object.keys(data).some((key) => !model.fields.has(key));
}
