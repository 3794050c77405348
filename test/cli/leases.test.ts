import { once } from 'node:events';
import { compareIds, decodeId, defineLayout, layouts, shardOf } from '@snowlease/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { withDatabase } from '../../packages/cli/dist/database/database.js';
import { requireTarget } from '../../packages/cli/dist/database/target.js';
import { databaseForTest, realServers, type TestServer } from '../support/databases.ts';
import { startProxy } from '../../tools/support/proxy.ts';
import { hold, leaseObjects, limitedUser, run, start, usedDatabase } from './run.ts';

describe.each(realServers)('on $name', (server) => {
  const otherScheme = server.dialect === 'postgres' ? 'postgresql' : 'mariadb';

  test('two runs of generate at once give rising, distinct IDs, and release their nodes', async () => {
    const database = await databaseForTest(server);
    const runs = await Promise.all([
      run(['generate', '-n', '10000', '--url', database.url]),
      run(['generate', '-n', '10000'], { env: { DATABASE_URL: database.url.replace(/^\w+/, otherScheme) } }),
    ]);
    for (const { code, lines } of runs)
      expect({ code, lines }).toEqual({ code: 0, lines: lines.toSorted(compareIds) });
    expect(new Set(runs.flatMap(({ lines }) => lines)).size).toBe(20_000);
    expect(runs.map(({ stderr }) => stderr).join()).toContain('now pinned');
    expect(await database.sql(`SELECT DISTINCT holder FROM ${database.workerTable} WHERE node >= 0`)).toEqual(
      [{ holder: null }],
    );
  });

  test("generate and decode take a namespace's pinned settings, and other ones are refused", async () => {
    const { url } = await databaseForTest(server);
    const layout = defineLayout({ ...layouts.sharded, epoch: Date.UTC(2020, 0), tickMs: 2 });
    await hold(url, {
      namespace: 'shop',
      layout,
      excludedNodes: [[0, 99]],
      backfillNodes: [[102, 127]],
      workerId: 100,
    });
    const shop = ['--url', url, '--namespace', 'shop', '--json'];

    const { id } = JSON.parse((await run(['generate', ...shop, '--shard-key', '77'])).stdout);
    expect(decodeId(id, layout)).toMatchObject({ node: 101, timestamp: expect.closeTo(Date.now(), -6) });
    expect(shardOf(id, 256, layout)).toBe(shardOf(77n, 256, layout));
    expect(JSON.parse((await run(['decode', ...shop, id])).stdout)).toEqual(decodeId(id, layout));
    const refusal = await run(['generate', ...shop, '--epoch', '2021-01-01']);
    expect(refusal).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('NAMESPACE_MISMATCH'),
    });
  });

  test('generate exits with 3 when its datacenter has no free node', async () => {
    const { url } = await databaseForTest(server);
    await hold(url, { excludedNodes: [[33, 63]], datacenterId: 1 });
    const result = await run(['generate', '--url', url, '--datacenter', '1', '--wait-ms', '0']);
    expect(result).toMatchObject({ code: 3, stdout: '', stderr: expect.stringContaining('NO_FREE_NODE') });
  });

  test.each([
    ['its reader leaves', 0],
    ['it is interrupted while its reader is stalled', 130],
  ])('generate releases its node when %s', async (_, code) => {
    const database = await usedDatabase(server);
    const { child, output } = start(['generate', '-n', '1000000000000', '--url', database.url]);
    await once(child.stdout, 'data');
    child.stdout.pause();
    const holders = () => database.sql(`SELECT holder FROM ${database.workerTable} WHERE holder IS NOT NULL`);
    expect(await holders()).toEqual([{ holder: expect.stringContaining(`:${child.pid}`) }]);
    if (code === 0) child.stdout.destroy();
    else child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([code, null]);
    expect({ holders: await holders(), stderr: output.stderr }).toEqual({ holders: [], stderr: '' });
  });

  test('the output of schema makes the tables that --no-create-tables needs', async () => {
    const database = await databaseForTest(server);
    const where = ['--url', database.url, '--lease-schema', database.name];
    const generate = () => run(['generate', '--no-create-tables', ...where]);
    expect(await generate()).toMatchObject({ code: 3, stderr: expect.stringContaining('TABLE_MISSING') });
    await database.sql(...(await run(['schema', '--segments', ...where])).stdout.split(';').slice(0, -1));
    expect(await generate()).toMatchObject({ code: 0, lines: [expect.stringMatching(/^\d+$/)] });
    expect(await database.sql(`SELECT * FROM ${database.name}.snowlease_segment`)).toEqual([]);
  });

  test('workers shows holders with their skew, and with --all the past ones', async () => {
    const database = await databaseForTest(server);
    const clock = { now: () => Date.now() + 60_000, monotonic: () => performance.now() };
    await hold(database.url, { datacenterId: 0, workerId: 7, clock });
    await (await hold(database.url, { namespace: 'old', datacenterId: 0, workerId: 1 })).close();
    await database.sql(
      `INSERT INTO ${database.workerTable} VALUES ('old', 2, 't', 1000, 'crashed\u001B[2J:1', -5)`,
    );
    const workers = (...args: string[]) => run(['workers', '--url', database.url, ...args]);

    expect((await workers()).lines).toEqual([
      expect.stringMatching(/^NAMESPACE +NODE +STATE +HOLDER/),
      expect.stringMatching(
        new RegExp(`^default +7 +held +\\S+:${process.pid} +\\S+Z +\\d+ s +\\+\\d{5} ms$`),
      ),
    ]);
    expect(JSON.parse((await workers('--all', '--namespace', 'old', '--json')).stdout).leases).toMatchObject([
      { node: 1, state: 'released', holder: null },
      { node: 2, state: 'expired', reservedUntil: 1000, clockSkew: -5 },
    ]);
    const limited = await workers('--all', '--limit', '3');
    expect(limited.stdout).toContain('crashed\uFFFD[2J');
    expect(limited.stderr).toContain('--limit');
  });

  test('workers and doctor create nothing in an empty database', async () => {
    const database = await databaseForTest(server);
    const env = { DATABASE_URL: database.url };
    expect(await run(['workers'], { env })).toMatchObject({ code: 0, stdout: '' });
    expect(await run(['doctor'], { env })).toMatchObject({
      stdout: expect.stringMatching(/^WARN +tables/),
    });
    expect(await leaseObjects(database)).toEqual([]);
  });

  test('a password works as a parameter, and a wrong one exits with 3 unseen', async () => {
    const { user, urlOf } = await limitedUser(server);
    const database = await usedDatabase(server);
    const url = new URL(await urlOf(database));
    const inQuery = (password: string) =>
      Object.assign(new URL(url), { password: '', search: `password=${password}` }).href;
    // It gets as far as the grants.
    const reached = await run(['doctor', '--url', inQuery(url.password)]);
    expect(reached).toMatchObject({ code: 1, stdout: expect.stringContaining(user) });
    expect(reached.stdout).not.toContain('w#rd');

    for (const wrong of [inQuery('hunter2'), Object.assign(url, { password: 'hunter2' }).href]) {
      const { code, stdout, stderr } = await run(['generate', '--url', wrong]);
      expect({ code, stdout }).toEqual({ code: 3, stdout: '' });
      expect(stderr).toContain('Could not connect');
      expect(stderr).not.toContain('hunter2');
    }
  });

  test('a database that goes silent is given up', async () => {
    const read = withDatabase(requireTarget(await silenced(server)), ({ inspector }) => inspector.leases(), {
      timeoutMs: 300,
    });
    await expect(read).rejects.toMatchObject({
      code: 'STORE_UNAVAILABLE',
      message: expect.stringContaining('no reply'),
    });
  });
});

async function silenced(server: TestServer) {
  const proxy = await startProxy((await usedDatabase(server)).url);
  onTestFinished(() => proxy.close());
  proxy.loseReplyTo(/snowlease_worker/);
  return proxy;
}

// This waits out the real limit, so it runs on one server.
test.each(realServers.slice(0, 1))('a database that goes silent ends the run with 3', async (server) => {
  const result = await run(['workers', '--url', (await silenced(server)).url]);
  expect(result).toMatchObject({ code: 3, stderr: expect.stringContaining('no reply') });
});
