import { expect, test } from 'vitest';
import { play } from './scene.ts';

type Props = Parameters<Parameters<typeof play>[0]>[0];

function openOnDemand({ core, database, partsFor }: Props, options = {}, onEvent?) {
  const parts = partsFor(options);
  return core
    .onDemandSource({ ...parts, store: database.queryStoreFor(parts.runtime, () => false) })
    .start(onEvent);
}

test.each([
  [3.1, false],
  [3.4, true],
])('with %f starts a second that never close, 32 nodes run out: %s', async (rate, runsOut) => {
  const refusals = await play(async (props) => {
    const codes: string[] = [];
    for (let starts = 0; starts < 30 * rate; starts++) {
      openOnDemand(props, { datacenterId: 0, acquireTimeoutMs: 0 }).catch(({ code }) => codes.push(code));
      await props.world.sleep(1000 / rate);
    }
    return codes;
  });
  expect([...new Set(refusals)]).toEqual(runsOut ? ['NO_FREE_NODE'] : []);
});

test('a spare that was left to run out is not renewed once the caution has ended', async () => {
  const events = await play(async (props) => {
    const heard: string[] = [];
    const ids = await openOnDemand(props, {}, ({ type, node }) =>
      heard.push(`${type} ${node % 8 === 3 ? 'spare' : 'ordinary'}`),
    );
    await props.world.sleep(60_000);
    await ids.take(1);
    return heard;
  });
  expect(events).toEqual(['acquired spare', 'released spare', 'acquired ordinary']);
});

test('where the database is only slow, callers who take over from each other all get IDs', async () => {
  const counts = await play(async (props) => {
    const ids = await openOnDemand(props, { clockToleranceMs: 10_000 });
    await props.world.sleep(15_000);
    props.database.replyDelayMs = 1500;
    return (await Promise.all([1, 2, 3].map((count) => ids.take(count)))).map(({ length }) => length);
  });
  expect(counts).toEqual([1, 2, 3]);
});

test('after its clock has stepped far back, the next take follows the trusted time', async () => {
  const { behindMs, events } = await play(async (props) => {
    const ids = await openOnDemand(props, {}, props.onEvent);
    await ids.take(1);
    props.host.clockError = -3_600_000;
    await ids.take(1);
    await props.world.sleep(5000);
    const [id] = await ids.take(1);
    return { behindMs: props.world.now - ids.layout.epoch - Number(id! >> 22n), events: props.events };
  });
  expect(behindMs).toBeLessThan(10);
  expect(events).toContainEqual(expect.objectContaining({ type: 'clockFault', reason: 'local-outvoted' }));
});
