import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { GeneratorOptions } from '@prisma/generator-helper';
import { SnowleaseError } from '@snowlease/core';

/** What one of Prisma's own generators has written. */
export interface GeneratedClient {
  readonly folder: string;
  /** The files that hold its types or build its class, by their paths in the folder. */
  readonly sources: RegExp;
  /** The one of them that must build the class. */
  readonly main: RegExp;
  /** Edits a file that builds the class. It must give the text unchanged if it does not recognise it. */
  wrapClass(text: string): string;
}

export const RUNTIME = '@snowlease/prisma/runtime';

const PROVIDERS: Partial<Record<string, Omit<GeneratedClient, 'folder'>>> = {
  'prisma-client': {
    sources: /^(?:commonInputTypes|models\/.+|internal\/(?:class|prismaNamespace))\.[cm]?ts$/,
    main: /^internal\/class\./,
    wrapClass: (text) =>
      text.replace(
        /^(import \* as runtime .*\n)([^]*\breturn )(runtime\.getPrismaClient\(config\))/m,
        `$1import { withStringIds } from "${RUNTIME}"\n$2withStringIds($3)`,
      ),
  },
  'prisma-client-js': {
    sources: /^(?:index\.d\.ts|(?:index|edge|wasm|react-native)\.js)$/,
    main: /^index\.js$/,
    wrapClass: (text) =>
      text.replace(
        /^(const PrismaClient = )(getPrismaClient\(config\))$/m,
        `$1require('${RUNTIME}').withStringIds($2)`,
      ),
  },
};

/** The clients in the schema. Generators run in the order of their blocks, so ours must come after each of them. */
export function clientsOf({ generator, otherGenerators, datamodel }: GeneratorOptions): GeneratedClient[] {
  const order = [...datamodel.matchAll(/^\s*generator\s+([^\s{]+)/gm)].map(([, name]) => name);
  const clients = otherGenerators.flatMap(({ name, provider, output, isCustomOutput }) => {
    const kind = PROVIDERS[provider.value ?? ''];
    if (!kind) return [];
    if (order.indexOf(name) > order.indexOf(generator.name)) {
      const message = `Move the block "generator ${generator.name}" below "generator ${name}", which would undo its work.`;
      throw new SnowleaseError('INVALID_OPTION', message);
    }
    // The default output is reported as @prisma/client, which only passes on what is in .prisma/client.
    const folder = isCustomOutput
      ? output!.value!
      : join(realpathSync(output!.value!), '../../.prisma/client');
    return { ...kind, folder };
  });
  if (clients.length > 0) return clients;
  throw new SnowleaseError(
    'INVALID_OPTION',
    'snowlease-prisma edits the client of a "prisma-client" or "prisma-client-js" generator, and none ran. ' +
      'Put one above it in the schema, and run both.',
  );
}
