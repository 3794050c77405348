// Which fields of which generated types hold IDs. An input type's model comes from Prisma, never from the type's name.
import type { DMMF } from '@prisma/generator-helper';
import type { Model } from '../schema.js';

export interface IdFields {
  /** By type, the fields to change where they stand. */
  readonly byType: ReadonlyMap<string, readonly string[]>;
  /** The filters and operations that those fields refer to. Other BigInt fields share them, so each gets a copy. */
  readonly byOperandType: ReadonlyMap<string, readonly string[]>;
}

/** The copy of an operand type, which leaves out the operations of `ARITHMETIC`. */
export const copyName = (type: string) => `${type}OfIds`;
export const ARITHMETIC = new Set(['increment', 'decrement', 'multiply', 'divide']);

const namesOf = (fields: readonly { name: string }[]) => fields.map(({ name }) => name);

export function idFieldsByType(models: Map<string, Model>, { datamodel, schema }: DMMF.Document): IdFields {
  const inputs = new Map(schema.inputObjectTypes.prisma?.map((type) => [type.name, type]));
  const isBigInt = ({ type, location }: DMMF.InputTypeRef) => location === 'scalar' && type === 'BigInt';
  const operandTypesOf = ({ inputTypes }: DMMF.SchemaArg) =>
    inputTypes.flatMap(({ type }) => {
      const input = inputs.get(type);
      return input?.fields.some((field) => field.inputTypes.some(isBigInt)) ? input : [];
    });
  const takesBigInt = (field: DMMF.SchemaArg) =>
    field.inputTypes.some(isBigInt) || operandTypesOf(field).length > 0;

  const fieldOf = (input: DMMF.InputType, { name }: DMMF.SchemaArg) =>
    models.get(input.meta?.grouping ?? '')?.fields.get(name);
  // Prisma files some operations under a model too. Their `set` or `has` is not that model's field of the same name.
  const operations = new Set(
    [...inputs.values()].flatMap((input) =>
      input.fields.filter((field) => fieldOf(input, field)?.type === 'BigInt').flatMap(operandTypesOf),
    ),
  );
  const byType = new Map<string, string[]>();
  const operandTypes = new Set<DMMF.InputType>();
  for (const input of inputs.values()) {
    if (operations.has(input)) continue;
    const ids = input.fields.filter((field) => fieldOf(input, field)?.holdsIds && takesBigInt(field));
    if (ids.length > 0) byType.set(input.name, namesOf(ids));
    for (const operand of ids.flatMap(operandTypesOf)) operandTypes.add(operand);
  }

  const byOperandType = new Map<string, string[]>();
  // A Set's iterator also visits what is added meanwhile.
  for (const input of operandTypes) {
    const ids = input.fields.filter((field) => field.name !== '_sum' && takesBigInt(field));
    byOperandType.set(input.name, namesOf(ids));
    for (const operand of ids.flatMap(operandTypesOf)) operandTypes.add(operand);
  }

  for (const { name, fields } of datamodel.models) {
    const ids = fields.filter((field) => models.get(name)?.fields.get(field.name)?.holdsIds);
    const single = ids.filter(({ isList }) => !isList);
    const title = name[0]!.toUpperCase() + name.slice(1);
    const outputs = [
      [`$${name}Payload`, ids],
      [`${title}GroupByOutputType`, ids],
      [`${title}MinAggregateOutputType`, single],
      [`${title}MaxAggregateOutputType`, single],
    ] as const;
    for (const [type, own] of outputs) if (own.length > 0) byType.set(type, namesOf(own));
  }
  return { byType, byOperandType };
}
