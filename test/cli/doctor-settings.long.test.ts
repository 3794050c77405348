import { startBinary, type ServerKind } from '@snowlease/test-servers';
import { expect, onTestFinished, test } from 'vitest';
import { createDatabase, realServers } from '../support/databases.ts';
import { doctor, hold } from './run.ts';

const CASES = {
  postgres: {
    args: ['-c', 'synchronous_commit=off'],
    found: ['fail durability'],
    message: /^synchronous_commit is off/,
    worsen: [
      'ALTER SYSTEM SET fsync = off',
      'ALTER SYSTEM SET default_transaction_read_only = on',
      'SELECT pg_reload_conf()',
    ],
    worse: /^fsync is off/,
  },
  mysql: {
    args: ['--innodb-flush-log-at-trx-commit=2', '--log-bin=binlog', '--server-id=1', '--sync-binlog=0'],
    found: ['fail durability', 'warn durability'],
    message: /trx_commit is 2.*\nsync_binlog is 0/,
    worsen: ['SET GLOBAL innodb_flush_log_at_trx_commit = 0', 'SET GLOBAL read_only = 1'],
    worse: /trx_commit is 0/,
  },
};

// These settings are global, so each test starts a server of its own.
test.for(realServers)(
  'on $name, lazy commits fail until the advice is run, and so does read-only',
  async (server, { skip }) => {
    const { args, found, message, worsen, worse } = CASES[server.dialect];
    const own = await startBinary(server.name as ServerKind, args);
    if (!own) return skip('The server is not installed.');
    onTestFinished(() => own.stop());
    const database = await createDatabase({ ...server, url: own.url });
    await (await hold(database.url)).close();

    const lazy = await doctor(database.url);
    expect(lazy).toMatchObject({ code: 1, faults: [], settings: { faults: found } });
    expect(lazy.message('durability')).toMatch(message);

    await database.sql(...lazy.settings.sql);
    expect((await doctor(database.url, ['--strict'])).code).toBe(0);
    expect(await doctor(database.url, ['--namespace', 'new'])).toMatchObject({
      code: 0,
      faults: ['warn namespace'],
    });
    expect((await doctor(database.url, ['--namespace', 'new', '--strict'])).code).toBe(1);

    await database.sql(...worsen);
    await expect.poll(async () => (await doctor(database.url)).message('durability')).toMatch(worse);
    expect((await doctor(database.url)).faults).toEqual(['fail primary']);
  },
);

test.for(realServers.filter(({ dialect }) => dialect === 'mysql'))(
  'on $name, read-only transactions and a read-only InnoDB each fail, beside the other findings',
  async (server, { skip }) => {
    const own = await startBinary(server.name as ServerKind);
    if (!own) return skip('The server is not installed.');
    onTestFinished(() => own.stop());
    const database = await createDatabase({ ...server, url: own.url });
    await (await hold(database.url)).close();
    async function expectReadOnly(setting: RegExp) {
      const { faults, message } = await doctor(database.url);
      expect([faults, message('primary')]).toEqual([['fail primary'], expect.stringMatching(setting)]);
    }

    await database.sql('SET GLOBAL TRANSACTION READ ONLY');
    await expectReadOnly(/(transaction|tx)_read_only is on/);
    await database.sql('SHUTDOWN');
    await expect.poll(() => own.isRunning(), { timeout: 90_000 }).toBe(false);
    await own.restart(['--innodb-read-only', '--init-file=/dev/null']);
    await expectReadOnly(/innodb_read_only is on/);
  },
);
