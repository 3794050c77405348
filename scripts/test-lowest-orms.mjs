// Runs tests with the lowest version of each ORM that the adapters' peer ranges allow.
//
//   npm run test:lowest -- [arguments for vitest]
//
// It installs those versions in a copy of the checkout, so that the adapters, the tests and Prisma's generator all
// load them as they would in an application.
import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const DEFAULT_TESTS = ['test/conformance/conformance.test.ts'];

const manifestOf = (...folder) => JSON.parse(readFileSync(join(...folder, 'package.json'), 'utf8'));

/** The lower bounds in a range such as `^0.3.20 || ^1.0.0`. */
const lowestOf = (adapter, orm) =>
  manifestOf(ROOT, 'packages', adapter).peerDependencies[orm].match(/\d+\.\d+\.\d+/g);

const [knex] = lowestOf('knex', 'knex');
const [prisma] = lowestOf('prisma', '@prisma/client');
const [typeorm03, typeorm] = lowestOf('typeorm', 'typeorm');
const versions = {
  knex,
  typeorm,
  'typeorm-0.3': typeorm03,
  prisma,
  '@prisma/client': prisma,
  '@prisma/adapter-pg': prisma,
  '@prisma/adapter-mariadb': prisma,
  '@prisma/driver-adapter-utils': prisma,
};

const copy = mkdtempSync(join(tmpdir(), 'snowlease-lowest-'));
try {
  const skipped = ['.git', 'node_modules', 'generated'];
  cpSync(ROOT, copy, { recursive: true, filter: (path) => !skipped.includes(basename(path)) });
  install();
  const tests = process.argv.length > 2 ? process.argv.slice(2) : DEFAULT_TESTS;
  const vitest = join(copy, 'node_modules', '.bin', 'vitest');
  process.exitCode = spawnSync(vitest, ['run', ...tests], { cwd: copy, stdio: 'inherit' }).status ?? 1;
} finally {
  rmSync(copy, { recursive: true, force: true });
}

function install() {
  const overrides = { ...versions, 'typeorm-0.3': `npm:typeorm@${typeorm03}` };
  appendFileSync(join(copy, 'pnpm-workspace.yaml'), `\noverrides: ${JSON.stringify(overrides)}\n`);
  const pnpm = (...args) =>
    execFileSync('npm', ['run', '-s', 'pnpm', '--', ...args], { cwd: copy, stdio: 'inherit' });
  pnpm('install', '--no-frozen-lockfile', '--prefer-offline', '--loglevel=error');
  pnpm('--filter', '@snowlease/test', 'run', 'build');

  for (const [name, wanted] of Object.entries(versions)) {
    const { version } = manifestOf(copy, 'test', 'node_modules', name);
    if (version !== wanted) throw new Error(`${name} ${version} was installed in place of ${wanted}.`);
  }
  console.log('Testing with', versions);
}
