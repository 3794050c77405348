import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { leaseTablesSql, openSnowflake } from '@snowlease/core';
import { runSql } from '@snowlease/test-servers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { databaseForTest, realServers } from '../support/databases.ts';
import { errorWith } from '../support/ids.ts';
import { storeFor } from '../../tools/support/stores.ts';

const HOLDER = new URL('./children/holder.js', import.meta.url);

async function mintOne(url, options?) {
  const ids = await openSnowflake({ store: storeFor(url, options) });
  const id = ids.next();
  await ids.close();
  return id;
}

describe.each(realServers)('on $name', (server) => {
  const isPostgres = server.dialect === 'postgres';

  /** A database, and a user who may connect to it and do no more until granted. */
  async function withLimitedUser() {
    const user = `limited_${crypto.randomUUID().slice(0, 8)}`;
    // Registered first, so that it runs after the database that holds its grants is gone.
    onTestFinished(async () => {
      await runSql(server.url, `DROP USER ${user}`);
    });
    const database = await databaseForTest(server);
    await database.sql(`CREATE USER ${user} ${isPostgres ? 'PASSWORD' : 'IDENTIFIED BY'} 'limited-secret'`);
    if (!isPostgres) await database.sql(`GRANT SELECT ON ${database.name}.* TO ${user}`);
    const url = Object.assign(new URL(database.url), { username: user, password: 'limited-secret' }).href;
    await runSql(url, 'SELECT 1');
    return { database, user, url };
  }

  test('worker threads get different nodes', async () => {
    const { url } = await databaseForTest(server);
    const workerData = { url, options: { excludedNodes: [[4, 1023]] } };
    const workers = Array.from({ length: 4 }, () => new Worker(HOLDER, { workerData }));
    const nodes = await Promise.all(workers.map(async (worker) => (await once(worker, 'message'))[0]));
    await Promise.all(workers.map((worker) => worker.terminate()));
    expect(new Set(nodes)).toEqual(new Set([0, 1, 2, 3]));
  });

  test('a user who may not run DDL is told what is missing at each step, and then works', async () => {
    const { database, user, url } = await withLimitedUser();
    await expect(mintOne(url)).rejects.toEqual(
      errorWith('TABLE_MISSING', /snowlease_worker.*CREATE grant.*leaseTablesSql/),
    );

    await database.sql(...leaseTablesSql(server.dialect), ...leaseTablesSql(server.dialect));
    await expect(mintOne(url)).rejects.toEqual(
      errorWith('STORE_DENIED', /SELECT, INSERT and UPDATE on \S*snowlease_/),
    );

    if (isPostgres) await database.sql(`GRANT USAGE ON SCHEMA snowlease TO ${user}`);
    for (const table of [database.namespaceTable, database.workerTable]) {
      await database.sql(`GRANT SELECT, INSERT, UPDATE ON ${table} TO ${user}`);
    }
    expect(await mintOne(url, { createTables: false })).toBeGreaterThan(0n);
  });

  test('with createTables off, nothing is created', async () => {
    const database = await databaseForTest(server);
    await expect(mintOne(database.url, { createTables: false })).rejects.toEqual(
      errorWith('TABLE_MISSING', 'createTables is false'),
    );
    await expect(database.sql(`SELECT 1 FROM ${database.namespaceTable}`)).rejects.toThrow(/exist/);
  });

  test('leaseSchema puts the tables in that schema', async () => {
    const database = await databaseForTest(server);
    const leaseSchema = `${database.name}_leases`;
    await mintOne(database.url, { leaseSchema });
    expect(await database.sql(`SELECT 1 FROM ${leaseSchema}.snowlease_worker WHERE node >= 0`)).toHaveLength(
      1,
    );
    await database.sql(`DROP SCHEMA ${leaseSchema}${isPostgres ? ' CASCADE' : ''}`);
  });

  test('a wrong password is named as the cause, and not shown', async () => {
    const url = Object.assign(new URL(server.url), {
      password: 'wrong-secret',
      search: 'allowPublicKeyRetrieval=true',
    }).href;
    await expect(mintOne(url)).rejects.toEqual(errorWith('STORE_DENIED', /^(?!.*wrong-secret).*password/));
  });

  test("the latest rows are those of live processes, and not released ones or a database's own", async () => {
    const store = storeFor((await databaseForTest(server)).url);
    for (const [node, holder] of ['web-1:7', 'web-2:7', null, 'database shop'].entries()) {
      await store.insert('a', { node, token: 'any', reservedUntil: node, holder, clockSkew: 0 });
    }
    expect((await store.readLatest('a', 1)).rows).toMatchObject([{ holder: 'web-2:7' }]);
    await store.close();
  });

  test('of many writers that compare with one token, exactly one wins', async () => {
    const { url } = await databaseForTest(server);
    const stores = Array.from({ length: 10 }, () => storeFor(url));
    const row = (token) => ({ node: 0, token, reservedUntil: 1, holder: 'test', clockSkew: 0 });
    await stores[0]!.read('race', 0, 0);

    const inserts = await Promise.all(
      stores.map((store, index) => store.insert('race', row(`insert ${index}`))),
    );
    const token = `insert ${inserts.indexOf(true)}`;
    const swaps = await Promise.all(
      stores.map((store, index) => store.swap('race', token, row(`swap ${index}`))),
    );
    expect([inserts.filter(Boolean).length, swaps.filter(Boolean).length]).toEqual([1, 1]);
    expect((await stores[0]!.read('race', 0, 0)).rows).toEqual([row(`swap ${swaps.indexOf(true)}`)]);
    await Promise.all(stores.map((store) => store.close()));
  });
});
