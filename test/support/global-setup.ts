import {
  buildSqlite,
  findGalera,
  findServer,
  startPgBouncer,
  startServer,
  urlVariable,
  type Server,
} from '@snowlease/test-servers';
import type { TestProject } from 'vitest/node';
import { findFaketime } from '../../tools/faults/faketime.ts';

const KINDS = ['postgres', 'mysql', 'mariadb'] as const;
const EVERYTHING = [...KINDS, 'pglite', 'sqlite', 'pgbouncer'];

declare module 'vitest' {
  export interface ProvidedContext {
    /** By name, for each server in this run. PGlite's is empty: it starts once per database. SQLite's is the path of its driver's native part. */
    serverUrls: Record<string, string>;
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

  const started = new Map<string, Server>();
  const stopAll = () => Promise.all([...started.values()].map((server) => server.stop()));
  const start = async (name: string, starter: () => Promise<Server | undefined>) => {
    const server = wanted.includes(name) ? await starter() : undefined;
    if (server) started.set(name, server);
  };
  try {
    for (const kind of KINDS) await start(kind, () => startServer(kind));
    const postgres = started.get('postgres');
    if (postgres) await start('pgbouncer', () => startPgBouncer(postgres.url));

    const urls = Object.fromEntries([...started].map(([name, { url }]) => [name, url]));
    if (wanted.includes('pglite')) urls.pglite = '';
    if (wanted.includes('sqlite')) urls.sqlite = buildSqlite();
    const leftOut = EVERYTHING.filter((name) => !(name in urls));
    const summary = summarize(started, Object.keys(urls), leftOut);
    if (required && leftOut.length > 0) throw new Error(`Every server is required.\n${summary}`);
    if (required === 'testcontainers' && KINDS.some((kind) => started.get(kind)?.origin !== required)) {
      throw new Error(`Testcontainers is required, but no Docker engine answered.\n${summary}`);
    }

    project.provide('serverUrls', urls);
    return async () => {
      await stopAll();
      console.log(summary);
    };
  } catch (error) {
    await stopAll();
    throw error;
  }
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

function summarize(started: Map<string, Server>, present: string[], leftOut: string[]): string {
  const tested = present.map((name) => `${name} (${started.get(name)?.origin ?? 'embedded'})`);
  const lines = [`Tested on: ${tested.join(', ')}.`];
  if (leftOut.length > 0) {
    lines.push(
      `LEFT OUT, and so not tested: ${leftOut.join(', ')}.`,
      `To include a database, start Docker, install its server, or set ${KINDS.map(urlVariable).join(', ')}.`,
    );
  }
  return lines.join('\n');
}
