import { expect, test } from 'vitest';
import { expectIncreasing } from '../support/ids.ts';
import { play } from './scene.ts';

test('a listener that mints in the middle of a refill does not overfill the ring', async () => {
  const minted = await play(async ({ world, core, host, partsFor }) => {
    const { source, keepFull } = core.cachedSource(partsFor(), { ringSize: 8 });
    await source.start();
    keepFull();
    const minted = await source.take(8);
    source.on('clockFault', () => void source.take(1));
    await world.sleep(1);
    host.clockError = -3_600_000;
    keepFull();
    return [...minted, ...(await source.take(32))];
  });
  expectIncreasing(minted);
});

test('a listener that refills an empty ring during next() leaves no lower ID in it', async () => {
  const minted = await play(async ({ world, core, host, partsFor }) => {
    const { source, ring, keepFull } = core.cachedSource(partsFor(), { ringSize: 8 });
    await source.start();
    keepFull();
    source.on('clockFault', keepFull);
    await world.sleep(1);
    // Another thread empties the ring, so that next() turns to the generator.
    ring.popInto([], 8);
    host.clockError = -3_600_000;
    return [source.next(), source.next()];
  });
  expectIncreasing(minted);
});

test('no listener can mint a lower ID before the failover has been announced', async () => {
  const heard = await play(async ({ world, core, host, database, partsFor }) => {
    const source = await core.leasedSource(partsFor()).start();
    const before = source.next();
    const heard: { type: string; lower: boolean }[] = [];
    for (const type of ['acquired', 'failover'] as const) {
      source.on(type, () => heard.push({ type, lower: source.next() < before }));
    }
    host.clockError = database.clockError = -3_600_000;
    await world.sleep(5000);
    return heard;
  });
  expect(heard.find(({ lower }) => lower)).toMatchObject({ type: 'failover' });
});
