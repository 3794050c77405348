import { decodeId, openSnowflake } from '@snowlease/core';
import { expect, test } from 'vitest';
import { errorWith } from '../../support/ids.ts';
import { storeFor } from '../../../tools/support/stores.ts';
import type { Stage } from '../stage.ts';

export function lifecycle(stage: Stage) {
  test('closing the ORM releases the node', async () => {
    const app = await stage.open();
    await app.insertCustomer({ email: 'a' });
    expect(await stage.heldNodes()).toHaveLength(1);
    await app.close();
    expect(await stage.heldNodes()).toEqual([]);
  });

  test('a source given as ids is used, and stays open when the ORM closes', async () => {
    const ids = await openSnowflake({ store: storeFor(stage.database.url), namespace: 'given' });
    const app = await stage.open({ options: { ids } });
    const row = await app.insertCustomer({ email: 'a' });

    expect(decodeId(row.id).node).toBe(ids.node);
    expect(await stage.heldNodes()).toEqual([]);
    await app.close();
    expect(ids.next()).toBeGreaterThan(BigInt(row.id));
    await ids.close();
  });

  test('lease options reach the lease', async () => {
    const app = await stage.open({ options: { namespace: 'pinned', datacenterId: 3, workerId: 7 } });
    const row = await app.insertCustomer({ email: 'a' });
    expect(decodeId(row.id)).toMatchObject({ datacenter: 3, worker: 7 });
    expect(await stage.heldNodes('pinned')).toHaveLength(1);
  });

  test('missing lease tables that may not be created are named, and no row is stored', async () => {
    const inserting = stage
      .open({ options: { leaseSchema: 'nowhere', createTables: false } })
      .then((app) => app.insertCustomer({ email: 'a' }));
    await expect(inserting).rejects.toEqual(errorWith('TABLE_MISSING', 'snowlease_worker'));
    expect(await stage.stored('customers')).toEqual([]);
  });

  test('clients that hot reloads leave open share one node, until the last one closes', async () => {
    const reloads = [await stage.open(), await stage.open(), await stage.open()];
    for (const [index, app] of reloads.entries()) await app.insertCustomer({ email: `c${index}` });
    expect(await stage.heldNodes()).toHaveLength(1);

    await reloads[0]!.close();
    await reloads[1]!.close();
    await reloads[2]!.insertCustomer({ email: 'last' });
    expect(await stage.heldNodes()).toHaveLength(1);
    await reloads[2]!.close();
    expect(await stage.heldNodes()).toEqual([]);
  });
}
