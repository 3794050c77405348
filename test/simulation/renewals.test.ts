import { expect, test } from 'vitest';
import { play } from './scene.ts';

test('a long reservation is renewed twice before the short first one ends, and then once a minute', async () => {
  const { afterTenSeconds, afterAnHour } = await play(async ({ core, partsFor }) => {
    const parts = partsFor({ reservationMs: 600_000 });
    const ids = await core.leasedSource(parts).start();
    await parts.runtime.sleep(9999);
    const afterTenSeconds = ids.counters.renewals;
    await parts.runtime.sleep(3_600_000);
    return { afterTenSeconds, afterAnHour: ids.counters.renewals };
  });
  expect(afterTenSeconds).toBe(2);
  expect(afterAnHour).toBeGreaterThan(50);
  expect(afterAnHour).toBeLessThan(70);
});
