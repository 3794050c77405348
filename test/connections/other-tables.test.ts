// Servers and proxies that look like the lease's own, and are not.
import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { decodeId, leaseTablesSql, openSnowflake } from '@snowlease/core';
import { runSql, startBinary, withDatabase, type ServerKind } from '@snowlease/test-servers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { dump, runScript } from '../../tools/support/clients.ts';
import { storeFor } from '../../tools/support/stores.ts';
import { canStart, databaseForTest, realServers } from '../support/databases.ts';
import { errorWith } from '../support/ids.ts';
import { ADAPTERS, appOn, openStore, row, siteOn } from './support.ts';

describe.each(realServers)('on $name', (server) => {
  const isPostgres = server.dialect === 'postgres';

  test.runIf(canStart(server.name))(
    'a restored copy of the same name gets a lease of its own, which later clients share across a restart',
    { timeout: 180_000 },
    async () => {
      const site = await siteOn(server);
      const other = (await startBinary(server.name as ServerKind))!;
      onTestFinished(() => other.stop());
      await (await openSnowflake({ store: storeFor(site.url) })).close();
      await runSql(other.url, `CREATE DATABASE ${site.name}`);
      const copy = withDatabase(other.url, site.name);
      await runScript(copy, await dump(site.url));
      const warned = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
      onTestFinished(() => warned.mockRestore());

      const nodeAt = async (url: string, adapter: string) => {
        const app = await appOn(site, adapter, { url, options: { onEvent() {} } });
        return decodeId((await app.insertCustomer({ email: crypto.randomUUID() })).id).node;
      };
      const heldAt = async (url: string) =>
        (await runSql(url, `SELECT node FROM ${site.workerTable} WHERE holder IS NOT NULL`)).map(
          ({ node }) => node,
        );
      for (const url of [site.url, copy]) {
        const nodes = await Promise.all(ADAPTERS.map((adapter) => nodeAt(url, adapter)));
        expect([...new Set(nodes)]).toEqual(await heldAt(url));
      }
      expect(warned.mock.calls.map(([, options]) => options)).toMatchObject([{ code: 'twoLeaseTables' }]);

      const named = await openSnowflake({ store: storeFor(site.url), shareAs: site.name });
      onTestFinished(() => named.close());
      await expect(openSnowflake({ store: storeFor(copy), shareAs: site.name })).rejects.toEqual(
        errorWith('INVALID_OPTION', 'on a copy of this one'),
      );

      await other.crash();
      await other.restart();
      expect([await nodeAt(copy, 'knex')]).toEqual(await heldAt(copy));
    },
  );

  test.runIf(isPostgres).each([
    ['Max client connections reached', /no room.*old connection/],
    ['Tenant or user not found', /refused the connection.*old connection/],
    ['Too many connection attempts', /Too many connection attempts.*old connection/],
  ])(
    'a pooler that answers a login with XX000, "%s", costs the lease no connection',
    async (text, message) => {
      const pooler = await poolerWithOnePlace((await siteOn(server)).url, text);
      const store = openStore(pooler);
      await store.read('a', 0, 0);
      await expect(store.reconnect!(0)).rejects.toEqual(errorWith('STORE_DENIED', message));
      expect(await store.insert('a', row('one'))).toBe(true);
    },
  );

  test.runIf(isPostgres)('a Citus worker gets no lease table of its own, but uses a shared one', async () => {
    const database = await databaseForTest(server);
    // As Citus makes it.
    await database.sql(
      'CREATE TABLE pg_dist_local_group AS SELECT 3 AS groupid',
      'ALTER TABLE pg_dist_local_group SET SCHEMA pg_catalog',
    );
    const lease = async (leaseSchema?: string) =>
      (await openSnowflake({ store: storeFor(database.url, { leaseSchema }) })).close();
    await expect(lease()).rejects.toEqual(errorWith('UNSUPPORTED', 'Citus worker'));
    expect(await database.sql("SELECT FROM pg_namespace WHERE nspname = 'snowlease'")).toEqual([]);
    await database.sql(...leaseTablesSql('postgres'));
    await lease();

    await database.sql('UPDATE pg_dist_local_group SET groupid = 0');
    await lease('coordinator');
  });
});

/** Passes on its first client, and answers the login of each later one with a fatal XX000. Returns its URL. */
async function poolerWithOnePlace(databaseUrl: string, text: string): Promise<string> {
  const target = new URL(databaseUrl);
  let isFull = false;
  const pooler = createServer((client) => {
    client.on('error', () => {});
    if (!isFull) {
      isFull = true;
      const upstream = connect(Number(target.port), target.hostname).on('error', () => {});
      return void client.pipe(upstream).pipe(client);
    }
    const fields = Buffer.from(`SFATAL\0VFATAL\0CXX000\0M${text}\0\0`);
    const header = Buffer.from('E\0\0\0\0');
    header.writeInt32BE(fields.length + 4, 1);
    client.once('data', () => client.end(Buffer.concat([header, fields])));
  });
  await once(pooler.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void pooler.close());
  return Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${(pooler.address() as AddressInfo).port}` })
    .href;
}
