import { SnowleaseError } from '@snowlease/core';
import { readDeclarations, type Declaration } from './schema-text.js';

export interface Model {
  readonly name: string;
  readonly fields: Map<string, Field>;
  readonly relations: Relation[];
  /** The fields that get a new ID when a create omits them. */
  readonly generated: Field[];
}

export interface Field extends Declaration {
  /** `Model.field`, for messages. */
  readonly label: string;
  /** Marked, or a foreign key to a field that holds IDs. */
  holdsIds: boolean;
  relation?: Relation;
}

export interface Relation {
  readonly field: string;
  /** What pairs the two sides, where two models have several relations. */
  readonly name: string | undefined;
  readonly target: Model;
  /** From each foreign key on this side to the target's field. Empty on the other side. */
  readonly references: Map<string, string>;
}

const GENERATED = /@id\b|@default\(\s*(?:value\s*:\s*)?(?:dbgenerated|autoincrement)\b/;

/** What the extension needs to know of each model, by name. */
export function readModels(schema: string): Map<string, Model> {
  const models = new Map<string, Model>();
  for (const [name, declarations] of readDeclarations(schema)) {
    const fields = new Map<string, Field>();
    for (const field of declarations) {
      fields.set(field.name, { ...field, label: `${name}.${field.name}`, holdsIds: field.marked });
    }
    models.set(name, { name, fields, relations: [], generated: [] });
  }
  for (const model of models.values()) linkRelations(model, models);

  let marks = 0;
  for (const model of models.values()) {
    for (const field of model.fields.values()) {
      field.holdsIds = leadsToMark(model, field.name, new Set());
      if (!field.marked) continue;
      marks++;
      const isForeignKey = model.relations.some(({ references }) => references.has(field.name));
      if (GENERATED.test(field.attributes) && !isForeignKey) model.generated.push(field);
    }
  }
  if (marks > 0) return models;
  throw new SnowleaseError(
    'INVALID_OPTION',
    'No field of the Prisma schema is marked /// @snowflake. Mark each ID field, then run prisma generate.',
  );
}

function linkRelations(model: Model, models: Map<string, Model>): void {
  for (const field of model.fields.values()) {
    const target = models.get(field.type);
    if (!target) continue;
    const list = (argument: string) =>
      new RegExp(`\\b${argument}\\s*:\\s*\\[?([^\\])]*)`).exec(field.attributes)?.[1]?.match(/[^\s,]+/g) ??
      [];
    const referenced = list('references');
    field.relation = {
      field: field.name,
      name: /(?:@relation\(|\bname\s*:)\s*"(\d+)"/.exec(field.attributes)?.[1],
      target,
      references: new Map(list('fields').map((key, index) => [key, referenced[index] ?? ''])),
    };
    model.relations.push(field.relation);
  }
}

function leadsToMark(model: Model, name: string | undefined, seen: Set<Field>): boolean {
  const field = name === undefined ? undefined : model.fields.get(name);
  if (!field || seen.has(field)) return false;
  seen.add(field);
  return (
    field.marked ||
    model.relations.some(({ target, references }) => leadsToMark(target, references.get(field.name), seen))
  );
}
