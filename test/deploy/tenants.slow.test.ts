import { decodeId } from '@snowlease/core';
import { idsOf, withSnowflake } from '@snowlease/knex';
import { runSql, withDatabase } from '@snowlease/test-servers';
import knex from 'knex';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { warningsWith } from '../conformance/stage.ts';
import { proxyFor } from '../connections/support.ts';
import { realServers } from '../support/databases.ts';

const TENANTS = 300;
/** MySQL's default `max_connections`, as a limit on the test's own user. */
const CONNECTION_LIMIT = 151;
const LEASE_CONNECTIONS = 8;

describe.each(realServers.filter(({ name }) => name === 'mysql'))('300 tenants on $name', (server) => {
  const user = `tenants_${crypto.randomUUID().slice(0, 8)}`;
  const names = Array.from({ length: TENANTS }, (_, index) => `${user}_${index}`);
  const url = Object.assign(new URL(server.url), { username: user, password: 'secret' }).href;
  const sessions = async () =>
    (await runSql(server.url, `SELECT 1 FROM information_schema.processlist WHERE user = '${user}'`)).length;

  beforeAll(async () => {
    await runSql(
      server.url,
      `CREATE USER ${user} IDENTIFIED BY 'secret' WITH MAX_USER_CONNECTIONS ${CONNECTION_LIMIT}`,
      `GRANT ALL ON \`${user}%\`.* TO ${user}`,
      ...names.flatMap((name) => [
        `CREATE DATABASE ${name}`,
        `CREATE TABLE ${name}.orders (id BIGINT PRIMARY KEY)`,
      ]),
    );
    // MySQL then has the password in its cache, which a login without TLS needs.
    await runSql(withDatabase(url, names[0]!), 'SELECT 1');
  }, 600_000);
  afterAll(async () => {
    await runSql(server.url, ...names.map((name) => `DROP DATABASE ${name}`), `DROP USER ${user}`);
  }, 600_000);

  /** Each tenant's client stays open, and its pool keeps no idle connection. */
  function open(tenants: string[], options: object, through = url) {
    const pool = { min: 0, max: 1, idleTimeoutMillis: 1, reapIntervalMillis: 10 };
    const clients = tenants.map((name) =>
      withSnowflake(knex({ client: 'mysql2', connection: withDatabase(through, name), pool }), {
        tables: ['orders'],
        ...options,
      }),
    );
    onTestFinished(async () => {
      for (const db of clients) await db.destroy();
    });
    return clients;
  }

  test(
    'with a lease table each, they keep a few connections and get one warning',
    { timeout: 600_000 },
    async () => {
      const warnings = warningsWith('twoLeaseTables');
      const alerts: string[] = [];
      const onEvent = ({ alert, message }) => alert && alerts.push(message);
      const clients = open(names, { reservationMs: 600_000, onEvent });
      for (const db of clients) await db('orders').insert({});
      await expect.poll(sessions).toBeLessThanOrEqual(LEASE_CONNECTIONS);

      // The first tenants lost their connections long ago. All at once, each renews or mints.
      const sources = await Promise.all(clients.map((db) => idsOf(db)));
      expect(sources.filter(({ status }) => !status.canMint)).toEqual([]);
      await expect.poll(sessions).toBeLessThanOrEqual(LEASE_CONNECTIONS);
      expect(alerts).toEqual([]);
      expect(warnings()).toHaveLength(1);
    },
  );

  test(
    'with one leaseSchema, they have one node, one connection and no warning',
    { timeout: 600_000 },
    async () => {
      const warnings = warningsWith('twoLeaseTables');
      const events: string[] = [];
      // The caution of a new namespace, after which a holder moves to another node, outlasts the test.
      const options = { leaseSchema: names[0], namespace: 'shared', reservationMs: 600_000 };
      const nodes = new Set<number>();
      for (const db of open(names, { ...options, onEvent: ({ type }) => events.push(type) })) {
        const [id] = await db('orders').insert({});
        nodes.add(decodeId(String(id)).node);
      }
      expect(nodes.size).toBe(1);
      await expect.poll(sessions).toBe(1);
      expect(warnings()).toEqual([]);
    },
  );

  test('tenants whose server hangs do not stop the leases of the others', async () => {
    const proxy = await proxyFor(url);
    proxy.stallLogins();
    const stalled = open(names.slice(0, 2 * LEASE_CONNECTIONS), { statementTimeoutMs: 600_000 }, proxy.url);
    const waiting = stalled.map((db) => idsOf(db).catch(() => {}));
    const [healthy] = open(names.slice(-1), {});
    expect((await idsOf(healthy!)).status.canMint).toBe(true);
    proxy.refuse();
    await Promise.all(waiting);
  });
});
