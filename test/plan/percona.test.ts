// MySQL and MariaDB: the commands that PLAN.md prints for large tables, run as a shell reads them.
import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { dump, execute, runScript, tryScript } from '../../tools/plan/programs.ts';
import { blocksIn } from '../docs/blocks.ts';
import { realServers, type TestDatabase } from '../support/databases.ts';
import { addManyOrders, plan, smallShop } from './tools.ts';

const canRun =
  process.env.SNOWLEASE_TEST_REQUIRE === 'all' || !spawnSync('pt-online-schema-change', ['--version']).error;

async function runTool({ url }: TestDatabase, command: string) {
  const { hostname, port, username, password } = new URL(url);
  const login = `--user ${username} --password "$0"`;
  // It would otherwise ask its makers for news, look for replicas, and pause for the other tests' load.
  const alone =
    '--no-version-check --recursion-method none --max-load Threads_running=1000 --critical-load Threads_running=1000';
  const { code, stdout, stderr } = await execute('sh', [
    '-c',
    `DB_HOST=${hostname} DB_PORT=${port}; ${command} ${login} ${alone}`,
    decodeURIComponent(password),
  ]);
  expect([code, stdout + stderr]).toEqual([0, expect.stringContaining('Successfully altered')]);
}

describe.runIf(canRun).each(realServers.filter(({ dialect }) => dialect === 'mysql'))(
  'on $name',
  (server) => {
    test('pt-online-schema-change widens a large table with a trigger, a parent and a child, and the steps go on from there', async () => {
      const shop = async (type: 'INT' | 'BIGINT') => {
        const database = await smallShop(server, type);
        await database.sql(
          `CREATE TABLE items (order_id ${type}, CONSTRAINT items_order FOREIGN KEY (order_id) REFERENCES orders (id))`,
          'INSERT INTO items VALUES (1)',
          'CREATE TRIGGER noted AFTER INSERT ON orders FOR EACH ROW SET @last = NEW.id',
        );
        return database;
      };
      // The tool writes a trigger's heading anew.
      const schemaOf = async (database) =>
        (await dump(database, 'schema')).replace(
          / AUTO_INCREMENT=\d+|^\/\*!50003 SET .*\n|TRIGGER [^]*?EACH ROW\s/gm,
          '',
        );
      const database = await shop('INT');
      await addManyOrders(database);
      const rows = await dump(database, 'data');
      const { read, run, tooLarge } = await plan(database, ['--all', '--max-rewrite-mb', '1']);
      expect(tooLarge).toEqual(['orders']);
      expect((await tryScript(database, read('1-widen.sql'))).stderr).toContain('too large to rewrite');

      const section = read('PLAN.md').split('### Large tables')[1].split('\n## ')[0];
      await runScript(database, blocksIn(section, 'sql').join(''));
      await runTool(database, blocksIn(section, 'sh')[0]!.trim());
      await run('1-widen');
      expect(await dump(database, 'data')).toBe(rows);
      expect(await schemaOf(database)).toBe(await schemaOf(await shop('BIGINT')));

      await run('2-switch', '3-finish');
      expect(read('PLAN.md')).toMatch(
        /gh-ost refuses these tables.*`pt-online-schema-change --preserve-triggers`/,
      );
      // Only MySQL leaves a counter for the tool to take off.
      const [, finishing] = /Online, that is: (.*?) ``$/m.exec(read('PLAN.md')) ?? [];
      expect(finishing === undefined).toBe(server.name === 'mariadb');
      if (finishing) await runTool(database, finishing);
      await database.sql(
        'INSERT INTO customers VALUES ()',
        'INSERT INTO orders (customer_id) SELECT MAX(id) FROM customers',
      );
      expect(
        await database.sql('SELECT id FROM orders WHERE id > 4294967296 AND customer_id > 4294967296'),
      ).toHaveLength(1);
      expect(await schemaOf(database)).not.toMatch(/TABLE `orders` \(\n.*AUTO_INCREMENT/);
    });
  },
);
