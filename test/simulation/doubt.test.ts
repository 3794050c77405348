import { decodeId } from '@snowlease/core';
import { expect, test, vi } from 'vitest';
import { play } from './scene.ts';

test('an unanswered claim, made while all clocks were ahead, is given back once they are right', async () => {
  const { aheadMs, claimed } = await play(async ({ world, core, host, database, partsFor }) => {
    const row = {
      node: 0,
      token: 'earlier',
      reservedUntil: world.now + 1_800_000,
      holder: null,
      clockSkew: 0,
    };
    database.tables.workers.set(0, row);
    database.tables.workers.set(1, { ...row, node: 1, reservedUntil: world.now + 7_200_000 });
    host.clockError = database.clockError = 3_600_000;

    const parts = partsFor({ excludedNodes: [[2, 1023]] });
    const honest = { ...parts.store };
    vi.spyOn(parts.store, 'swap').mockImplementationOnce(async (...write) => {
      await honest.swap(...write);
      host.clockError = database.clockError = 0;
      database.tables.workers.delete(1);
      throw new core.SnowleaseError('STORE_UNAVAILABLE', 'no reply');
    });
    const ids = await core.leasedSource(parts).start();
    const claimed = database.tables.workers.get(0)!;
    return {
      aheadMs: decodeId(ids.next()).timestamp - world.now,
      claimed: { holder: claimed.holder, atFloor: claimed.reservedUntil === row.reservedUntil },
    };
  });
  expect(aheadMs).toBe(0);
  expect(claimed).toEqual({ holder: null, atFloor: true });
});
