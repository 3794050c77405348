import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { singleGeneratorBinding } from '@prisma/orm-framework/components';
import type { ControlExtensionDescriptor } from '@prisma/orm-framework/components/control';
import { optional, str } from '@prisma/orm-framework/psl-parser';
import { notOk } from '@prisma/orm-framework/utils/result';
import { defineConfig as definePrismaConfig, type PostgresConfigOptions } from '@prisma/orm-postgres/config';
import { SnowleaseError } from '@snowlease/core';
import { DatabaseDefault } from '@snowlease/core/adapter/internal';
import { markedLines } from '../schema-text.js';
import { EXTENSION, ID_CODEC, ID_GENERATOR } from './codec.js';
import { readColumns, type SqlContract } from './contract.js';

const MINTS_ARGUMENTS = {
  namespace: { type: optional(str()), documentation: 'As given to `snowlease install`.' },
  leaseSchema: { type: optional(str()), documentation: 'As given to `snowlease install`.' },
};

/** What a schema can use. */
const extension: ControlExtensionDescriptor<'sql', 'postgres'> = {
  ...EXTENSION,
  authoring: {
    type: {
      snowlease: {
        Id: {
          kind: 'typeAlias',
          documentation: 'A BIGINT that inserts fill with a Snowflake ID, and that is read as a string.',
          output: { type: { codecId: ID_CODEC }, onCreate: { name: ID_GENERATOR, args: {} } },
        },
        Ref: {
          kind: 'typeConstructor',
          documentation:
            'A BIGINT that holds IDs, such as a foreign key. It is read as a string, and never filled.',
          output: { codecId: ID_CODEC },
        },
      },
    },
  },
  generatorFunctions: [
    {
      name: ID_GENERATOR,
      signature: { documentation: 'Takes a Snowflake ID when a value is not supplied.' },
      bindings: [singleGeneratorBinding({ codecIds: [ID_CODEC], generatorId: ID_GENERATOR })],
    },
  ],
  controlMutationDefaults: {
    generatorDescriptors: [{ id: ID_GENERATOR }],
    defaultFunctionRegistry: new Map([
      [
        'databaseMints',
        {
          signature: { documentation: 'Other writers get an ID from the database.', named: MINTS_ARGUMENTS },
          usageSignatures: ['databaseMints()'],
          lower({ call, context }) {
            const column = { table: context.modelName, column: context.fieldName };
            const { expression } = new DatabaseDefault('postgres', column, { ...call.args });
            return { ok: true, value: { kind: 'storage', defaultValue: { kind: 'function', expression } } };
          },
        },
      ],
    ]),
  },
};

/**
 * The `defineConfig` of `@prisma/orm-postgres/config`, for a schema with `snowlease.Id` and `snowlease.Ref`.
 *
 * @example
 * import { defineConfig } from '@snowlease/prisma/8/config';
 *
 * const orm = defineConfig({ contract: './contract.prisma', db: { connection: process.env.DATABASE_URL! } });
 */
export function defineConfig(options: PostgresConfigOptions): ReturnType<typeof definePrismaConfig> {
  const config = definePrismaConfig({ ...options, extensions: [...(options.extensions ?? []), extension] });
  if (!config.contract) return config;
  const { source } = config.contract;

  const load: typeof source.load = async (context) => {
    const marks = context.resolvedInputs.flatMap(schemaFilesAt).flatMap(ignoredMarksIn);
    if (marks.length > 0) return refusal(marks);
    const loaded = await source.load(context);
    try {
      if (loaded.ok) readColumns(loaded.value as SqlContract);
      return loaded;
    } catch (error) {
      if (!(error instanceof SnowleaseError)) throw error;
      return refusal([{ sourceId: context.resolvedInputs.join(', '), message: error.message }]);
    }
  };
  return { ...config, contract: { ...config.contract, source: { ...source, load } } };
}

function refusal(problems: { sourceId: string; message: string }[]) {
  const diagnostics = problems.map((problem) => ({ code: 'SNOWLEASE.INVALID_OPTION', ...problem }));
  return notOk({ summary: 'The schema does not suit Snowflake IDs', diagnostics });
}

/** `prisma7Schema()` also takes a folder. */
function schemaFilesAt(path: string): string[] {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) return [];
  const names = found.isDirectory() ? readdirSync(path, { recursive: true, encoding: 'utf8' }) : [''];
  return names.map((name) => join(path, name)).filter((file) => file.endsWith('.prisma'));
}

function ignoredMarksIn(file: string) {
  return markedLines(readFileSync(file, 'utf8')).map((line) => ({
    sourceId: file,
    message:
      `Line ${line} has Prisma 7's mark /// @snowflake, which Prisma 8 would ignore. In a Prisma 8 schema, remove ` +
      'the mark, and give a key the type snowlease.Id and any other ID the type snowlease.Ref.',
  }));
}
