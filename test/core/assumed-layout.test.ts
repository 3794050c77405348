import { createRequire } from 'node:module';
import { isDeepStrictEqual } from 'node:util';
import * as core from '@snowlease/core';
import { memoryStore, MemoryTables } from '@snowlease/core/internal';
import { createTestIds } from '@snowlease/core/testing';
import { beforeEach, expect, test } from 'vitest';

const { defaultLayout, defineLayout, layouts } = core;
const [ID, FROM, TO] = ['319807291392151557', Date.UTC(2027, 0), Date.UTC(2027, 1)];

const CALLS: Record<string, (module: typeof core, layout?: core.Layout) => unknown> = {
  shardOf: ({ shardOf }, layout) => shardOf(ID, 8, layout),
  shardsToSearch: ({ shardsToSearch }, layout) => shardsToSearch(ID, 8, { layout }),
  decodeId: ({ decodeId }, layout) => decodeId(ID, layout),
  idRange: ({ idRange }, layout) => idRange(FROM, TO, layout),
  monthlyPartitionsSql: ({ monthlyPartitionsSql }, layout) =>
    monthlyPartitionsSql('postgres', { table: 't', from: FROM, to: TO, layout }),
};

/** The functions that ask for a layout. */
const refusing = (module = core) =>
  Object.keys(CALLS).filter((name) => {
    try {
      CALLS[name]!(module);
      return false;
    } catch (error) {
      expect(error).toMatchObject({
        code: 'INVALID_OPTION',
        message: expect.stringContaining(`${name} was given no layout`),
      });
      return true;
    }
  });

// As in a new process.
beforeEach(() => void Reflect.deleteProperty(globalThis, Symbol.for('snowlease.defaultLayoutFits')));

test.each([
  ['a shard field', layouts.sharded, ['shardOf', 'shardsToSearch', 'decodeId']],
  [
    'another epoch',
    defineLayout({ ...defaultLayout, epoch: Date.UTC(2020, 0) }),
    ['decodeId', 'idRange', 'monthlyPartitionsSql'],
  ],
  ['a copy of the default layout', defineLayout(defaultLayout), []],
])(
  'beside a source with %s, a function with no layout refuses just where its answer would be wrong',
  async (_, layout, names) => {
    expect(refusing()).toEqual([]);
    const tables = new MemoryTables(Date.now);
    const ids = await core.openSnowflake({
      store: memoryStore(async (statement) => statement(tables)),
      layout,
    });
    await ids.close();
    expect(refusing()).toEqual(names);
    const differing = Object.keys(CALLS).filter(
      (name) => !isDeepStrictEqual(CALLS[name]!(core, layout), CALLS[name]!(core, defaultLayout)),
    );
    expect(differing).toEqual(names);
  },
);

test('the CommonJS build knows the sources of the ES module, and a source with the default layout lifts the refusal', () => {
  createTestIds({ layout: layouts.sharded });
  expect(refusing(createRequire(import.meta.url)('@snowlease/core'))).toContain('shardOf');
  createTestIds();
  expect(refusing()).toEqual([]);
});
