// Runs the conformance suite with the lowest version in each part of the adapters' peer ranges. The workspace itself
// has the latest of one part.
//
//   npm run test:lowest -- [arguments for vitest]
//
// It installs those versions in a copy of the checkout, so that the adapters, the tests and Prisma's generator all
// load them as they would in an application.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSqlite } from '../tools/servers/dist/index.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SUITE = 'test/conformance/orms/';

const manifestOf = (...folder) => JSON.parse(readFileSync(join(...folder, 'package.json'), 'utf8'));

/** The lower bounds in a range such as `^0.3.20 || ^1.0.0`. */
const lowestOf = (adapter, orm) =>
  manifestOf(ROOT, 'packages', adapter).peerDependencies[orm].match(/\d+\.\d+\.\d+(?:-rc\.\d+)?/g);

const [knex] = lowestOf('knex', 'knex');
const [prisma6, prisma7] = lowestOf('prisma', '@prisma/client');
const [typeorm03, typeorm] = lowestOf('typeorm', 'typeorm');
const [drizzle0, drizzle1] = lowestOf('drizzle', 'drizzle-orm');
const [kysely28, kysely29] = lowestOf('kysely', 'kysely');
const [postgres3] = lowestOf('drizzle', 'postgres');
const PRISMA = ['client', 'adapter-pg', 'adapter-mariadb', 'adapter-better-sqlite3', 'driver-adapter-utils'];
const prismaAt = (version) =>
  Object.fromEntries(['prisma', ...PRISMA.map((name) => `@prisma/${name}`)].map((name) => [name, version]));

// One project cannot hold two versions of Prisma, so there are two, and they run side by side.
const results = await Promise.allSettled([
  testWith(
    {
      knex,
      typeorm,
      'typeorm-0.3': typeorm03,
      ...prismaAt(prisma7),
      'drizzle-orm': drizzle0,
      kysely: kysely28,
      postgres: postgres3,
    },
    [SUITE],
  ),
  // Drizzle 1.0 and Kysely 0.29 run nowhere else, so they also get their adapters' own tests.
  testWith({ ...prismaAt(prisma6), 'drizzle-orm': drizzle1, 'drizzle-kit': drizzle1, kysely: kysely29 }, [
    ...['prisma', 'drizzle', 'kysely'].map((name) => SUITE + name),
    'test/drizzle',
    'test/kysely',
  ]),
]);
for (const { reason } of results.filter(({ status }) => status === 'rejected')) {
  console.error(reason);
  process.exitCode = 1;
}

async function testWith(versions, tests) {
  const copy = mkdtempSync(join(tmpdir(), 'snowlease-lowest-'));
  const run = async (program, ...args) => {
    const [code] = await once(spawn(program, args, { cwd: copy, stdio: 'inherit' }), 'exit');
    if (code !== 0) throw new Error(`${basename(program)} failed with ${JSON.stringify(versions)}.`);
  };
  try {
    const skipped = ['.git', 'node_modules', 'generated'];
    cpSync(ROOT, copy, { recursive: true, filter: (path) => !skipped.includes(basename(path)) });
    override(copy, versions);
    await run(
      'npm',
      'run',
      '-s',
      'pnpm',
      '--',
      'install',
      '--no-frozen-lockfile',
      '--prefer-offline',
      '--loglevel=error',
    );
    await run('npm', 'run', '-s', 'pnpm', '--', '--filter', '@snowlease/test', 'run', 'generate:conformance');
    cpSync(buildSqlite(), join(copy, 'test/node_modules/better-sqlite3/build/Release/better_sqlite3.node'));

    for (const [name, wanted] of Object.entries(versions)) {
      const { version } = manifestOf(copy, 'test', 'node_modules', name);
      if (version !== wanted) throw new Error(`${name} ${version} was installed in place of ${wanted}.`);
    }
    console.log('Testing with', versions);
    await run(join(copy, 'node_modules/.bin/vitest'), 'run', ...tests, ...process.argv.slice(2));
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

function override(copy, versions) {
  const ranges = {
    ...versions,
    ...(versions['typeorm-0.3'] && { 'typeorm-0.3': `npm:typeorm@${typeorm03}` }),
    // Older adapters of Prisma pin a mariadb that cannot connect with `minimumIdle: 0`, which the fixture needs.
    mariadb: manifestOf(ROOT, 'test/node_modules/mariadb').version,
    // Prisma 6 asks for an older one, which would have to be compiled too.
    'better-sqlite3': manifestOf(ROOT, 'test/node_modules/better-sqlite3').version,
  };
  const lines = Object.entries(ranges).map(([name, range]) => `  '${name}': '${range}'\n`);
  const file = join(copy, 'pnpm-workspace.yaml');
  writeFileSync(file, readFileSync(file, 'utf8').replace('overrides:\n', `$&${lines.join('')}`));
}
