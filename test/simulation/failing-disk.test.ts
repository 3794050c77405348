import { expect, test, vi } from 'vitest';
import { play } from './scene.ts';

test.each([[['rename']], [['create', 'rename']]] as const)(
  'while %j fails in the lease folder, callers get the error and no more nodes are claimed',
  async (operations) => {
    const outcome = await play(async ({ world, core, host: { folder }, database, partsFor }) => {
      const ids = await core.leasedSource({ ...partsFor(), folder }).start();
      const faults = operations.map((operation) =>
        vi.spyOn(folder, operation).mockImplementation(() => {
          throw new core.SnowleaseError('LEASE_FILE_FAILED', 'no space left on device');
        }),
      );
      const codes = new Set<string>();
      for (let call = 0; call < 50; call++) {
        await world.sleep(1100);
        await ids.take(1).catch((error) => codes.add(error.code));
      }
      const nodes = database.tables.workers.size;
      for (const fault of faults) fault.mockRestore();
      return {
        codes: [...codes],
        nodes,
        mintedAfter: (await ids.take(1)).length,
        files: folder.list().length,
      };
    });
    expect(outcome).toEqual({ codes: ['LEASE_FILE_FAILED'], nodes: 1, mintedAfter: 1, files: 1 });
  },
);
