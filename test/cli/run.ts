import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSnowflake, type SnowflakeOptions } from '@snowlease/core';
import { runSql } from '@snowlease/test-servers';
import { expect, inject, onTestFinished } from 'vitest';
import { databaseForTest, type TestDatabase, type TestServer } from '../support/databases.ts';
import { storeFor } from '../../tools/support/stores.ts';

export const COMMAND_LINE = inject('commandLine');

/** Starts the real command. It is killed when the test ends. */
export function start(args: string[], env = {}) {
  const child = spawn(process.execPath, [COMMAND_LINE, ...args], {
    // This machine's own database and certificates must not decide a result.
    env: { ...process.env, DATABASE_URL: '', NODE_EXTRA_CA_CERTS: undefined, ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  // The command may stop before it has read everything.
  child.stdin.on('error', () => {});
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (chunk) => (output.stdout += chunk));
  child.stderr.setEncoding('utf8').on('data', (chunk) => (output.stderr += chunk));
  const ended = once(child, 'close').then(([code]) => ({
    code,
    ...output,
    lines: output.stdout.split('\n').slice(0, -1),
  }));
  return { child, output, ended };
}

export function run(args: string[], { input = '' as string | Buffer, env = {} } = {}) {
  const { child, ended } = start(args, env);
  child.stdin.end(input);
  return ended;
}

/** The shared servers trade their durability for speed. */
const SERVER_SETTING = /^(?:fsync|synchronous_commit|innodb_flush_log_at_trx_commit|sync_binlog) is /;

/** Doctor's findings, once its exit code is checked against them. `faults` and `sql` leave out server settings. */
export async function doctor(url: string, args: string[] = [], env = {}) {
  const { code, stdout, stderr } = await run(['doctor', '--json', '--url', url, ...args], { env });
  expect(stderr).toBe('');
  const { findings } = JSON.parse(stdout);
  const all = findings.filter(({ status }) => status !== 'ok');
  for (const { advice } of all) expect(advice).toBeTruthy();
  expect(code).toBe(all.some(({ status }) => status === 'fail' || args.includes('--strict')) ? 1 : 0);
  const summarize = (faults) => ({
    faults: faults.map(({ status, check }) => `${status} ${check}`),
    sql: faults.flatMap(({ sql = [] }) => sql) as string[],
  });
  return {
    code,
    ...summarize(all.filter(({ message }) => !SERVER_SETTING.test(message))),
    settings: summarize(all.filter(({ message }) => SERVER_SETTING.test(message))),
    message: (name: string) =>
      findings.flatMap(({ check, message }) => (check === name ? message : [])).join('\n'),
  };
}

/** Holds a node until the test ends. */
export async function hold(url: string, options: Partial<SnowflakeOptions> = {}) {
  const ids = await openSnowflake({ store: storeFor(url), onEvent() {}, ...options });
  onTestFinished(() => ids.close());
  return ids;
}

/** A database in which the default namespace has been used. */
export async function usedDatabase(server: TestServer) {
  const database = await databaseForTest(server);
  await (await hold(database.url)).close();
  return database;
}

/** A user who may connect and no more. Call it first, so that it is dropped after the databases with its grants. */
export async function limitedUser(server: TestServer) {
  const user = `limited_${crypto.randomUUID().slice(0, 8)}`;
  const isPostgres = server.dialect === 'postgres';
  await runSql(server.url, `CREATE USER ${user} ${isPostgres ? 'PASSWORD' : 'IDENTIFIED BY'} 'p@ss/w#rd'`);
  onTestFinished(async () => {
    await runSql(server.url, `DROP USER ${user}`);
  });
  return {
    user,
    urlOf: async (database: TestDatabase) => {
      if (!isPostgres) await database.sql(`GRANT SHOW VIEW ON ${database.name}.* TO ${user}`);
      const password = encodeURIComponent('p@ss/w#rd');
      const { href } = Object.assign(new URL(database.url), { username: user, password });
      await runSql(href, 'SELECT 1');
      return href;
    },
  };
}

/** The lease tables in a database, and on PostgreSQL their schema. */
export function leaseObjects(database: TestDatabase) {
  return database.sql(
    database.dialect === 'postgres'
      ? "SELECT nspname FROM pg_namespace WHERE nspname = 'snowlease' UNION SELECT relname FROM pg_class WHERE relname LIKE 'snowlease%'"
      : 'SHOW TABLES',
  );
}
