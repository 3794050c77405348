// Generates a Prisma client with no download, using the `prisma` of the package that it is run in.
//
//   node prisma-generate.mjs <schema>                    the client that the schema describes
//   node prisma-generate.mjs <schema> postgresql mysql   one for each provider, in generated/<provider>
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';

const [schema, ...providers] = process.argv.slice(2);
if (!schema) throw new Error('Usage: prisma-generate.mjs <schema> [provider ...]');

const cli = createRequire(resolve('package.json')).resolve('prisma/build/index.js');
// Generating does not use the schema engine, but the CLI downloads one unless this names a file that exists.
const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' };

for (const file of providers.length > 0 ? providers.map(copyFor) : [schema]) {
  execFileSync(process.execPath, [cli, 'generate', '--no-hints', '--schema', file], { env });
}

/** A schema names one provider, so each provider gets a copy. */
function copyFor(provider) {
  const folder = join(dirname(schema), 'generated');
  const copy = join(folder, `${provider}-${basename(schema)}`);
  const text = readFileSync(schema, 'utf8')
    .replace(/(datasource\s+\w+\s*\{[^}]*?provider\s*=\s*)"\w+"/, `$1"${provider}"`)
    .replace(/(\boutput\s*=\s*)"[^"]*"/, `$1"./${provider}"`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(copy, text);
  return copy;
}
