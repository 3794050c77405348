// Other generators read Prisma's model of the schema, and not the client, so to them an ID is still a BigInt.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { DMMF, GeneratorOptions } from '@prisma/generator-helper';
import { readModels } from '../schema.js';
import { ARITHMETIC, copyName, idFieldsByType } from './id-fields.js';

/** Runs another generator, and passes Prisma's requests on to it with each ID as a String. It answers Prisma itself. */
export function runWithStringIds(command: string): void {
  // Prisma too gives a provider to the shell.
  const generator = spawn(command, { shell: true, stdio: ['pipe', 'inherit', 'inherit'] });
  generator.on('exit', (code) => process.exit(code ?? 1));
  // If it has ended, its exit code says more than the broken pipe.
  generator.stdin.on('error', () => {});
  createInterface(process.stdin)
    .on('line', (line) => {
      const request = JSON.parse(line) as { method: string; params: GeneratorOptions };
      if (request.method === 'generate') request.params.dmmf = withStringIds(request.params);
      generator.stdin.write(`${JSON.stringify(request)}\n`);
    })
    .on('close', () => generator.stdin.end());
}

/** It makes the changes that `TypeEditor` makes to the client, so that the two agree on the names of types. */
function withStringIds({ datamodel, dmmf }: GeneratorOptions): DMMF.Document {
  const declared = readModels(datamodel);
  const { byType, byOperandType } = idFieldsByType(declared, dmmf);
  const retyped = <Ref extends { type: string }>(ref: Ref): Ref => ({
    ...ref,
    type: ref.type === 'BigInt' ? 'String' : byOperandType.has(ref.type) ? copyName(ref.type) : ref.type,
  });
  const editInput = (input: DMMF.InputType, ids: readonly string[] = []) => ({
    ...input,
    fields: input.fields.map((field) =>
      ids.includes(field.name) ? { ...field, inputTypes: field.inputTypes.map(retyped) } : field,
    ),
  });

  const inputs = dmmf.schema.inputObjectTypes.prisma?.flatMap((input) => {
    const operands = byOperandType.get(input.name);
    if (!operands) return [editInput(input, byType.get(input.name))];
    const fields = input.fields.filter(({ name }) => !ARITHMETIC.has(name));
    return [input, editInput({ ...input, name: copyName(input.name), fields }, operands)];
  });
  const editOutputs = (outputs: readonly DMMF.OutputType[], keyOf: (name: string) => string) =>
    outputs.map(({ name, fields }) => ({
      name,
      fields: fields.map((field) =>
        byType.get(keyOf(name))?.includes(field.name)
          ? { ...field, outputType: retyped(field.outputType) }
          : field,
      ),
    }));
  const models = dmmf.datamodel.models.map((model) => ({
    ...model,
    fields: model.fields.map((field) =>
      declared.get(model.name)?.fields.get(field.name)?.holdsIds ? retyped(field) : field,
    ),
  }));
  const { inputObjectTypes, outputObjectTypes } = dmmf.schema;
  return {
    ...dmmf,
    datamodel: { ...dmmf.datamodel, models },
    schema: {
      ...dmmf.schema,
      inputObjectTypes: { ...inputObjectTypes, prisma: inputs },
      outputObjectTypes: {
        model: editOutputs(outputObjectTypes.model, (name) => `$${name}Payload`),
        prisma: editOutputs(outputObjectTypes.prisma, (name) => name),
      },
    },
  };
}
