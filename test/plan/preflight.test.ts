// What would fail in a later step is refused at the planning, or has its SQL in the plan.
import { readdirSync } from 'node:fs';
import { runSql, startBinary } from '@snowlease/test-servers';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { execute, runScript, tryScript } from '../../tools/plan/programs.ts';
import { limitedUser } from '../cli/run.ts';
import { blocksIn } from '../docs/blocks.ts';
import { canStart, databaseForTest, realServers, type TestServer } from '../support/databases.ts';
import { folderForTest, numbersUpTo, plan, settledPlan, smallShop, tryPlan } from './tools.ts';

async function refusal(database: { url: string }) {
  const folder = folderForTest();
  const { code, stderr } = await tryPlan(database, ['--all'], folder);
  expect([code, readdirSync(folder)]).toEqual([2, []]);
  return stderr;
}

/** A server that only this file uses, since it needs settings of its own. */
function ownServer(kind: 'postgres' | 'mysql', args: string[]): TestServer {
  const server = { name: kind, dialect: kind, url: '' };
  let started;
  beforeAll(async () => {
    started = await startBinary(kind, args);
    server.url = started.url;
  });
  afterAll(() => started?.stop());
  return server;
}

describe.each(realServers)('on $name', (server) => {
  const isPostgres = server.dialect === 'postgres';

  test('a user is told each right that a step needs, and with those alone runs every step', async () => {
    const { user, urlOf } = await limitedUser(server);
    const database = await smallShop(server);
    await database.sql(
      `GRANT SELECT ON ${isPostgres ? 'customers, orders' : `${database.name}.*`} TO ${user}`,
    );
    const limited = { ...database, url: await urlOf(database) };
    expect(await refusal(limited)).toMatch(
      isPostgres
        ? /lacks ownership of customers, .*orders.*; CREATE on the database/
        : /lacks ALTER on customers, orders; LOCK TABLES .*TRIGGER .*CREATE ROUTINE, ALTER ROUTINE, EXECUTE on the database/,
    );
    const rights =
      'INSERT, UPDATE, DELETE, CREATE, DROP, ALTER, CREATE ROUTINE, ALTER ROUTINE, EXECUTE, LOCK TABLES, REFERENCES, TRIGGER';
    await database.sql(
      ...(isPostgres
        ? [
            `GRANT CREATE ON DATABASE ${database.name} TO ${user}`,
            ...['customers', 'orders'].map((table) => `ALTER TABLE ${table} OWNER TO ${user}`),
          ]
        : [`GRANT ${rights} ON ${database.name}.* TO ${user}`]),
    );
    await (await plan(limited, ['--all'])).run('1-widen', '2-switch', '3-finish');
    await database.sql('INSERT INTO orders (customer_id) VALUES (1)');
    expect(await database.sql('SELECT id FROM orders WHERE id > 4294967296')).toHaveLength(1);
  });

  test('the limit counts all the tables that are locked together', async () => {
    const database = await databaseForTest(server);
    const names = ['a', 'b', 'c'];
    const key = `${isPostgres ? 'SERIAL' : 'INT AUTO_INCREMENT'} PRIMARY KEY`;
    await database.sql(...names.map((name) => `CREATE TABLE ${name} (id ${key}, note TEXT)`));
    const early = await plan(database, ['--all', '--max-rewrite-mb', '2']);
    for (const name of names) {
      await database.sql(
        `INSERT INTO ${name} (note) SELECT REPEAT('x', 1000) FROM ${numbersUpTo(1000)}`,
        `ANALYZE ${isPostgres ? '' : 'TABLE'} ${name}`,
      );
    }
    expect((await plan(database, ['--column', 'a.id', '--max-rewrite-mb', '2'])).tooLarge).toEqual([]);
    expect((await plan(database, ['--all', '--max-rewrite-mb', '2'])).tooLarge).toHaveLength(2);
    expect((await tryScript(database, early.read('1-widen.sql'))).stderr).toMatch(/too large to rewrite/i);
  });

  test.runIf(isPostgres)(
    'a role that could dump the database still can after the switch, and no other gains a right',
    async () => {
      const [backup, other] = [await limitedUser(server), await limitedUser(server)];
      const database = await smallShop(server);
      await database.sql(
        ...['TABLES', 'SEQUENCES'].map(
          (kind) => `GRANT SELECT ON ALL ${kind} IN SCHEMA public TO ${backup.user}`,
        ),
        `GRANT SELECT ON orders TO ${other.user}`,
      );
      const { read, run } = await plan(database, ['--all', '--namespace', 'shop']);
      expect(read('PLAN.md')).toContain(`\`pg_dump\` must: \`${backup.user}\`.`);
      await run('1-widen', '2-switch');
      expect(await execute('pg_dump', [await backup.urlOf(database)])).toMatchObject({ code: 0, stderr: '' });
      await expect(
        runSql(await other.urlOf(database), `SELECT FROM ${database.workerTable}`),
      ).rejects.toThrow('denied');
    },
  );
});

describe.runIf(canStart('postgres'))('with logical replication', () => {
  const server = ownServer('postgres', ['-c', 'wal_level=logical', '-c', 'fsync=off']);

  test.each(['ALL TABLES', 'TABLE customers, orders'])(
    "a publication FOR %s holds the switch, and the plan's SQL keeps its subscriber going",
    async (tables) => {
      const [database, subscriber] = [await smallShop(server), await smallShop(server)];
      await database.sql(
        `CREATE PUBLICATION feed FOR ${tables}`,
        "SELECT pg_create_logical_replication_slot('feed', 'pgoutput')",
      );
      await subscriber.sql(
        `CREATE SUBSCRIPTION feed CONNECTION '${database.url}' PUBLICATION feed WITH (create_slot = false, copy_data = false)`,
      );
      onTestFinished(async () => {
        await subscriber.sql('DROP SUBSCRIPTION feed');
      });

      const { read, run } = await plan(database, ['--all']);
      await run('1-widen');
      expect((await tryScript(database, read('2-switch.sql'))).stderr).toContain(
        'Still open: publication feed',
      );
      const settled = await settledPlan(database, ['--all']);
      await runScript(subscriber, blocksIn(settled.read('PLAN.md').split('## Subscribers')[1], 'sql')[0]!);
      await settled.run('2-switch', '3-finish');
      const [order] = await database.sql('INSERT INTO orders (customer_id) VALUES (1) RETURNING id');
      await expect.poll(() => subscriber.sql('SELECT id FROM orders WHERE id > 1')).toEqual([order]);
    },
  );
});

describe.runIf(canStart('mysql'))('on MySQL with a binary log and GTIDs', () => {
  const server = ownServer('mysql', [
    '--log-bin',
    '--gtid-mode=ON',
    '--enforce-gtid-consistency=ON',
    '--sync-binlog=0',
  ]);

  test('the key of a MyISAM table is refused by name, until it is converted', async () => {
    const database = await smallShop(server);
    await database.sql('CREATE TABLE hits (id INT AUTO_INCREMENT PRIMARY KEY) ENGINE = MyISAM');
    expect((await plan(database, ['--all'])).refusals).toEqual([
      expect.stringMatching(/^hits.id .* MyISAM.* GTIDs/),
    ]);
    await database.sql('ALTER TABLE hits ENGINE = InnoDB');
    await (await plan(database, ['--column', 'hits.id'])).run('1-widen', '2-switch');
    await database.sql('INSERT INTO hits VALUES ()');
    expect(await database.sql('SELECT id FROM hits WHERE id > 4294967296')).toHaveLength(1);
  });

  test('a user without SUPER is refused until creators of functions are trusted, and so is a setting that stops minting', async () => {
    const { user, urlOf } = await limitedUser(server);
    const database = await smallShop(server);
    await database.sql(`GRANT ALL ON \`snowlease\\_test%\`.* TO ${user}`);
    const limited = {
      ...database,
      url: Object.assign(new URL(await urlOf(await databaseForTest(server))), {
        pathname: `/${database.name}`,
      }).href,
    };
    expect(await refusal(limited)).toContain('log_bin_trust_function_creators');
    await database.sql(
      "SET GLOBAL log_bin_trust_function_creators = 1, GLOBAL auto_increment_increment = 2, GLOBAL binlog_format = 'STATEMENT'",
    );
    expect(await refusal(limited)).toMatch(/binlog_format=STATEMENT.*auto_increment_increment/);
    await database.sql("SET GLOBAL auto_increment_increment = 1, GLOBAL binlog_format = 'ROW'");
    await (await plan(limited, ['--all'])).run('1-widen', '2-switch');
  });
});
