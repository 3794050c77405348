import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Definitions } from '../../packages/cli/dist/catalog/mysql-definitions.js';
import { readCatalog } from '../../packages/cli/dist/catalog/read.js';
import { withDatabase } from '../../packages/cli/dist/database/database.js';
import { requireTarget } from '../../packages/cli/dist/database/target.js';
import { readAccess } from '../../packages/cli/dist/doctor/grants.js';
import { SESSIONS } from '../../packages/cli/dist/minting/session.js';
import { mysql as partitioning } from '../../packages/cli/dist/partitions/mysql.js';
import { mintingDatabase } from '../database-minting/minting.ts';
import { pgBouncerUrl, realServers } from '../support/databases.ts';
import { call } from './call.ts';
import { run } from './run.ts';

const postgres = realServers.find(({ dialect }) => dialect === 'postgres');
/** As `startPgBouncer` sets it. */
const POOL_SIZE = 4;

// PgBouncer itself sets the four that are left out, for each client.
const LEFTOVERS = `
  SELECT name FROM pg_settings WHERE source = 'session' AND name NOT IN ('client_encoding', 'DateStyle', 'TimeZone', 'application_name')
  UNION ALL SELECT 'a lock' FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()
  UNION ALL SELECT name FROM pg_prepared_statements
  UNION ALL SELECT relname FROM pg_class WHERE relnamespace = pg_my_temp_schema()`;

test.runIf(postgres && pgBouncerUrl)(
  'every command works through PgBouncer, and leaves nothing on its pooled sessions',
  async () => {
    const database = await mintingDatabase(postgres!);
    await database.sql(
      'CREATE TABLE events (id BIGINT) PARTITION BY RANGE (id)',
      'CREATE TABLE old (id SERIAL PRIMARY KEY)',
    );
    const url = Object.assign(new URL(database.url), { port: new URL(pgBouncerUrl!).port }).href;
    const out = mkdtempSync(join(tmpdir(), 'plan-'));
    onTestFinished(() => rmSync(out, { recursive: true }));
    const clients = await Promise.all(Array.from({ length: POOL_SIZE }, () => database.session(url)));
    const each = (sql: string) => Promise.all(clients.map((client) => client.query(sql)));
    /** Open transactions keep the clients on different sessions, so this sees the whole pool. */
    async function leftovers() {
      await each('BEGIN');
      const found = await each(LEFTOVERS);
      await each('COMMIT');
      return found.flat();
    }
    expect(await leftovers()).toEqual([]);

    for (const [line, ...codes] of [
      ['generate', 0],
      ['install --column orders.id --shard 0 --shards 2', 0],
      ['install --column orders.label', 2],
      ['partitions --table events', 0],
      ['partitions --table events', 0],
      ['partitions --table orders', 2],
      [`plan --column old.id --out ${out}`, 0],
      // The server may lack durability, which doctor reports.
      ['doctor --all', 0, 1],
      ['workers', 0],
      ['decode 319807291392151557', 0],
      ['range 2026-03 2026-04', 0],
      ['uninstall', 0],
    ] as [string, ...number[]][]) {
      const { code, stderr } = await (line === 'generate' ? run : call)([...line.split(' '), '--url', url]);
      expect({ line, stderr, code, left: await leftovers() }).toEqual({
        line,
        stderr,
        code: expect.toBeOneOf(codes),
        left: [],
      });
    }
    await clients[0]!.query('SET lock_timeout = 7');
    expect(await leftovers()).toEqual([{ name: 'lock_timeout' }]);
  },
);

test.runIf(postgres)('a command that meets a locked lease table leaves no session waiting', async () => {
  const database = await mintingDatabase(postgres!);
  await database.install();
  const locker = await database.session();
  await locker.query(`BEGIN; LOCK TABLE ${database.workerTable}`);
  const read = withDatabase(requireTarget(database), ({ inspector }) => inspector.leases(), {
    timeoutMs: 500,
  });
  await expect(read).rejects.toThrow('Could not read');
  await expect
    .poll(() =>
      database.sql(
        'SELECT 1 FROM pg_locks WHERE NOT granted AND database = (SELECT oid FROM pg_database WHERE datname = current_database())',
      ),
    )
    .toEqual([]);
});

// MySQL's sessions end with the command, so this looks at one from the inside.
describe.each(realServers.filter(({ dialect }) => dialect === 'mysql'))('on $name', (server) => {
  test('each step that needs a setting or a lock gives it back, when it fails too', async () => {
    const minting = await mintingDatabase(server);
    await minting.install();
    await withDatabase(requireTarget(minting), async (database) => {
      await database.run('SET SESSION TRANSACTION READ ONLY');
      const read = async () => ({
        settings: (await database.run('SHOW SESSION VARIABLES')).filter(
          (row) => !/timestamp|gtid|statement_id|^rand_seed|_count$/.test(String(row.Variable_name)),
        ),
        locks: await database.run('SELECT RELEASE_ALL_LOCKS() AS count'),
      });
      const before = await read();
      const fail = () => Promise.reject(new Error('given up'));

      await Definitions.read(database, (await readCatalog(database)).tables);
      await database.minting.minters();
      expect((await readAccess(database)).tables.flatMap(({ lacks }) => lacks)).toEqual([]);
      await expect(SESSIONS.mysql(database, 7000).alone(fail)).rejects.toThrow('given up');
      const step = () => partitioning.step(database, 7000, fail);
      await expect(partitioning.run(database, step)).rejects.toThrow('given up');
      expect(await read()).toEqual(before);
    });
  });
});
