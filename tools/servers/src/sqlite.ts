import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import type { Row } from './sql.js';

/**
 * The path of better-sqlite3's native part, which is downloaded or compiled at the first call. Installing the workspace
 * leaves that out, since only tests need it.
 */
export function buildSqlite(): string {
  const folder = dirname(createRequire(import.meta.url).resolve('better-sqlite3/package.json'));
  const binary = join(folder, 'build/Release/better_sqlite3.node');
  // Without optimisation it compiles several times as fast.
  const env = { ...process.env, CFLAGS: '-O0', CXXFLAGS: '-O0' };
  if (!existsSync(binary)) execFileSync('npm', ['run', 'install'], { cwd: folder, env, stdio: 'pipe' });
  return binary;
}

/** A `file:` URL in a folder of its own. */
export function scratchSqlite() {
  const folder = mkdtempSync(join(tmpdir(), 'snowlease-sqlite-'));
  return {
    name: 'main',
    url: `file:${join(folder, 'test.db')}`,
    drop: () => rm(folder, { recursive: true }),
  };
}

export function openSqlite(url: string): Database.Database {
  return new Database(url.slice('file:'.length));
}

/** As on the servers, a column that is declared BIGINT gives strings. */
export function connectToSqlite(url: string) {
  const database = openSqlite(url).defaultSafeIntegers(true);
  function query(sql: string): Row[] {
    const statement = database.prepare<[], Row>(sql);
    if (!statement.reader) return statement.run() && [];
    const wide = statement
      .columns()
      .flatMap(({ name, type }) => (/^(?:bigint)?$/i.test(type ?? '') ? name : []));
    const plain = (name: string, value: unknown) =>
      typeof value !== 'bigint' ? value : wide.includes(name) ? String(value) : Number(value);
    return statement
      .all()
      .map((row) =>
        Object.fromEntries(Object.entries(row).map(([name, value]) => [name, plain(name, value)])),
      );
  }
  return { query: async (sql: string) => query(sql), end: async () => void database.close() };
}
