import { setTimeout as sleep } from 'node:timers/promises';
import { openSnowflake, type LeaseStore, type SnowflakeEvent, type StoreOptions } from '@snowlease/core';
import { runSql } from '@snowlease/test-servers';
import mysql from 'mysql2/promise';
import pg from 'pg';
import { expect, onTestFinished } from 'vitest';
import { startProxy } from '../../tools/support/proxy.ts';
import { storeFor } from '../../tools/support/stores.ts';
import { openApp, type AppConfig } from '../conformance/app.ts';
import { createTables } from '../conformance/tables.ts';
import { createDatabase, type TestServer } from '../support/databases.ts';

export const ADAPTERS = ['typeorm', 'prisma', 'knex'];

export const row = (token: string) => ({ node: 0, token, reservedUntil: 1, holder: 'test', clockSkew: 0 });

export function closedAfterTest(store: LeaseStore): LeaseStore {
  onTestFinished(() => store.close());
  return store;
}

export const openStore = (url: string, options?: StoreOptions) => closedAfterTest(storeFor(url, options));

export async function proxyFor(url: string) {
  const proxy = await startProxy(url);
  onTestFinished(() => proxy.close());
  return proxy;
}

export type Site = Awaited<ReturnType<typeof siteOn>>;

/** A database with the lease tables and the adapters' tables. It and its users are dropped when the test ends. */
export async function siteOn(server: TestServer) {
  const isPostgres = server.dialect === 'postgres';
  const database = await createDatabase(server);
  const users: string[] = [];
  onTestFinished(async () => {
    await database.drop();
    await runSql(server.url, ...users.map((name) => `DROP USER ${name}`));
  });
  await database.sql(...createTables());
  await (await openSnowflake({ store: storeFor(database.url), namespace: 'first' })).close();

  /** A user who may use every table, so that a test can tell its sessions from all others. */
  async function addUser(connectionLimit?: number) {
    const name = `user_${crypto.randomUUID().slice(0, 8)}`;
    users.push(name);
    const url = Object.assign(new URL(database.url), { username: name, password: 'secret' }).href;
    const sessionsSql = isPostgres
      ? `SELECT pid AS id FROM pg_stat_activity WHERE usename = '${name}'`
      : `SELECT id AS id FROM information_schema.processlist WHERE user = '${name}'`;
    const sessions = async () => (await database.sql(sessionsSql)).map(({ id }) => id!);
    if (isPostgres) {
      await database.sql(
        `CREATE USER ${name} PASSWORD 'secret' CONNECTION LIMIT ${connectionLimit ?? -1}`,
        `GRANT USAGE ON SCHEMA snowlease TO ${name}`,
        `GRANT ALL ON ALL TABLES IN SCHEMA public, snowlease TO ${name}`,
      );
    } else {
      await database.sql(
        `CREATE USER ${name} IDENTIFIED BY 'secret' WITH MAX_USER_CONNECTIONS ${connectionLimit ?? 0}`,
        `GRANT ALL ON ${database.name}.* TO ${name}`,
      );
      // MySQL then has the password in its cache, which a login without TLS needs.
      await runSql(url, 'SELECT 1');
      await expect.poll(sessions).toEqual([]);
    }
    return { name, url, sessions };
  }

  /** Runs statements in a session that stays open, with its locks, until the result is called. */
  async function hold(statements: string[], url = database.url) {
    const session = isPostgres ? new pg.Client(url) : await mysql.createConnection(url);
    if (session instanceof pg.Client) await session.connect();
    let ended: Promise<void> | undefined;
    const end = () => (ended ??= session.end());
    onTestFinished(end);
    for (const sql of statements) await (session as pg.Client).query(sql);
    return end;
  }

  return { ...database, addUser, hold };
}

/** An application on the site. It is closed when the test ends, unless the test has closed it. */
export async function appOn(site: Site, adapter: string, config: Partial<AppConfig> = {}) {
  const app = await openApp(adapter, { url: site.url, dialect: site.dialect, ...config });
  let closed: Promise<void> | undefined;
  const close = () => (closed ??= app.close());
  onTestFinished(close);
  return { ...app, close };
}

export type Holder = Awaited<ReturnType<typeof startHolder>>;

/** A plain source and one application for each adapter, which hold a node and renew it often. */
export async function startHolders(site: Site, statementTimeoutMs = 1000): Promise<Holder[]> {
  const holders: Holder[] = [];
  for (const kind of ['core', ...ADAPTERS])
    holders.push(await startHolder(site, kind, { statementTimeoutMs }));
  return holders;
}

async function startHolder(site: Site, kind: string, store: StoreOptions) {
  const { url, sessions } = await site.addUser();
  const events: SnowflakeEvent[] = [];
  const lease = { namespace: kind, renewEveryMs: 100, onEvent: (event) => void events.push(event) };
  const opened =
    kind === 'core'
      ? await openSnowflake({ store: storeFor(url, store), ...lease })
      : await openApp(kind, { url, dialect: site.dialect, poolSize: 1, options: { ...lease, ...store } });
  let closed: Promise<void> | undefined;
  const close = () => (closed ??= opened.close());
  onTestFinished(close);
  if ('insertCustomer' in opened) await opened.insertCustomer({ email: kind });
  return { kind, events, sessions, close, poolSize: kind === 'core' ? 0 : 1 };
}

/** Watches holders through five of their timeouts, while something blocks their statements. */
export async function expectAtMostTwoSessions(holders: Holder[]) {
  const until = performance.now() + 5000;
  while (performance.now() < until) {
    for (const { kind, sessions, poolSize } of holders) {
      // Those in both lists, because a server takes a moment to notice that an idle session's client has gone.
      const [before, after] = [await sessions(), await sleep(100).then(sessions)];
      const lasting = after.filter((id) => before.includes(id));
      expect({ kind, beyondTwo: lasting.slice(poolSize + 2) }).toEqual({ kind, beyondTwo: [] });
    }
  }
  for (const { kind, events } of holders) {
    await expect.poll(() => events.map(({ type }) => type), { message: kind }).toContain('renewalFailed');
  }
}

export async function expectNoSessionAfterClose(holders: Holder[]) {
  await Promise.all(holders.map(({ close }) => close()));
  for (const { kind, sessions } of holders) await expect.poll(sessions, { message: kind }).toEqual([]);
}

export async function expectRenewals(holders: Holder[]) {
  for (const { events } of holders) events.length = 0;
  for (const { kind, events } of holders) {
    await expect.poll(() => events.map(({ type }) => type), { message: kind }).toContain('renewed');
  }
}
