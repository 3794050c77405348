import { decodeId, layouts } from '@snowlease/core';
import { expect, test } from 'vitest';
import { A, digitsOf, errorWith } from '../../support/ids.ts';
import { countingSource, warningsWith, type Stage } from '../stage.ts';

export function setUp(stage: Stage) {
  test('an unknown option is refused, by name', async () => {
    const options = { workerID: 3 } as object;
    await expect(stage.open({ options })).rejects.toEqual(errorWith('INVALID_OPTION', 'workerID'));
  });

  test('a misspelt name is refused where there is a schema, and otherwise warned of at the first query', async () => {
    const warnings = warningsWith('unknownTable');
    const refusals = await stage
      .open({ misspelt: true })
      .then(async (app) => [await app.findCustomers(), await app.findCustomers()])
      .then(
        () => [],
        (error) => [error.code === 'INVALID_OPTION' && error.message],
      );
    expect([...refusals, ...warnings()]).toEqual([expect.stringMatching(/ordre/i)]);
  });

  test('names that are spelt right give no warning', async () => {
    const warnings = warningsWith('unknownTable');
    await (await stage.open()).insertCustomer({ email: 'a' });
    expect(warnings()).toEqual([]);
  });

  // Prisma 8's client is made with its set-up, so it can have no second one.
  const isSetUpLater = stage.fixture !== 'prisma-8';

  if (isSetUpLater)
    test('a second set-up with equal options is quiet, and a row still takes one ID', async () => {
      const warnings = warningsWith('setUpTwice');
      const ids = countingSource();
      const app = await stage.open({ options: { ids }, secondOptions: { ids, namespace: undefined } });
      await app.insertCustomer({ email: 'a' });

      expect(digitsOf(await stage.stored('customers'))).toEqual([A]);
      expect(ids.batches).toEqual([1]);
      expect(warnings()).toEqual([]);
    });

  if (isSetUpLater)
    test('a second set-up with other options is warned of by their names, and the first stands', async () => {
      const warnings = warningsWith('setUpTwice');
      const app = await stage.open({
        options: { namespace: 'first', excludedNodes: [[0, 3]] },
        secondOptions: { namespace: 'second', excludedNodes: [[0, 3]], layout: layouts.discord },
      });
      await app.transaction((inside) => inside.insertCustomer({ email: 'a' }));

      expect(warnings()).toEqual([expect.stringContaining('differ in: namespace, layout.')]);
      expect(await stage.heldNodes('first')).toHaveLength(1);
      expect(await stage.heldNodes('second')).toEqual([]);
    });

  test('idsOf gives the leased source before any insert, and inserts go on from its IDs', async () => {
    const app = await stage.open();
    const ids = await app.ids();
    expect(await stage.heldNodes()).toMatchObject([{ node: ids.node }]);
    expect(ids.status.canMint).toBe(true);

    const early = ids.next();
    await app.insertCustomer({ id: early, email: 'a' });
    const later = await app.insertCustomer({ email: 'b' });
    expect(digitsOf(await stage.stored('customers'))).toEqual([String(early), String(later.id)]);
    expect(decodeId(later.id).node).toBe(ids.node);
    await app.close();
    expect(await stage.heldNodes()).toEqual([]);
  });

  test('each caller of idsOf has a handle of its own', async () => {
    const app = await stage.shared();
    const [first, second] = [await app.ids(), await app.ids()];
    await first.close();

    expect(() => first.next()).toThrow(errorWith('CLOSED'));
    const id = second.next();
    await second.close();
    expect(BigInt((await app.insertCustomer({ email: 'a' })).id)).toBeGreaterThan(id);
  });

  test('idsOf gives a source that was passed as ids', async () => {
    const ids = countingSource();
    expect(await (await stage.open({ options: { ids } })).ids()).toBe(ids);
  });

  test('idsOf lets an instance that can have no lease fail at start-up', async () => {
    const app = await stage.open({ options: { leaseSchema: 'nowhere', createTables: false } });
    await expect(app.ids()).rejects.toEqual(errorWith('TABLE_MISSING'));
  });
}
