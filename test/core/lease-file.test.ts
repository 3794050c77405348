import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decodeId, defaultLayout } from '@snowlease/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { realServers } from '../support/databases.ts';
import { errorWith, expectIncreasing } from '../support/ids.ts';
import { leaseHarness, refusalOf, steppableClock } from './harness.ts';

describe.each(realServers)('on $name', (server) => {
  const harness = leaseHarness(server);
  async function setUp() {
    const leaseFolder = mkdtempSync(join(tmpdir(), 'snowlease-files-'));
    onTestFinished(() => rmSync(leaseFolder, { recursive: true, force: true }));
    const { open, proxy, ...rest } = harness();
    const network = await proxy();
    return {
      ...rest,
      network,
      leaseFolder,
      open: (options = {}) => open({ leaseFolder, url: network.url, ...options }),
    };
  }

  test('a restart while the database is down goes on above the last ID, and renews once it is back', async () => {
    const { open, network, rows, leaseFolder } = await setUp();
    const first = await open();
    const before = await first.take(10_000);
    const [row] = await rows();
    await first.close();
    expect(await rows()).toEqual([row]);

    network.refuse();
    const second = await open();
    expectIncreasing([...before, second.next()]);
    expect(second.alerts()).toMatchObject([{ type: 'renewalFailed' }]);

    network.restore();
    await expect.poll(() => second.counters.renewals).toBeGreaterThan(0);
    expect(await rows()).toMatchObject([{ node: second.node }]);
    expect(readdirSync(leaseFolder)).toHaveLength(1);
  });

  test('when two processes use one file, the first loses it, and they never share a tick', async () => {
    const { open, network } = await setUp();
    const first = await open();
    const node = first.node;
    const ofFirst = [first.next()];
    network.refuse();
    const ofSecond = await (await open()).take(10_000);

    await expect
      .poll(() => refusalOf(() => ofFirst.push(first.next())), { interval: 5 })
      .toBe('NO_RESERVATION');
    expect(decodeId(ofFirst.at(-1)!).timestamp).toBeLessThan(decodeId(ofSecond[0]!).timestamp);
    network.restore();
    expect(decodeId((await first.take(1))[0]!).node).not.toBe(node);
  });

  test("a file grants nothing past the row's reservation", async () => {
    const { open, network, rows } = await setUp();
    await (await open({ reservationMs: 2000 })).close();
    network.refuse();
    const ids = await open({ reservationMs: 2000 });
    let last = 0n;
    await expect.poll(() => refusalOf(() => (last = ids.next())), { interval: 5 }).toBe('NO_RESERVATION');
    expect(decodeId(last).timestamp).toBeLessThanOrEqual(Number((await rows())[0]!.reserved_until));
  });

  test.each([
    ['a clock an hour behind', { clock: steppableClock(-3_600_000) }],
    ['another epoch', { layout: { ...defaultLayout, epoch: 1700000000000 } }],
  ])('with %s, the file is not used', async (_, options) => {
    const { open, network } = await setUp();
    await (await open()).close();
    network.refuse();
    await expect(open(options)).rejects.toEqual(errorWith('STORE_UNAVAILABLE'));
  });

  test('a file of stored format 1 opens, and other files are left alone', async () => {
    const { open, network, leaseFolder, namespace } = await setUp();
    const now = Date.now();
    writeFileSync(
      join(
        leaseFolder,
        `snowlease1.${namespace}.49d74903.77.${now + 500}.${now + 25_000}.row-token.file-token`,
      ),
      '',
    );
    writeFileSync(join(leaseFolder, 'notes.txt'), '');
    network.refuse();

    const { node, timestamp } = decodeId((await open()).next());
    expect(node).toBe(77);
    expect(timestamp).toBeGreaterThan(now + 500);
    expect(readdirSync(leaseFolder)).toContain('notes.txt');
  });

  test('a folder that is wiped costs the node and no more', async () => {
    const { open, leaseFolder } = await setUp();
    const ids = await open({ renewEveryMs: 20 });
    const before = ids.next();
    rmSync(leaseFolder, { recursive: true, maxRetries: 5 });
    await expect.poll(() => ids.counters.acquisitions).toBe(2);
    expectIncreasing([before, ids.next()]);
  });

  test('a folder that cannot be used is refused at start', async () => {
    const { open, leaseFolder } = await setUp();
    writeFileSync(join(leaseFolder, 'file'), '');
    await expect(open({ leaseFolder: join(leaseFolder, 'file') })).rejects.toEqual(
      errorWith('LEASE_FILE_FAILED'),
    );
  });
});
