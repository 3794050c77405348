import { decodeId } from '@snowlease/core';
import { expect, test } from 'vitest';
import { play } from './scene.ts';

test.each([
  { clockError: -3000, delayMs: 4000 },
  { clockError: -3_600_000, delayMs: 1500 },
])(
  'replies that take $delayMs ms do not move a holder whose clock is $clockError ms off from the trusted time',
  async ({ clockError, delayMs }) => {
    const { errors, failovers } = await play(async ({ world, core, host, database, partsFor }) => {
      host.clockError = clockError;
      const ids = await core.leasedSource(partsFor()).start();
      const errors: number[] = [];
      for (let second = 0; second < 30; second++) {
        database.replyDelayMs = second < 15 ? delayMs : 0;
        await world.sleep(1000);
        const [id] = await ids.take(1);
        errors.push(Math.abs(decodeId(id!).timestamp - world.now));
      }
      return { errors, failovers: ids.counters.failovers };
    });
    expect(Math.max(...errors)).toBeLessThan(10);
    expect(failovers).toBe(0);
  },
);

test('a slow first reply does not get a wrong clock trusted, and the database blamed', async () => {
  const events = await play(async ({ world, core, host, database, partsFor, events, onEvent }) => {
    host.clockError = -3000;
    database.replyDelayMs = 4000;
    world.after(1, () => (database.replyDelayMs = 0));
    await core.leasedSource(partsFor()).start(onEvent);
    return events;
  });
  expect(events.filter(({ alert }) => alert)).toMatchObject([{ reason: 'local-outvoted' }]);
});
