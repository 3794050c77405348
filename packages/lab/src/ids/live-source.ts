import type { Layout, Snowflake } from '@snowlease/core';
import {
  leasedSource,
  memoryStore,
  MemoryTables,
  resolveSettings,
  type Runtime,
} from '@snowlease/core/internal';

let tokens = 0;

const browserRuntime: Runtime = {
  holder: 'browser',
  now: () => Date.now(),
  monotonic: () => performance.now(),
  random: Math.random,
  token: () => String(++tokens),
  sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
  schedule(ms, task) {
    const timer = setTimeout(task, ms);
    return () => clearTimeout(timer);
  },
  warn: (message) => console.warn(message),
};

/** A leased source on the browser's clock, with a lease table of its own. */
export async function openLiveSource(layout: Layout): Promise<Snowflake> {
  const tables = new MemoryTables(() => Date.now());
  const store = memoryStore((statement) => Promise.resolve(statement(tables)));
  return leasedSource({ store, settings: resolveSettings({ layout }), runtime: browserRuntime }).start();
}
