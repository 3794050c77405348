// These crash, replicate or reconfigure a server, so each starts its own from the installed programs.
import { decodeId, installSql } from '@snowlease/core';
import {
  findGalera,
  runSql,
  startBinary,
  startGalera,
  startReplicated,
  withDatabase,
  type ServerKind,
} from '@snowlease/test-servers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { mintingFaults } from '../../tools/faults/database-minting/run.ts';
import { findFaketime } from '../../tools/faults/faketime.ts';
import { dump, runScript } from '../../tools/support/clients.ts';
import { doctor, run } from '../cli/run.ts';
import { canStart, databaseForTest, realServers } from '../support/databases.ts';
import { mintingDatabase, numbers, ORDERS } from './minting.ts';

const INSERT = `INSERT INTO orders (label) SELECT 'a' FROM ${numbers(50)}`;
const ALL_IDS = 'SELECT id FROM orders ORDER BY id';

async function expectRefusal(url: string, cause: string) {
  expect(await run(['install', '--column', 'orders.id', '--url', url])).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(
      new RegExp(`^snowlease: The database cannot mint .*${cause}.*UNSUPPORTED]\n$`),
    ),
  });
}

describe.each(realServers)('on $name', { timeout: 300_000 }, (shared) => {
  const kind = shared.name as ServerKind;
  const postgres = kind === 'postgres';
  const installed = canStart(kind);

  test.runIf(installed && findFaketime())(
    'a small round of the fault run repeats no ID and fails no insert',
    async () => {
      expect(await mintingFaults(kind, 1, { rows: 4000, rounds: 1 })).toMatchObject({ problems: [] });
    },
  );

  test.runIf(installed)("the server's own client runs what install --print gives", async () => {
    const database = await mintingDatabase(shared);
    const { stdout } = await run(['install', '--print', kind, '--column', 'orders.id']);
    await runScript(database.url, stdout, ...(postgres ? [] : ['--delimiter=//']));
    await database.sql(INSERT);
    expect(await database.sql(ALL_IDS)).toHaveLength(50);
  });

  test.runIf(installed)("a copy of the schema alone does not mint with the original's node", async () => {
    const [database, copy] = [await mintingDatabase(shared), await databaseForTest(shared)];
    await database.install(ORDERS);
    await runScript(
      copy.url,
      await dump(database.url, ...(postgres ? ['--schema-only'] : ['--no-data', '--routines'])),
    );
    await expect(copy.sql(INSERT)).rejects.toThrow(
      'holds no node in namespace "default". Run "snowlease install"',
    );
    await copy.sql(...installSql(copy.dialect), INSERT);
    const [first] = await copy.sql(ALL_IDS);
    expect(await copy.sql(`SELECT node FROM ${copy.workerTable}`)).toEqual([
      { node: decodeId(first!.id!).node },
    ]);
  });

  test.runIf(installed)(
    'a replica stores the same IDs, and once promoted goes on above a counter that led the clock',
    async () => {
      const pair = (await startReplicated(kind))!;
      onTestFinished(() => pair.stop());
      const database = await mintingDatabase({ ...shared, url: pair.primary.url });
      await database.install(ORDERS);
      await database.lead(3_600_000);
      for (const format of postgres ? ['ROW'] : ['ROW', 'MIXED']) {
        const settings = postgres ? [] : [`SET binlog_format = ${format}`];
        await database.sql(
          ...settings,
          'BEGIN',
          INSERT,
          'ROLLBACK',
          INSERT,
          "INSERT INTO orders (label) VALUES ('b')",
        );
      }
      await pair.catchUp();
      const replica = withDatabase(pair.replica.url, database.name);
      const compare = () => run(['workers', '--url', database.url, '--url', replica]);
      expect((await compare()).code).toBe(0);
      await pair.promote();
      expect(await compare()).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('mint with one node'),
      });

      const stored = await database.sql(ALL_IDS);
      expect(await runSql(replica, ALL_IDS)).toEqual(stored);
      const [next] = await runSql(replica, `SELECT ${database.named('next_id')}() AS id`);
      expect(BigInt(next!.id as string)).toBeGreaterThan(BigInt(stored.at(-1)!.id!));
      const { node } = decodeId(next!.id as string);
      expect(node).toBe(await database.node());

      // Only its operator can know that the old primary is gone.
      expect((await doctor(replica)).message('minting')).toContain('or a promoted replica');
      const kept = await run(['install', '--keep-node', '--json', '--url', replica]);
      expect(JSON.parse(kept.stdout).node).toBe(node);
      expect((await doctor(replica)).message('minting')).not.toContain('or a promoted replica');
    },
  );

  test.runIf(installed && !postgres)('settings under which it is not safe are refused by name', async () => {
    const server = (await startBinary(kind, ['--server-id=1', '--log-bin=binlog', '--binlog-format=ROW']))!;
    onTestFinished(() => server.stop());
    const database = await mintingDatabase({ ...shared, url: server.url });
    for (const [setting, unsafe, safe] of [
      ['binlog_format', 'STATEMENT', 'ROW'],
      ['auto_increment_increment', '2', '1'],
    ]) {
      await database.sql(`SET GLOBAL ${setting} = ${unsafe}`);
      await expect(database.sql(`SET ${setting} = ${safe}`, ...installSql('mysql'))).rejects.toThrow(setting);
      await expectRefusal(database.url, setting!);
      await database.sql(`SET GLOBAL ${setting} = ${safe}`);
    }
    expect(await database.objects()).toEqual([]);

    await database.install(ORDERS);
    await expect(database.sql('SET binlog_format = STATEMENT', INSERT)).rejects.toThrow(
      'binlog_format=STATEMENT',
    );
    await server.crash();
    await server.restart(['--innodb-autoinc-lock-mode=0']);
    await expect(database.install()).rejects.toThrow('innodb_autoinc_lock_mode=0');

    if (kind === 'mariadb') return;
    await server.crash();
    await server.restart([
      '--plugin-load-add=group_replication.so',
      '--group-replication-start-on-boot=OFF',
      '--group-replication-group-name=aaaaaaaa-aaaa-aaaa-aaaa-aaaaaaaaaaaa',
      '--group-replication-single-primary-mode=OFF',
    ]);
    await expect(database.install()).rejects.toThrow('multi-primary group');
  });

  test.runIf(kind === 'mariadb' && installed && findGalera())('Galera is refused', async () => {
    const [member] = (await startGalera(1))!;
    onTestFinished(() => member!.stop());
    const database = await mintingDatabase({ ...shared, url: member!.url });
    await expect(database.install(ORDERS)).rejects.toThrow('cannot mint on Galera');
    await expectRefusal(database.url, 'on Galera');
    expect(await database.objects()).toEqual([]);
  });
});
