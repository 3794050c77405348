// Each option of a lease or a store is tried through every function that takes it.
import { randomUUID } from 'node:crypto';
import * as core from '@snowlease/core';
import type { SnowflakeEvent, SnowflakeOptions, StoreOptions } from '@snowlease/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startProxy } from '../../tools/support/proxy.ts';
import { storeFor } from '../../tools/support/stores.ts';
import { errorWith } from '../support/ids.ts';
import { closedAtEnd, useStages, type Stage } from './stage.ts';
import { openKnex, openPrisma, openTypeorm } from './orms.ts';

type Options = Omit<SnowflakeOptions, 'store' | 'shareAs' | 'leaseFolder'> & StoreOptions;

interface Minter {
  mint(): Promise<bigint>;
  close(): Promise<void>;
}

type Opener = (stage: Stage, options: Options, url: string) => Promise<Minter>;

function withStore({ leaseSchema, createTables, statementTimeoutMs, ...rest }: Options, url: string) {
  return { ...rest, store: storeFor(url, { leaseSchema, createTables, statementTimeoutMs }) };
}

function minter(
  source: { take(count: number): Promise<bigint[]>; close(): Promise<void> },
  count = 1,
): Minter {
  closedAtEnd(source);
  return { mint: async () => (await source.take(count)).at(-1)!, close: () => source.close() };
}

const OPENERS = {
  openSnowflake: async (_stage, options, url) => minter(await core.openSnowflake(withStore(options, url))),
  // Each ID is taken from beyond the ring's end, so that it is minted at that moment.
  openCachedSnowflake: async (_stage, options, url) =>
    minter(await core.openCachedSnowflake({ ...withStore(options, url), ringSize: 64 }), 200),
  async knex(stage, options, url) {
    const db = openKnex(stage, options, url);
    const mint = async () => BigInt((await db('orders').insert(newOrder()).returning('id'))[0].id);
    return { mint, close: () => db.destroy() };
  },
  async typeorm(stage, options, url) {
    const db = await openTypeorm(stage, options, {}, url);
    const mint = async () => BigInt((await db.manager.insert('orders', newOrder())).identifiers[0]!.id);
    return { mint, close: () => db.destroy() };
  },
  async prisma(stage, options, url) {
    const prisma = openPrisma(stage, options, url);
    const mint = async () => (await prisma.order.create({ data: newOrder() })).id;
    return { mint, close: () => prisma.$disconnect() };
  },
  openFixedSnowflake: async (_stage, { namespace: _unused, ...options }) =>
    minter(await core.openFixedSnowflake({ datacenterId: 0, workerId: 0, ...options })),
} satisfies Record<string, Opener>;

const newOrder = () => ({ code: randomUUID().slice(0, 13), label: '' });

const HOUR = 3_600_000;

function steppableClock(offset = 0) {
  return { now: () => Date.now() + offset, monotonic: () => performance.now(), step: (ms) => (offset += ms) };
}

/** Opens a source with the options, and mints its first ID. */
type Start = (
  options: Options,
  url?: string,
) => Promise<Minter & { first: bigint; events: SnowflakeEvent[] }>;
type Checks = Record<string, (start: Start, stage: Stage) => Promise<void>>;

/** By the options that each covers. These apply to a fixed worker too. */
const GENERATOR: Checks = {
  async layout(start) {
    const { first } = await start({ layout: core.layouts.twitter });
    expect(Math.abs(core.decodeId(first, core.layouts.twitter).timestamp - Date.now())).toBeLessThan(HOUR);
  },
  async 'datacenterId workerId'(start) {
    const { first } = await start({ datacenterId: 3, workerId: 7 });
    expect(core.decodeId(first)).toMatchObject({ datacenter: 3, worker: 7 });
  },
  async 'clock onClockFault onEvent'(start) {
    const clock = steppableClock();
    const source = await start({ clock, onClockFault: 'refuse' });
    clock.step(-HOUR);
    await expect(source.mint()).rejects.toEqual(errorWith('CLOCK_FAULT'));
    expect(source.events).toContainEqual(expect.objectContaining({ type: 'clockFault', alert: true }));
  },
  async clockBorrowMs(start) {
    const clock = steppableClock();
    const source = await start({ clock, clockBorrowMs: 60_000 });
    clock.step(-8000);
    expect(await source.mint()).toBeGreaterThan(source.first);
    expect(source.events).not.toContainEqual(expect.objectContaining({ reason: 'stepped-back' }));
  },
  async clockWaitMs(start) {
    const clock = steppableClock();
    const source = await start({ clock, clockWaitMs: 400 });
    clock.step(-300);
    // Without the wait, the ID would be 300 ms ahead of the clock.
    expect(core.decodeId(await source.mint()).timestamp).toBeLessThan(clock.now() + 50);
  },
};

const LEASE: Checks = {
  async namespace(start, { leases }) {
    const source = await start({});
    expect(await leases()).toMatchObject([
      { node: core.decodeId(source.first).node, holder: expect.any(String) },
    ]);
    await source.close();
    expect(await leases()).toMatchObject([{ holder: null }]);
  },
  async 'excludedNodes backfillNodes'(start) {
    const { first } = await start({ excludedNodes: [0, [1, 499]], backfillNodes: [[501, 1023]] });
    expect(core.decodeId(first).node).toBe(500);
  },
  async 'reservationMs renewEveryMs'(start) {
    const { events } = await start({ reservationMs: HOUR, renewEveryMs: 20 });
    const renewals = () => events.filter((event) => event.type === 'renewed');
    await expect.poll(() => renewals().length).toBeGreaterThan(2);
    expect(renewals().at(-1)!.reservedUntil).toBeGreaterThan(Date.now() + HOUR / 2);
  },
  async acquireTimeoutMs(start, stage) {
    const oneNode = { datacenterId: 0, workerId: 0 };
    await (await stage.open(oneNode)).close();
    // The default wait would outlast this.
    await stage.holdNodesFor(25_000);
    await expect(start({ ...oneNode, acquireTimeoutMs: 0 })).rejects.toEqual(errorWith('NO_FREE_NODE'));
  },
  async clockToleranceMs(start) {
    const { first } = await start({ clock: steppableClock(HOUR), clockToleranceMs: 2 * HOUR });
    expect(core.decodeId(first).timestamp).toBeGreaterThan(Date.now() + HOUR / 2);
  },
};

const STORE: Checks = {
  async 'leaseSchema createTables'(start, { database, newSchema }) {
    const leaseSchema = await newSchema();
    await expect(start({ leaseSchema, createTables: false })).rejects.toEqual(errorWith('TABLE_MISSING'));
    const source = await start({ leaseSchema });
    const rows = await database.sql(`SELECT node FROM ${leaseSchema}.snowlease_worker WHERE node >= 0`);
    expect(rows).toEqual([{ node: core.decodeId(source.first).node }]);
  },
  async statementTimeoutMs(start, { database }) {
    const proxy = await startProxy(database.url);
    onTestFinished(() => proxy.close());
    const { events } = await start({ statementTimeoutMs: 900, renewEveryMs: 20 }, proxy.url);
    proxy.loseReplyTo(/UPDATE/);
    const failed = { type: 'renewalFailed', error: errorWith('STORE_UNAVAILABLE', /\b900 ms/) };
    await expect.poll(() => events).toContainEqual(expect.objectContaining(failed));
  },
};

const stages = useStages();

describe.each([
  ['openFixedSnowflake', GENERATOR],
  ['openCachedSnowflake', { ...GENERATOR, ...LEASE }],
  ...(['openSnowflake', 'knex', 'typeorm', 'prisma'] as const).map(
    (opener) => [opener, { ...GENERATOR, ...LEASE, ...STORE }] as const,
  ),
] as const)('%s', (opener, checks) => {
  for (const [options, expectEffect] of Object.entries(checks)) {
    test.each(stages)(`follows ${options}, on $name`, async (stage) => {
      const start: Start = async (given, url = stage.database.url) => {
        const events: SnowflakeEvent[] = [];
        const onEvent = (event: SnowflakeEvent) => void events.push(event);
        const source = await OPENERS[opener](stage, { namespace: stage.namespace, onEvent, ...given }, url);
        return { ...source, events, first: await source.mint() };
      };
      await expectEffect(start, stage);
    });
  }
});
