// Compiles the package that it is run in: ES modules into dist, and CommonJS into dist/cjs.
//
// Node loads the first for `import` and `require` alike. The second is for loaders with a `require` of their own, as Jest has.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

function tsc(options) {
  const { status } = spawnSync(`tsc ${options}`, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

// The output of a source file that has been deleted would otherwise be packed.
rmSync('dist', { recursive: true, force: true });
tsc('');
tsc('--outDir dist/cjs --module commonjs --moduleResolution bundler --verbatimModuleSyntax false --noCheck');
writeFileSync('dist/cjs/package.json', '{ "type": "commonjs" }\n');

// tsc puts the `require` for an `import()` in a callback. A bundler then does not see the `try` around it, and fails
// where the optional package is not installed.
const optional = 'dist/cjs/postgres-js.js';
if (existsSync(optional)) {
  const text = readFileSync(optional, 'utf8');
  writeFileSync(optional, text.replace(/Promise\.resolve\(\)\.then\(\(\) => (.*)\);/, '$1;'));
}
