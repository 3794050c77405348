import { decodeId } from '@snowlease/core';
import { describe, expect, test } from 'vitest';
import { mintingDatabase, ORDERS } from '../database-minting/minting.ts';
import { realServers } from '../support/databases.ts';
import { call } from './call.ts';
import { doctor, limitedUser, usedDatabase } from './run.ts';

const workers = (...urls: string[]) => call(['workers', ...urls.flatMap((url) => ['--url', url])]);

describe.each(realServers)('on $name', (server) => {
  test("doctor and workers know the database's node, and report a counter that leads the clock", async () => {
    const database = await mintingDatabase(server);
    await database.install({ ...ORDERS, datacenterId: 31, workerId: 31 });
    await database.nextId();
    const healthy = await doctor(database.url, ['--column', 'orders.id']);
    expect(healthy.faults).toEqual([]);
    expect(healthy.message('minting')).toContain('mints with node 1023');
    expect(healthy.message('column')).toContain('that the database fills');
    expect(await workers(database.url)).toMatchObject({
      stderr: '',
      stdout: expect.stringMatching(
        /default +1023 +held +database \w+ .* for good [^]*URL 1 +default +1023 +its own +0 ms/,
      ),
    });

    await database.lead(3_600_000);
    const leading = await doctor(database.url);
    expect(leading.faults).toEqual(['warn minting']);
    expect(leading.message('minting')).toMatch(/leads its clock by 35\d{5} ms/);
    const { stdout, stderr } = await call(['workers', '--json', '--url', database.url]);
    expect(stderr).toContain('leads its clock');
    expect(JSON.parse(stdout).databases).toEqual([
      { url: 1, namespace: 'default', node: 1023, remote: false, leadMs: expect.closeTo(3_580_000, -5) },
    ]);
  });

  test('a node that the lease table has lost fails, until install is run again', async () => {
    const database = await mintingDatabase(server);
    await database.install();
    await database.sql(
      `UPDATE ${database.workerTable} SET token = 'other', holder = NULL, reserved_until = 5`,
    );
    expect((await doctor(database.url)).faults).toEqual(['fail minting']);
    await call(['install', '--url', database.url]);
    expect((await doctor(database.url)).faults).toEqual([]);
  });

  test('a cloned shard is found among several URLs, and --new-node mends it', async () => {
    const leases = await usedDatabase(server);
    const [shard, clone] = [await mintingDatabase(server), await mintingDatabase(server)];
    const install = (url: string, ...args: string[]) =>
      call([
        'install',
        '--url',
        url,
        '--lease-url',
        leases.url,
        '--shard',
        url === shard.url ? '0' : '1',
        '--shards',
        '2',
        ...args,
      ]);
    for (const { url } of [shard, clone]) await install(url);
    const node = decodeId(await shard.nextId()).node;
    const minter = server.dialect === 'postgres' ? 'snowlease.snowlease_minter' : 'snowlease_minter';
    const [{ token }] = (await shard.sql(`SELECT token FROM ${minter}`)) as [{ token: string }];
    await leases.sql(`DELETE FROM ${leases.workerTable} WHERE holder = 'database ${clone.name}'`);
    await clone.sql(`UPDATE ${minter} SET node = ${node}, token = '${token}'`);
    if (clone.postgres) {
      const [shift] = await shard.column('SELECT last_value FROM snowlease.shift');
      await clone.sql(`SELECT setval('snowlease.shift', ${shift})`);
    }
    expect(decodeId(await clone.nextId()).node).toBe(node);

    const others = ['--url', shard.url, '--url', clone.url];
    const found = await doctor(leases.url, others);
    expect(found.faults).toEqual(['fail minting']);
    expect(found.message('minting')).toContain(`URLs 2 and 3 mint with one node, ${node} of "default"`);
    expect(await workers(leases.url, shard.url, clone.url)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('--new-node'),
    });

    expect((await install(clone.url, '--new-node')).stderr).toContain(`had node ${node}`);
    expect(decodeId(await clone.nextId()).node).not.toBe(node);
    // One database under two URLs is no clone.
    expect(
      (await doctor(leases.url, [...others, '--url', `${shard.url}?connectTimeout=9000`])).faults,
    ).toEqual([]);
    expect((await doctor(shard.url)).message('minting')).toContain('not checked against the lease table');
  });

  test('shards that each have a lease table of their own are found', async () => {
    const [first, second] = [await mintingDatabase(server), await mintingDatabase(server)];
    for (const shard of [first, second]) await shard.install({ datacenterId: 31, workerId: 31 });
    expect((await doctor(first.url, ['--url', second.url])).faults).toEqual([
      'fail minting',
      'warn minting',
      'warn shards',
      'warn shards',
    ]);
  });

  test.runIf(server.dialect === 'postgres')('a counter that was not copied fails', async () => {
    const database = await mintingDatabase(server);
    await database.install();
    await database.sql('ALTER SEQUENCE snowlease.shift RESTART');
    expect((await doctor(database.url)).message('minting')).toContain('counter is missing or unset');
  });

  test.runIf(server.dialect === 'mysql')('a user who may not see the counter is told so', async () => {
    const { user, urlOf } = await limitedUser(server);
    const database = await mintingDatabase(server);
    await database.install();
    const url = await urlOf(database);
    for (const table of ['snowlease_namespace', 'snowlease_worker', 'snowlease_minter']) {
      await database.sql(`GRANT SELECT, INSERT, UPDATE ON ${table} TO ${user}`);
    }
    expect((await doctor(url)).faults).toEqual(['warn minting']);
    await database.sql(
      `GRANT SELECT ON snowlease_counter TO ${user}`,
      `GRANT EXECUTE, TRIGGER ON ${database.name}.* TO ${user}`,
    );
    expect((await doctor(url)).faults).toEqual([]);
  });

  test.runIf(server.dialect === 'mysql')('AUTO_INCREMENT beside the trigger is a warning', async () => {
    const database = await mintingDatabase(server);
    await database.sql('ALTER TABLE orders MODIFY id BIGINT AUTO_INCREMENT');
    await database.install(ORDERS);
    expect((await doctor(database.url, ['--column', 'orders.id'])).faults).toEqual(['warn column']);
  });
});
