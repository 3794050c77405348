import { isPlain, listOf, parseOperandFor, type Row } from '@snowlease/core/adapter/internal';
import { isFieldReference, isOmitted } from './internals.js';
import type { Field, Model } from './schema.js';

// The operands of these operators are counts and amounts, not IDs.
const ARITHMETIC = /^(?:_count|_avg|_sum|increment|decrement|multiply|divide|isEmpty)$/;

/** Most of Prisma's arguments take one object or a list. Anything else is left for Prisma to refuse. */
export const objectsIn = (value: unknown): Row[] => listOf(value).filter(isPlain);

/** Parses each ID in what is given for a field: a value, a list, a filter such as `{ in }`, or `{ set }`. */
export function parseOperand(field: Field, value: unknown): unknown {
  if (value === null || isOmitted(value) || isFieldReference(value)) return value;
  if (Array.isArray(value)) return value.map((item) => parseOperand(field, item));
  if (!isPlain(value)) return parseOperandFor(field.label, value);
  for (const operator in value) {
    if (!ARITHMETIC.test(operator)) value[operator] = parseOperand(field, value[operator]);
  }
  return value;
}

/** Parses the IDs in a `where`, or in anything of its shape. */
export function parseCondition(model: Model, conditions: unknown): void {
  for (const condition of objectsIn(conditions)) {
    for (const key in condition) {
      const field = model.fields.get(key);
      const value = condition[key];
      // Any other key is AND, OR, NOT, is, isNot or the name of a composite key, and holds more conditions.
      if (!field) parseCondition(model, value);
      else if (field.holdsIds) condition[key] = parseOperand(field, value);
      else if (field.relation && isPlain(value)) {
        parseCondition(field.relation.target, field.modifier === '[]' ? Object.values(value) : value);
      }
    }
  }
}

/** Parses the IDs in an operation's conditions, and in those of the relations that it loads or counts. */
export function parseQuery(model: Model, args: Row): void {
  parseCondition(model, args.where);
  parseCondition(model, args.cursor);
  parseCondition(model, args.having);
  parseSelection(model, args.select);
  parseSelection(model, args.include);
}

function parseSelection(model: Model, selection: unknown): void {
  if (!isPlain(selection)) return;
  for (const key in selection) {
    const args = selection[key];
    const target = key === '_count' ? model : model.fields.get(key)?.relation?.target;
    if (target && isPlain(args)) parseQuery(target, args);
  }
}
