// Generates a Prisma client with no download, using the `prisma` of the package that it is run in.
//
//   node prisma-generate.mjs <schema>                    the client that the schema describes
//   node prisma-generate.mjs <schema> postgresql mysql   one for each provider, in generated/<provider>
//   node prisma-generate.mjs <schema> sqlite-strings     the same, with this checkout's snowlease-prisma
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const [schema, ...variants] = process.argv.slice(2);
if (!schema) throw new Error('Usage: prisma-generate.mjs <schema> [provider ...]');

const require = createRequire(resolve('package.json'));
const cli = require.resolve('prisma/build/index.js');
const isPrisma6 = require('prisma/package.json').version.startsWith('6.');
const generator = fileURLToPath(new URL('../packages/prisma/dist/generator/main.js', import.meta.url));
// Generating does not use the schema engine, but the CLI downloads one unless this names a file that exists.
const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' };

for (const file of variants.length > 0 ? variants.map(copyFor) : [schema]) {
  execFileSync(process.execPath, [cli, 'generate', '--no-hints', '--schema', file], { env });
}

/** A schema names one provider, so each variant gets a copy. */
function copyFor(variant) {
  const [provider, strings] = variant.split('-');
  const folder = join(dirname(schema), 'generated');
  const copy = join(folder, `${variant}-${basename(schema)}`);
  // Prisma 6 insists on a URL, and downloads its Rust engine unless it is told to do without.
  const [url, engine] = isPrisma6 ? ['\n  url = env("DATABASE_URL")', '\n  engineType = "client"'] : ['', ''];
  const text = readFileSync(schema, 'utf8')
    .replace(/(datasource\s+\w+\s*\{[^}]*?provider\s*=\s*)"\w+"/, `$1"${provider}"${url}`)
    .replace(/(\boutput\s*=\s*)"[^"]*"/, `$1"./${variant}"${engine}`)
    // Only PostgreSQL has lists of scalars.
    .replace(/^.* BigInt\[\].*\n/gm, (field) => (provider === 'postgresql' ? field : ''));
  const block = `\ngenerator ids {\n  provider = ${JSON.stringify(`node "${generator}"`)}\n}\n`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(copy, text + (strings ? block : ''));
  return copy;
}
