import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  defaultLayout,
  layouts,
  openCachedSnowflake,
  openFixedSnowflake,
  openSegments,
  openSnowflake,
} from '@snowlease/core';
import { expect, onTestFinished, test } from 'vitest';
import { digitsOf } from '../../support/ids.ts';
import { storeFor } from '../../../tools/support/stores.ts';
import { customers, overTheWire, type Stage } from '../stage.ts';

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'snowlease-files-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const SCHEMES = {
  twitter: (store, namespace) =>
    openSnowflake({ store, namespace, layout: layouts.twitter, excludedNodes: [[0, 511]] }),
  discord: (store, namespace) => openSnowflake({ store, namespace, layout: layouts.discord }),
  sonyflake: (store, namespace) => openSnowflake({ store, namespace, layout: layouts.sonyflake }),
  'safe-integer': (store, namespace) => openSnowflake({ store, namespace, layout: layouts.safeInteger }),
  strict: (store, namespace) =>
    openSnowflake({
      store,
      namespace,
      layout: layouts.uidGenerator(defaultLayout.epoch),
      onClockFault: 'refuse',
      clockBorrowMs: 0,
    }),
  cached: (store, namespace) => openCachedSnowflake({ store, namespace }),
  'lease-file': (store, namespace) => openSnowflake({ store, namespace, leaseFolder: temporaryFolder() }),
  segments: (store, name) => openSegments({ store, name, step: 100 }),
  fixed: () => openFixedSnowflake({ datacenterId: 1, workerId: 1 }),
};

export function schemes(stage: Stage, { rows } = { rows: 10 }) {
  test.each(Object.entries(SCHEMES))(
    'IDs of the %s scheme are stored in order, and read back exactly',
    async (name, open) => {
      // A promise, as a module with no top-level await would pass it.
      const ids = open(storeFor(stage.database.url), name);
      const app = await stage.open({ options: { ids } });
      const first = await app.insertCustomer({ email: 'first' });
      const bulk = customers(rows);
      await app.insertCustomers(bulk);
      await (await ids).close();

      const stored = await stage.stored('customers');
      expect(stored).toMatchObject([{ id: String(first.id), email: 'first' }, ...bulk]);
      expect(overTheWire(await app.findCustomers()).map((row) => row.id)).toEqual(digitsOf(stored));
    },
  );
}
