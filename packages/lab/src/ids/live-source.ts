import type { Layout, Snowflake } from '@snowlease/core';
import { leasedSource, resolveSettings, type Runtime } from '../internals.js';
import { MemoryTable } from '../memory-store.js';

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
  const store = new MemoryTable(() => Date.now()).connect((statement) => Promise.resolve(statement()));
  return leasedSource({ store, settings: resolveSettings({ layout }), runtime: browserRuntime }).start();
}
