import { withDatabase } from '@snowlease/test-servers';
import { expect, test } from 'vitest';
import { run } from '../cli/run.ts';
import { pgBouncerUrl, realServers } from '../support/databases.ts';
import { openCluster, sessionOn, SHOP, SHOP_JOIN } from './cluster.ts';

/** As tools/servers sets it. */
const POOL_SIZE = 4;
const SESSION_STATE = `
  SELECT name FROM pg_settings WHERE source = 'session' AND name <> 'application_name' AND setting <> reset_val
  UNION ALL SELECT 'snowlease.moving' WHERE current_setting('snowlease.moving', true) <> ''
  UNION ALL SELECT 'a lock' FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()`;

test.for(realServers.filter(({ name }) => name === 'postgres' && pgBouncerUrl))(
  'through PgBouncer in transaction mode, a move leaves no setting or lock on any pooled session',
  async (server) => {
    const { databases, tableArgs, union } = await openCluster(server, SHOP);
    const before = await union(SHOP_JOIN);
    const [old, added] = databases.map(({ name }) => withDatabase(pgBouncerUrl!, name)) as [string, string];
    const move = ['--url', old, '--new-url', added, ...tableArgs];
    for (const step of ['copy', 'switch', 'delete'])
      expect(await run(['reshard', step, ...move])).toMatchObject({ code: 0 });
    expect(await run(['shards', '--url', old, '--url', added, ...tableArgs])).toMatchObject({ code: 0 });
    expect(await union(SHOP_JOIN)).toEqual(before);

    for (const url of [old, added]) {
      // Each open transaction keeps a session of the pool to itself, so all of them are seen.
      for (let count = 0; count < POOL_SIZE; count++) {
        const session = await sessionOn({ url });
        await session.query('BEGIN');
        expect(await session.query(SESSION_STATE)).toEqual([]);
        await session.query('SAVEPOINT checked');
        await expect(session.query('INSERT INTO items VALUES (1, 1, 1)')).rejects.toThrow('foreign key');
      }
    }
  },
);
