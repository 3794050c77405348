// Usage: online.ts [rows]
// Widens a PostgreSQL table and its child under four writers, on three copies: by the plain rewrite, online, and online
// with psql killed midway. It fails for a lost or changed row, or a write that waits over a twentieth of the rewrite's.
import { equal, ok } from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { runSql, startBinary, withDatabase } from '@snowlease/test-servers';
import { exitOnSignalOrAfter, fail, load, machine, SERVER_PROGRAMS } from '../faults/command.ts';
import { createOrders, Writers } from './busy-orders.ts';
import { killScriptWhen, runScript, snowlease } from './programs.ts';

const FULL_SIZE = 20_000_000;
const PAUSE_MS = 40;
const rows = Number(process.argv[2] ?? FULL_SIZE);
if (!Number.isInteger(rows) || rows < 100_000) fail('The number of rows must be 100000 or more.');

/** The full size is over the default limit. */
const ONLINE = rows < FULL_SIZE ? ['--max-rewrite-mb', '1'] : [];
const WAYS = { rewrite: ['--max-rewrite-mb', '1000000'], online: ONLINE, killed: ONLINE };

function isHalfFilled(output: string): boolean {
  const [, done, pages] = [...output.matchAll(/orders: filled (\d+) of (\d+)/g)].at(-1) ?? [];
  return Number(done) * 2 >= Number(pages);
}

exitOnSignalOrAfter(60);
const settings = ['shared_buffers=1GB', 'maintenance_work_mem=512MB', 'max_wal_size=8GB'];
const server =
  (await startBinary(
    'postgres',
    settings.flatMap((setting) => ['-c', setting]),
  )) ?? fail(`This run needs ${SERVER_PROGRAMS.postgres}.`);
const folder = mkdtempSync(join(tmpdir(), 'snowlease-plan-'));
try {
  await runSql(server.url, 'CREATE DATABASE original');
  await createOrders(withDatabase(server.url, 'original'), rows);
  const [facts] = await runSql(
    server.url,
    "SELECT pg_size_pretty(pg_database_size('original')) AS size, current_setting('server_version') AS version",
  );
  console.log(
    `${rows} orders in ${String(facts!.size)}, with durable commits. PostgreSQL ${String(facts!.version)}, ${machine()}.`,
  );

  const longest: number[] = [];
  for (const [way, options] of Object.entries(WAYS)) {
    await runSql(server.url, `CREATE DATABASE ${way} TEMPLATE original`, 'CHECKPOINT');
    const database = { url: withDatabase(server.url, way) };
    const { tooLarge } = await snowlease(database, 'plan', '--all', '--out', folder, ...options);
    equal(tooLarge.includes('orders'), way !== 'rewrite');
    const sql = readFileSync(join(folder, '1-widen.sql'), 'utf8');

    const writers = new Writers(database.url, rows, PAUSE_MS);
    await sleep(1000);
    const start = performance.now();
    if (way === 'killed') console.log(`Killed after: ${await killScriptWhen(database, sql, isHalfFilled)}`);
    await runScript(database, sql);
    const seconds = (performance.now() - start) / 1000;
    await sleep(1000);
    await writers.stop();
    longest.push(writers.longestMs);
    console.log(
      `${way}: ${seconds.toFixed(1)} s, ${writers.writes} writes, ${writers.failures.length} failed, ` +
        `the longest ${writers.longestMs.toFixed(0)} ms, or 1/${(longest[0]! / writers.longestMs).toFixed(0)} of the rewrite's (load ${load()})`,
    );

    await writers.verify();
    const [state] = await runSql(
      database.url,
      `SELECT (SELECT string_agg(DISTINCT data_type, ',') FROM information_schema.columns
               WHERE table_schema = 'public' AND column_name LIKE '%id%') AS types,
         (SELECT count(*) FROM pg_constraint WHERE connamespace = 'public'::regnamespace AND contype IN ('p', 'f') AND convalidated) AS keys`,
    );
    equal(`${String(state!.types)} ${String(state!.keys)}`, 'bigint 3');
    console.log('  Every row is as its writers left it.');
    await runSql(server.url, `DROP DATABASE ${way} WITH (FORCE)`);
  }
  const [rewrite, ...others] = longest;
  ok(
    rows < FULL_SIZE || Math.max(...others) <= rewrite! / 20,
    "A write waited over a twentieth of the rewrite's.",
  );
  console.log('Passed.');
} finally {
  await server.stop();
  rmSync(folder, { recursive: true });
}
