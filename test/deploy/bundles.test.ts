import { cpSync, writeFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { join } from 'node:path';
import { decodeId } from '@snowlease/core';
import { build, type BuildOptions } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { createTables } from '../conformance/tables.ts';
import { databaseForTest, realServers, sqlite, type AnyServer } from '../support/databases.ts';
import { emptyFolder } from '../support/folders.ts';
import { libsqlEndpoint, neonEndpoint, planetScaleEndpoint } from './endpoints.ts';
import { bundle, installed, requireFrom, runBundle, type RuntimeName } from './runtimes.ts';

/** Knex names every driver that it knows, and pg an optional native part. */
const UNUSED = ['better-sqlite3', 'mysql', 'oracledb', 'sqlite3', 'tedious', 'pg-native', 'mariadb/callback'];
const FOR_SERVERS: BuildOptions = {
  platform: 'node',
  banner: requireFrom('import.meta.url'),
  // Deno insists on the prefix.
  alias: Object.fromEntries(
    builtinModules.filter((name) => /^[a-z_]+$/.test(name)).map((name) => [name, `node:${name}`]),
  ),
};

/** Runs a bundle in an empty folder, and checks that each ID that it prints is stored, under a lease. */
async function expectLeasedRows(runtime: RuntimeName, script: string, servers: AnyServer[]) {
  const urls: Record<string, string> = {};
  const databases = await Promise.all(servers.map((server) => databaseForTest(server)));
  for (const { url, dialect, sql } of databases) {
    await sql(...createTables(dialect));
    urls[dialect] = url;
    if (dialect === 'postgres') urls.neon = (await neonEndpoint(url)).url;
    if (dialect === 'mysql') urls.planetscale = (await planetScaleEndpoint(url)).url;
    if (dialect === 'sqlite') urls.libsql = (await libsqlEndpoint(url)).url;
  }
  const file = join(emptyFolder(), 'app.mjs');
  writeFileSync(file, script);
  const printed = await runBundle(runtime, file, urls);

  const stored: Record<string, string> = {};
  for (const { sql, workerTable } of databases) {
    for (const { id, email } of await sql('SELECT id, email FROM customers')) {
      const leases = await sql(`SELECT 1 FROM ${workerTable} WHERE node = ${decodeId(id!).node}`);
      stored[email!] = leases.length === 1 ? id! : 'not leased';
    }
  }
  expect(printed).toEqual(stored);
  return Object.keys(stored);
}

const servers = [...realServers.filter(({ name }) => name !== 'mariadb'), ...sqlite];

describe('one minified file with no node_modules', () => {
  let script: Promise<string> | undefined;

  test.each(installed('node', 'bun', 'deno'))(
    'inserts through every adapter and driver on %s',
    async (runtime) => {
      script ??= bundle('every-adapter.ts', { ...FOR_SERVERS, external: UNUSED });
      const counts = { postgres: 11, mysql: 7, sqlite: 1 };
      const expected = servers.reduce((sum, { dialect }) => sum + counts[dialect], 0);
      expect(await expectLeasedRows(runtime, await script, servers)).toHaveLength(expected);
    },
  );

  test.each(['drizzle', 'kysely'])(
    'can be made of the %s adapter where postgres.js is not installed',
    async (name) => {
      const folder = emptyFolder();
      cpSync(new URL(`../../packages/${name}/dist`, import.meta.url), folder, { recursive: true });
      const { errors, warnings } = await build({
        entryPoints: { esm: join(folder, 'index.js'), cjs: join(folder, 'cjs/index.js') },
        external: ['@snowlease/*', 'drizzle-orm', 'kysely'],
        bundle: true,
        outdir: join(folder, 'out'),
      });
      expect([...errors, ...warnings]).toEqual([]);
    },
  );
});

describe.each(sqlite)("a runtime's own clients", () => {
  const hasNodeSqlite = process.getBuiltinModule('node:sqlite' as string) !== undefined;

  test.each(installed('bun', 'deno', ...(hasNodeSqlite ? ['node' as const] : [])))(
    'lease on %s',
    async (runtime) => {
      const define = { IS_BUN: String(runtime === 'bun') };
      const script = await bundle('built-in.js', { ...FOR_SERVERS, define, external: ['bun', 'bun:*'] });
      const expected = runtime === 'bun' ? 1 + servers.length : 1;
      expect(await expectLeasedRows(runtime, script, servers)).toHaveLength(expected);
    },
  );
});
