// A worker thread that drains another thread's ring, in batches and singly, and posts what it got.
import { parentPort, workerData } from 'node:worker_threads';
import { attachCachedSnowflake } from '@snowlease/core';

const source = attachCachedSnowflake(workerData.handle);
const ids = [];
while (ids.length < workerData.count) {
  ids.push(...(await source.take(100)));
  try {
    for (let single = 0; single < 100; single++) ids.push(source.next());
  } catch (error) {
    if (error.code !== 'NO_RESERVATION') throw error;
  }
}
parentPort.postMessage(BigInt64Array.from(ids));
