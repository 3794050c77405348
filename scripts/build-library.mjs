// Compiles the package that it is run in: ES modules into dist, and CommonJS into dist/cjs.
//
// Node loads the first for `import` and `require` alike. The second is for loaders with a `require` of their own, as Jest has.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

// The output of a source file that has been deleted would otherwise be packed.
rmSync('dist', { recursive: true, force: true });
run('tsc');
run(
  'tsc --outDir dist/cjs --module commonjs --moduleResolution bundler --verbatimModuleSyntax false --noCheck',
);
writeFileSync('dist/cjs/package.json', '{ "type": "commonjs" }\n');

// Node takes over half a millisecond to load a file, and core has 200. So a package with a `node` export gives Node the
// same modules joined into a few files. Bundlers ask for `module`, and get the single ones, of which they can drop more.
const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const joined = Object.values(exports).flatMap((entry) => (entry.import?.node ? entry.import.default : []));
if (joined.length > 0) {
  const options = '--bundle --splitting --format=esm --platform=node --packages=external --log-level=warning';
  run(`esbuild ${joined.join(' ')} ${options} --outbase=dist --outdir=dist/node`);
}

// tsc puts the `require` for an `import()` in a callback. A bundler then does not see the `try` around it, and fails
// where the optional package is not installed.
const optional = 'dist/cjs/postgres-js.js';
if (existsSync(optional)) {
  const text = readFileSync(optional, 'utf8');
  const callback = /Promise\.resolve\(\)\.then\(\(\) => (.*)\);/;
  if (!callback.test(text)) throw new Error(`tsc no longer writes the import in ${optional} as expected.`);
  writeFileSync(optional, text.replace(callback, '$1;'));
}
