import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { decodeId, installSql, openSnowflake } from '@snowlease/core';
import { runSql, startBinary, withDatabase, type ServerKind } from '@snowlease/test-servers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { dump, runScript } from '../../tools/support/clients.ts';
import { releasedFile } from '../../tools/support/release.ts';
import { storeFor } from '../../tools/support/stores.ts';
import { doctor, run } from '../cli/run.ts';
import { canStart, databaseForTest, realServers } from '../support/databases.ts';
import { mintingDatabase, numbers, ORDERS, type Minting } from './minting.ts';

const INSERT = "INSERT INTO orders (label) VALUES ('a')";
const IS_COPY = 'This database is a copy';
const HOUR_MS = 3_600_000;

async function install({ url }: { url: string }, ...args: string[]) {
  const { code, stdout, stderr } = await run(['install', '--json', '--url', url, ...args]);
  expect({ code, stderr }).toMatchObject({ code: 0 });
  return JSON.parse(stdout).node as number;
}

const installReleased = ({ url }: { url: string }, ...args: string[]) =>
  promisify(execFile)(process.execPath, [
    releasedFile('ebec380', 'cli', 'main.js'),
    'install',
    '--column',
    'orders.id',
    '--url',
    url,
    ...args,
  ]);

/** The node of the ID that a plain insert gets. */
async function nodeAt(url: string) {
  const [row] = await runSql(url, 'DELETE FROM orders', INSERT, 'SELECT id FROM orders');
  return decodeId(row!.id as string).node;
}

const faultsAt = async (...urls: string[]) =>
  (
    await doctor(
      urls[0]!,
      urls.slice(1).flatMap((url) => ['--url', url]),
    )
  ).faults.filter((fault) => fault.endsWith('minting'));

describe.each(realServers)('on $name', { timeout: 120_000 }, (server) => {
  const postgres = server.dialect === 'postgres';
  const hasPrograms = canStart(server.name);
  const dumpOf = ({ url }: Minting) => dump(url, ...(postgres ? [] : ['--routines']));

  async function copyOf(original: Minting) {
    const copy = await databaseForTest(server);
    await runScript(copy.url, await dumpOf(original));
    return copy;
  }

  describe.runIf(hasPrograms)('a copy on the same server', () => {
    test('refuses to mint, even with a counter that leads the clock, until install gives it a node', async () => {
      const original = await mintingDatabase(server);
      await original.install(ORDERS);
      await original.lead(HOUR_MS);
      const [node, copy] = [await nodeAt(original.url), await copyOf(original)];
      await expect(copy.sql(INSERT)).rejects.toThrow(IS_COPY);
      const found = await doctor(copy.url);
      expect(found.faults).toEqual(['fail minting']);
      expect(found.message('minting')).toContain(`is a copy of "${original.name}"`);

      await copy.sql(...installSql(copy.dialect));
      expect(await nodeAt(copy.url)).not.toBe(node);
      expect((await doctor(copy.url)).message('minting')).not.toContain('copy');
      expect(await nodeAt(original.url)).toBe(node);
    });

    test('goes on above the same counter, once it is said to replace the original', async () => {
      const original = await mintingDatabase(server);
      await original.install(ORDERS);
      await original.lead(HOUR_MS);
      const [last, copy] = [await original.nextId(), await copyOf(original)];
      expect(await install(copy, '--keep-node')).toBe(decodeId(last).node);
      const [row] = await copy.sql(INSERT, 'SELECT id FROM orders');
      expect(BigInt(row!.id!)).toBeGreaterThan(last);
      expect((await doctor(copy.url)).message('minting')).not.toContain('copy');
    });

    test("of a shard neither keeps nor frees the shard's node", async () => {
      const [leases, shard] = [await databaseForTest(server), await mintingDatabase(server)];
      const remote = ['--lease-url', leases.url];
      const node = await install(shard, '--column', 'orders.id', ...remote);
      const [kept, removed] = [await copyOf(shard), await copyOf(shard)];
      await expect(kept.sql(...installSql(kept.dialect))).rejects.toThrow('with --lease-url');
      expect(await install(kept, ...remote)).not.toBe(node);
      expect((await run(['uninstall', '--url', removed.url, ...remote])).code).toBe(0);
      expect(await faultsAt(leases.url, shard.url, kept.url)).toEqual([]);
    });
  });

  test.runIf(postgres)('a database that is renamed goes on, until a copy of it takes its name', async () => {
    const original = await mintingDatabase(server);
    await original.install(ORDERS);
    const [node, name] = [await nodeAt(original.url), `${original.name}_old`];
    const renamed = withDatabase(server.url, name);
    onTestFinished(async () => {
      await runSql(server.url, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
    });
    await runSql(server.url, `ALTER DATABASE ${original.name} RENAME TO ${name}`);
    expect([await nodeAt(renamed), await faultsAt(renamed)]).toEqual([node, []]);

    await runSql(server.url, `CREATE DATABASE ${original.name} TEMPLATE ${name}`);
    await expect(runSql(renamed, INSERT)).rejects.toThrow(IS_COPY);
    expect(await nodeAt(original.url)).toBe(node);
  });

  test.runIf(hasPrograms)(
    'a copy of the same name on another server mints, and doctor tells it from its URL alone',
    async () => {
      const original = await mintingDatabase(server);
      await original.install(ORDERS);
      const other = (await startBinary(server.name as ServerKind, postgres ? [] : ['--skip-log-bin']))!;
      onTestFinished(() => other.stop());
      await runSql(other.url, `CREATE DATABASE ${original.name}`);
      const [node, url] = [await nodeAt(original.url), withDatabase(other.url, original.name)];
      await runScript(url, await dumpOf(original));

      // A migration does not hide it.
      await runSql(url, ...installSql(original.dialect));
      expect(await nodeAt(url)).toBe(node);
      expect((await doctor(url)).message('minting')).toContain('is not the database that took it');
      expect(await install({ url })).not.toBe(node);

      // A restart is no move.
      await other.crash();
      await other.restart();
      expect([await faultsAt(url), await faultsAt(original.url)]).toEqual([[], []]);
    },
  );

  describe('what ebec380 installed', () => {
    test('goes on minting, and install upgrades it with the same node and counter', async () => {
      const database = await mintingDatabase(server);
      await installReleased(database);
      await database.lead(HOUR_MS);
      const before = await database.nextId();
      expect((await doctor(database.url)).message('minting')).toContain('as an earlier release installed it');
      expect([await nodeAt(database.url), await install(database)]).toEqual([1023, 1023]);
      expect(await database.nextId()).toBeGreaterThan(before);
      expect((await doctor(database.url)).message('minting')).not.toContain('earlier release');
      for (const copy of hasPrograms ? [await copyOf(database)] : [])
        await expect(copy.sql(INSERT)).rejects.toThrow(IS_COPY);

      // The old command line still works on it.
      await installReleased(database, '--new-node');
      expect([await nodeAt(database.url), await install(database)]).toEqual([1022, 1022]);
      expect(await nodeAt(database.url)).toBe(1022);
    });

    test.runIf(hasPrograms).each(['its own', 'another'])(
      'and was then copied gets a new node in the upgrade, from %s lease table',
      async (which) => {
        const original = await mintingDatabase(server);
        const args = which === 'another' ? ['--lease-url', (await databaseForTest(server)).url] : [];
        await installReleased(original, ...args);
        const [node, copy] = [await nodeAt(original.url), await copyOf(original)];
        expect(await install(copy, ...args)).not.toBe(node);
        expect(await install(original, ...args)).toBe(node);
      },
    );
  });

  test.each(['its own', "a shard's"])(
    'when %s lease tables are dropped it mints on, no process takes its node, and install puts the row back',
    async (whose) => {
      const database = await mintingDatabase(server);
      const leases = whose === 'its own' ? database : await databaseForTest(server);
      const remote = leases === database ? [] : ['--lease-url', leases.url];
      const node = await install(database, '--column', 'orders.id', '--datacenter', '3', ...remote);
      await database.lead(HOUR_MS);
      await leases.sql(`DROP TABLE ${leases.workerTable}, ${leases.namespaceTable}`);
      // Another database's lease table is out of doctor's sight here.
      expect((await faultsAt(database.url)).includes('fail minting')).toBe(leases === database);

      // All of the datacenter but the four nodes that are kept for databases.
      const nodes: number[] = [];
      for (let count = 0; count < 28; count++) {
        const ids = await openSnowflake({ store: storeFor(leases.url), datacenterId: 3 });
        onTestFinished(() => ids.close());
        nodes.push(decodeId(ids.next()).node);
      }
      expect(nodes.filter((each) => each % 32 >= 28)).toEqual([]);
      expect([node % 32 >= 28, await nodeAt(database.url)]).toEqual([true, node]);
      expect(await faultsAt(leases.url, database.url)).toContain('fail minting');

      const before = await database.nextId();
      expect(await install(database, ...remote)).toBe(node);
      expect(await database.nextId()).toBeGreaterThan(before);
      expect(await faultsAt(leases.url, database.url)).not.toContain('fail minting');
    },
  );

  test.runIf(postgres)(
    'a counter with a cache repeats no ID: it is refused until install puts it right',
    async () => {
      const database = await mintingDatabase(server);
      await database.install();
      await database.sql('ALTER SEQUENCE snowlease.counter CACHE 100');
      await expect(database.nextId()).rejects.toThrow('was altered, so IDs could repeat');
      await database.install();
      expect(new Set(await database.column(`SELECT snowlease.next_id() FROM ${numbers(500)}`)).size).toBe(
        500,
      );
    },
  );

  test.runIf(postgres)(
    "a Citus worker gets no lease table, and takes its node from the coordinator's",
    async () => {
      const [coordinator, worker] = [await mintingDatabase(server), await mintingDatabase(server)];
      for (const [group, database] of [coordinator, worker].entries()) {
        // As Citus makes it.
        await database.sql(
          `CREATE TABLE pg_dist_local_group AS SELECT ${group} AS groupid`,
          'ALTER TABLE pg_dist_local_group SET SCHEMA pg_catalog',
        );
      }
      await expect(worker.install(ORDERS)).rejects.toThrow('is a Citus worker');
      expect(await worker.objects()).toEqual([]);

      await coordinator.install(ORDERS);
      const node = await install(worker, '--lease-url', coordinator.url);
      await worker.install(ORDERS);
      expect(await nodeAt(worker.url)).toBe(node);
      expect(await nodeAt(coordinator.url)).not.toBe(node);
    },
  );

  test.each(
    postgres
      ? ['counter CACHE 100', 'counter INCREMENT -1', 'counter CYCLE', 'shift SET UNLOGGED'].map(
          (change) => `ALTER SEQUENCE snowlease.${change}`,
        )
      : ['ALTER TABLE snowlease_counter ENGINE = MyISAM'],
  )('doctor fails after %s, and install puts it right', async (change) => {
    const database = await mintingDatabase(server);
    await database.install();
    const before = await database.nextId();
    await database.sql(change);
    const found = await doctor(database.url);
    expect([found.faults, found.message('minting')]).toEqual([
      ['fail minting'],
      expect.stringContaining('counter was altered'),
    ]);
    await database.install();
    expect(await faultsAt(database.url)).toEqual([]);
    expect(await database.nextId()).toBeGreaterThan(before);
  });
});
