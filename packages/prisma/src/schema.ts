import { SnowleaseError } from '@snowlease/core';
import { findIdColumns } from '@snowlease/core/adapter/internal';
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
      fields.set(field.name, { ...field, label: `${name}.${field.name}`, holdsIds: false });
    }
    models.set(name, { name, fields, relations: [], generated: [] });
  }
  for (const model of models.values()) linkRelations(model, models);

  const foreignKeys = [...models.values()].flatMap(({ fields, relations }) =>
    relations.flatMap(({ target, references }) =>
      [...references]
        // A field marked @ignore is not among them.
        .filter(([name]) => fields.has(name))
        .map(([name, referenced]) => [fields.get(name)!, target.fields.get(referenced)] as const),
    ),
  );
  const marked: Field[] = [];
  for (const model of models.values()) {
    for (const field of model.fields.values()) {
      if (!field.marked) continue;
      marked.push(field);
      const isForeignKey = model.relations.some(({ references }) => references.has(field.name));
      if (GENERATED.test(field.attributes) && !isForeignKey) model.generated.push(field);
    }
  }
  for (const field of findIdColumns(marked, foreignKeys)) field.holdsIds = true;
  if (marked.length > 0) return models;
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
