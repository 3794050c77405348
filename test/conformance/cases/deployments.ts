import { decodeId, openSnowflake } from '@snowlease/core';
import { withDatabase } from '@snowlease/test-servers';
import { expect, onTestFinished, test } from 'vitest';
import { pgBouncerUrl } from '../../support/databases.ts';
import { A, B, digitsOf } from '../../support/ids.ts';
import { storeFor } from '../../../tools/support/stores.ts';
import { overTheWire, soon, warningsWith, type Stage } from '../stage.ts';
import { createTables } from '../tables.ts';

export function deployments(stage: Stage) {
  const { name, dialect } = stage.server;

  if (dialect === 'postgres') {
    test('tables in another schema get IDs', async () => {
      await stage.database.sql('CREATE SCHEMA shop', ...createTables(dialect, 'shop.'));
      // PGlite's connections share one session, and so the path that the application sets.
      onTestFinished(async () => {
        await stage.database.sql('RESET search_path', 'DROP SCHEMA shop CASCADE');
      });
      const app = await stage.open({ schema: 'shop' });
      const row = await app.insertCustomer({ email: 'a' });

      expect(digitsOf(await stage.stored('shop.customers'))).toEqual([String(row.id)]);
      expect(overTheWire(await app.findCustomers({ equals: row.id }))).toMatchObject([
        { id: String(row.id) },
      ]);
      expect(await stage.heldNodes()).toHaveLength(1);
    });
  }

  if (name === 'postgres' && pgBouncerUrl) {
    const url = () => withDatabase(pgBouncerUrl!, stage.database.name);
    test('through PgBouncer in transaction mode, the lease is taken, renewed and released', async () => {
      const events: string[] = [];
      const options = { renewEveryMs: 10, onEvent: ({ type }) => events.push(type) };
      const app = await stage.open({ url: url(), options });
      await Promise.all(
        ['a', 'b', 'c'].map((email) => app.transaction((tx) => tx.insertCustomer({ email }))),
      );
      await soon(() => events.filter((type) => type === 'renewed').length).toBeGreaterThan(5);
      await app.close();

      expect(await stage.stored('customers')).toHaveLength(3);
      expect(new Set(events)).toEqual(new Set(['acquired', 'renewed', 'released']));
    });
  }

  if (name === 'pglite') return;

  if (name !== 'sqlite')
    test('with a read replica, the lease is on the primary and reads from the replica are exact', async () => {
      const replica = await stage.databases.spare();
      await replica.sql(`INSERT INTO customers (id, email) VALUES (${A}, 'a'), (${B}, 'b')`);
      const app = await stage.open({ replicaUrl: replica.url });
      const row = await app.insertCustomer({ email: 'new' });

      expect(overTheWire(await app.findCustomers({ equals: A }))).toMatchObject([{ id: A }]);
      expect(await stage.heldNodes()).toMatchObject([{ node: decodeId(row.id).node }]);
      await expect(replica.sql(`SELECT 1 FROM ${replica.workerTable}`)).rejects.toThrow(
        /exist|no such table/,
      );
    });

  test('two databases that each lease for themselves work, with one warning', async () => {
    const warnings = warningsWith('twoLeaseTables');
    const other = await stage.databases.spare();
    await (await stage.open()).insertCustomer({ email: 'a' });
    await (await stage.open({ url: other.url })).insertCustomer({ email: 'a' });

    expect(await other.sql(`SELECT 1 FROM ${other.workerTable} WHERE node >= 0`)).toHaveLength(1);
    expect(warnings()).toHaveLength(1);
  });

  test('two databases that share a source have one lease, and no warning', async () => {
    const warnings = warningsWith('twoLeaseTables');
    const other = await stage.databases.spare();
    const ids = await openSnowflake({ store: storeFor(stage.database.url) });
    const first = await (await stage.open({ options: { ids } })).insertCustomer({ email: 'a' });
    const second = await (
      await stage.open({ url: other.url, options: { ids } })
    ).insertCustomer({ email: 'a' });
    await ids.close();

    expect(BigInt(second.id)).toBeGreaterThan(BigInt(first.id));
    await expect(other.sql(`SELECT 1 FROM ${other.workerTable}`)).rejects.toThrow(/exist|no such table/);
    expect(warnings()).toEqual([]);
  });
}
