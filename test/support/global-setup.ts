import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import {
  buildSqlite,
  emptyPgliteData,
  findGalera,
  findServer,
  runSql,
  startPgBouncer,
  startServer,
  urlVariable,
  type Server,
} from '@snowlease/test-servers';
import type { TestProject } from 'vitest/node';
import { findFaketime } from '../../tools/faults/faketime.ts';
import { bundleCommandLine } from './bundle-command-line.ts';

const KINDS = ['postgres', 'mysql', 'mariadb'] as const;
const EVERYTHING = [...KINDS, 'pglite', 'sqlite', 'pgbouncer'];

/** No test crashes a shared server, so they need not wait for the disk. A test that does starts its own. */
const WITHOUT_DURABILITY = {
  postgres: ['--fsync=off', '--full_page_writes=off'],
  mysql: ['--innodb-flush-log-at-trx-commit=2', '--innodb-doublewrite=OFF', '--innodb-flush-method=nosync'],
  mariadb: ['--innodb-flush-log-at-trx-commit=2', '--innodb-doublewrite=OFF', '--debug-no-sync'],
};

declare module 'vitest' {
  export interface ProvidedContext {
    /** By name, for each server in this run. PGlite's is empty: it starts once per database. SQLite's is the path of its driver's native part. */
    serverUrls: Record<string, string>;
    /** The path of the `snowlease` command. */
    commandLine: string;
    /** The path of the files from which each PGlite starts. */
    pgliteData: string;
  }
}

export default async function setup(project: TestProject) {
  const wanted =
    process.env.SNOWLEASE_TEST_ONLY?.split(',').map((name) => name.trim().toLowerCase()) ?? EVERYTHING;
  const required = process.env.SNOWLEASE_TEST_REQUIRE;
  const unknown = wanted.find((name) => !EVERYTHING.includes(name));
  if (unknown !== undefined)
    throw new Error(`SNOWLEASE_TEST_ONLY takes ${EVERYTHING.join(', ')}; not "${unknown}".`);
  checkRequirement(required);

  // Under npm, Ctrl-C arrives twice. The second would end this process with MySQL still running.
  process.on('SIGINT', () => process.exit(130));
  const started = new Map<string, Server>();
  const folder = mkdtempSync(join(tmpdir(), 'snowlease-set-up-'));
  const stopAll = async () => {
    await Promise.all([...started.values()].map((server) => server.stop()));
    rmSync(folder, { recursive: true });
  };
  const start = async (name: string, starter: () => Promise<Server | undefined>) => {
    const server = wanted.includes(name) ? await starter() : undefined;
    if (server) started.set(name, server);
  };
  try {
    // Every start must end before a failure is reported, or its server would be left running.
    const starts = KINDS.map((kind) => start(kind, () => startServer(kind, WITHOUT_DURABILITY[kind])));
    const pgliteData = join(folder, 'pglite.tar');
    if (wanted.includes('pglite')) starts.push(savePgliteData(pgliteData));
    await Promise.allSettled(starts);
    await Promise.all(starts);
    const postgres = started.get('postgres');
    if (postgres) await start('pgbouncer', () => startPgBouncer(postgres.url));

    const urls = Object.fromEntries([...started].map(([name, { url }]) => [name, url]));
    if (wanted.includes('pglite')) urls.pglite = '';
    if (wanted.includes('sqlite')) urls.sqlite = buildSqlite();
    const leftOut = EVERYTHING.filter((name) => !(name in urls));
    const summary = await summarize(started, leftOut);
    if (required && leftOut.length > 0) throw new Error(`Every server is required.\n${summary}`);
    if (required === 'testcontainers' && KINDS.some((kind) => started.get(kind)?.origin !== required)) {
      throw new Error(`Testcontainers is required, but no Docker engine answered.\n${summary}`);
    }

    project.provide('serverUrls', urls);
    project.provide('pgliteData', pgliteData);
    project.provide('commandLine', await bundleCommandLine(folder));
    return async () => {
      await stopAll();
      console.log(summary);
    };
  } catch (error) {
    await stopAll();
    throw error;
  }
}

async function savePgliteData(file: string): Promise<void> {
  // As in the test files: optimising its WebAssembly takes longer than running it.
  setFlagsFromString('--liftoff-only');
  writeFileSync(file, Buffer.from(await (await emptyPgliteData()).arrayBuffer()));
}

/** Tests that start a server of their own skip themselves where its program is missing, so `all` asks for each. */
function checkRequirement(required: string | undefined): void {
  if (!required || required === 'testcontainers') return;
  if (required !== 'all')
    throw new Error(`SNOWLEASE_TEST_REQUIRE takes all or testcontainers; not "${required}".`);
  const programs = {
    ...Object.fromEntries(KINDS.map((kind) => [`the ${kind} server`, findServer(kind)])),
    'Galera with rsync': findGalera(),
    faketime: findFaketime(),
  };
  const missing = Object.entries(programs).flatMap(([name, path]) => (path ? [] : name));
  if (missing.length > 0) throw new Error(`Everything is required. Install ${missing.join(', ')}.`);
}

async function summarize(started: Map<string, Server>, leftOut: string[]): Promise<string> {
  const tested: string[] = [];
  for (const name of EVERYTHING.filter((each) => !leftOut.includes(each))) {
    const server = started.get(name);
    const [row] =
      server && name !== 'pgbouncer' ? await runSql(server.url, 'SELECT version() AS version') : [];
    const version = /\d+\.\d+/.exec(String(row?.version)) ?? [];
    tested.push([name, ...version, `(${server?.origin ?? 'embedded'})`].join(' '));
  }
  const lines = [`Tested on: ${tested.join(', ')}.`];
  if (leftOut.length > 0) {
    lines.push(
      `LEFT OUT, and so not tested: ${leftOut.join(', ')}.`,
      `To include a database, start Docker, install its server, or set ${KINDS.map(urlVariable).join(', ')}.`,
    );
  }
  return lines.join('\n');
}
