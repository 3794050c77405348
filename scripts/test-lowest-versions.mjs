// Runs the conformance suite with the lowest supported version of each ORM and driver, and of each further major
// version in the adapters' peer ranges. The workspace itself has the latest of one major version.
//
//   npm run test:lowest -- [arguments for vitest]
//
// It installs those versions in a copy of the checkout, so that the adapters, the tests and Prisma's generator all
// load them as they would in an application.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSqlite } from '../tools/servers/dist/index.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
/** As the manual states them. The ORM loads these, so they are no peers of ours. */
const DRIVERS = { pg: '8.7.1', mysql2: '3.0.1', 'better-sqlite3': '12.0.0' };
/** MariaDB gets what MySQL gets, and PGlite what PostgreSQL gets. */
const SERVERS = process.env.SNOWLEASE_TEST_ONLY ?? 'postgres,mysql,sqlite';
/** What these versions cannot do, with or without an adapter. */
const EXCEPT = [
  // Prisma's mariadb 3.4.5 keeps a process alive, whatever its settings.
  'forgets to close.*prisma',
  // postgres.js 3.4.0 cannot send an array on a reserved connection, which is all that Kysely uses.
  'kysely-postgres-js.* arrays ',
];

const manifestOf = (...folder) => JSON.parse(readFileSync(join(...folder, 'package.json'), 'utf8'));
const conformanceOf = (...orms) => orms.map((orm) => `test/conformance/orms/${orm}.test.ts`);

/** The lower bounds in a range such as `^0.3.20 || ^1.0.0`. */
const lowestOf = (adapter, orm) =>
  manifestOf(ROOT, 'packages', adapter).peerDependencies[orm].match(/\d+\.\d+\.\d+(?:-rc\.\d+)?/g);

const [knex] = lowestOf('knex', 'knex');
const [prisma6, prisma7] = lowestOf('prisma', '@prisma/client');
const [typeorm03, typeorm1] = lowestOf('typeorm', 'typeorm');
const [drizzle0, drizzle1] = lowestOf('drizzle', 'drizzle-orm');
const [kysely28, kysely29] = lowestOf('kysely', 'kysely');
const [postgres3, postgres4] = lowestOf('drizzle', 'postgres');
const PRISMA = ['client', 'adapter-pg', 'adapter-mariadb', 'adapter-better-sqlite3', 'driver-adapter-utils'];
const prismaAt = (version) =>
  Object.fromEntries(['prisma', ...PRISMA.map((name) => `@prisma/${name}`)].map((name) => [name, version]));

// One project holds one version of each, so there are two, and they run side by side.
const results = await Promise.allSettled([
  testWith(
    {
      ...DRIVERS,
      postgres: postgres3,
      typeorm: typeorm03,
      ...prismaAt(prisma6),
      knex,
      'drizzle-orm': drizzle0,
      kysely: kysely28,
    },
    conformanceOf('typeorm', 'prisma', 'knex', 'drizzle', 'kysely'),
  ),
  testWith(
    {
      postgres: postgres4,
      typeorm: typeorm1,
      ...prismaAt(prisma7),
      'drizzle-orm': drizzle1,
      'drizzle-kit': drizzle1,
      kysely: kysely29,
    },
    // Drizzle 1.0 and Kysely 0.29 run nowhere else, so they also get their adapters' own tests.
    [...conformanceOf('typeorm', 'prisma', 'drizzle', 'kysely'), 'test/drizzle', 'test/kysely'],
  ),
]);
for (const { reason } of results.filter(({ status }) => status === 'rejected')) {
  console.error(reason);
  process.exitCode = 1;
}

async function testWith(versions, tests) {
  const copy = mkdtempSync(join(tmpdir(), 'snowlease-lowest-'));
  const run = async (folder, program, ...args) => {
    const env = { ...process.env, SNOWLEASE_TEST_ONLY: SERVERS };
    const [code] = await once(
      spawn(program, args, { cwd: join(copy, folder), env, stdio: 'inherit' }),
      'exit',
    );
    if (code !== 0) throw new Error(`${basename(program)} failed with ${JSON.stringify(versions)}.`);
  };
  try {
    const skipped = ['.git', 'node_modules', 'generated', 'examples'];
    cpSync(ROOT, copy, { recursive: true, filter: (path) => !skipped.includes(basename(path)) });
    override(copy, versions);
    const install = ['install', '--no-frozen-lockfile', '--prefer-offline', '--loglevel=error'];
    await run('.', 'npm', 'run', '-s', 'pnpm', '--', ...install);
    for (const [name, wanted] of Object.entries(versions)) {
      const { version } = manifestOf(copy, 'test', 'node_modules', name);
      if (version !== wanted) throw new Error(`${name} ${version} was installed in place of ${wanted}.`);
    }
    await run('test', 'npm', 'run', '-s', 'generate:conformance');

    // Compiling SQLite takes longer than its tests, so each version's build is kept.
    const sqlite = versions['better-sqlite3'];
    const built = sqlite
      ? join(ROOT, `node_modules/.cache/better-sqlite3-${sqlite}-${process.versions.modules}.node`)
      : buildSqlite();
    const binary = join(copy, 'test/node_modules/better-sqlite3/build/Release/better_sqlite3.node');
    if (!existsSync(built)) {
      await run(
        'tools/servers',
        process.execPath,
        '-e',
        "import('./dist/index.js').then((it) => it.buildSqlite())",
      );
      cpSync(binary, built);
    }
    cpSync(built, binary);

    console.log('Testing with', versions);
    const options = [
      '--maxWorkers=2',
      `--testNamePattern=^(?!.*(${EXCEPT.join('|')}))`,
      ...process.argv.slice(2),
    ];
    await run('.', join(copy, 'node_modules/.bin/vitest'), 'run', ...tests, ...options);
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

function override(copy, versions) {
  const installed = (name) => manifestOf(ROOT, 'test/node_modules', name).version;
  const ranges = {
    // Prisma 6 asks for an older one than the manual does.
    'better-sqlite3': installed('better-sqlite3'),
    ...versions,
    // The lowest that Prisma's adapter allows.
    '@prisma/adapter-pg>pg': '8.16.3',
  };
  // The command line brings its own drivers, and the tests' own connections are not under test.
  for (const owner of ['@snowlease/cli', '@snowlease/test-servers', '@snowlease/tools'])
    for (const driver of ['pg', 'mysql2']) ranges[`${owner}>${driver}`] = installed(driver);

  const lines = Object.entries(ranges).map(([name, range]) => `  '${name}': '${range}'\n`);
  const file = join(copy, 'pnpm-workspace.yaml');
  writeFileSync(file, readFileSync(file, 'utf8').replace('overrides:\n', `$&${lines.join('')}`));
}
