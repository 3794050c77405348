import { describe, expect, test } from 'vitest';
import { withDatabase } from '../../packages/cli/dist/database/database.js';
import { requireTarget } from '../../packages/cli/dist/database/target.js';
import { databaseForTest, realServers } from '../support/databases.ts';

describe.each(realServers)("the command line's session on $name", (server) => {
  const isPostgres = server.dialect === 'postgres';

  test.each([true, false])('names and text keep every character (backslashes escape: %s)', (escapes) =>
    withDatabase(requireTarget({ url: server.url }), async (database) => {
      const settings: Record<string, string> = isPostgres
        ? { standard_conforming_strings: escapes ? 'off' : 'on' }
        : { sql_mode: escapes ? '' : 'NO_BACKSLASH_ESCAPES' };
      for (const text of ['paid?', `it's "a" \`?\` $1`, String.raw`é\'?\\`, 'ends in \\']) {
        const sql = `SELECT ${database.sql.literal(text)} AS ${database.quote(text)}, ? AS bound`;
        const rows = await database.withSettings({ settings }, () => database.run(sql, [text]));
        expect(rows).toEqual([{ [text]: text, bound: text }]);
      }
    }),
  );

  test('execute counts the rows that match, and runs nothing of two statements', async () => {
    const { url, sql } = await databaseForTest(server);
    await sql('CREATE TABLE t (n INTEGER)', 'INSERT INTO t VALUES (1), (2)');
    await withDatabase(requireTarget({ url: `${url}?multipleStatements=true` }), async (database) => {
      expect(await database.execute('UPDATE t SET n = 1 WHERE n = 1')).toBe(1);
      await expect(database.execute('DELETE FROM t; DELETE FROM t')).rejects.toThrow(
        /multiple commands|syntax/,
      );
      expect(await database.execute('SELECT * FROM t')).toBe(2);
    });
  });

  test('a transaction commits or rolls back, and its settings end with it either way', async () => {
    const { url, sql } = await databaseForTest(server);
    await sql('CREATE TABLE t (n INTEGER)');
    await withDatabase(requireTarget({ url }), async (database) => {
      const read = async () =>
        (
          await database.run(
            isPostgres
              ? "SELECT current_setting('lock_timeout') AS wait, current_setting('TimeZone') AS zone"
              : 'SELECT CONCAT(@@lock_wait_timeout, "s") AS wait, @@time_zone AS zone',
          )
        )[0];
      const before = await read();
      const options = { lockWaitMs: 7000, settings: { [isPostgres ? 'TimeZone' : 'time_zone']: '+03:00' } };
      const insert = (n: number) =>
        database.transaction(options, async () => {
          expect(await read()).toEqual({ wait: '7s', zone: '+03:00' });
          await database.run('INSERT INTO t VALUES (?)', [n]);
          if (n === 2) throw new Error('given up');
        });
      await insert(1);
      expect(await read()).toEqual(before);
      await expect(insert(2)).rejects.toThrow('given up');
      expect(await read()).toEqual(before);
    });
    expect(await sql('SELECT n FROM t')).toEqual([{ n: 1 }]);
  });
});
