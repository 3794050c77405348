// Generates a Prisma client with no download, using the `prisma` of the package that it is run in.
//
//   node prisma-generate.mjs <schema>                    the client that the schema describes
//   node prisma-generate.mjs <schema> postgresql mysql   one for each provider, in generated/<provider>
//   node prisma-generate.mjs <schema> sqlite-strings     the same, with this checkout's snowlease-prisma
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const [schema, ...variants] = process.argv.slice(2);
if (!schema) throw new Error('Usage: prisma-generate.mjs <schema> [provider ...]');

const require = createRequire(resolve('package.json'));
const cli = require.resolve('prisma/build/index.js');
const { version } = require('prisma/package.json');
const isPrisma6 = version.startsWith('6.');
const adapter = fileURLToPath(new URL('../packages/prisma/dist', import.meta.url));
const generator = join(adapter, 'generator/main.js');
// Generating does not use the schema engine, but the CLI downloads one unless this names a file that exists.
const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' };

const generate = (file) =>
  promisify(execFile)(process.execPath, [cli, 'generate', '--no-hints', '--schema', file], { env });

await (variants.length > 0 ? Promise.all(variants.map(generateVariant)) : generate(schema));

/** Generating takes most of a build, so a client is kept until something that it was made from changes. */
async function generateVariant(variant) {
  const copy = copyFor(variant);
  const inputs = createHash('sha256').update(version).update(readFileSync(copy));
  if (variant.endsWith('-strings')) {
    const modules = readdirSync(adapter, { recursive: true }).filter((name) => name.endsWith('.js'));
    for (const name of modules.sort((a, b) => a.localeCompare(b)))
      inputs.update(readFileSync(join(adapter, name)));
  }
  const [stamp, digest] = [join(dirname(copy), variant, 'inputs.sha256'), inputs.digest('hex')];
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  rmSync(stamp, { force: true });
  await generate(copy);
  writeFileSync(stamp, digest);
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
