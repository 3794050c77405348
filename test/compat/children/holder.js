// Leases a node, mints, and hands the node back, until it is told to stop. Prints each batch of IDs as a line.
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import mysql from 'mysql2/promise';
import pg from 'pg';

const { corePath, url, options, clockOffset } = JSON.parse(process.argv[2]);
const core = createRequire(import.meta.url)(corePath);
const newStore = () =>
  url.startsWith('mysql:')
    ? core.mysqlStore(mysql.createPool(url))
    : core.postgresStore(new pg.Pool({ connectionString: url }));
const clock = { now: () => Date.now() + clockOffset, monotonic: () => performance.now() };

/** Asks often, because a process that waits in `openSnowflake` would miss the short moments when a node is free. */
async function lease() {
  for (;;) {
    try {
      return await core.openSnowflake({
        ...options,
        store: newStore(),
        clock,
        acquireTimeoutMs: 0,
        onEvent() {},
      });
    } catch (error) {
      if (error.code !== 'NO_FREE_NODE') throw error;
      await sleep(50);
    }
  }
}

let stopping = false;
process.once('message', () => (stopping = true));
while (!stopping) {
  const ids = await lease();
  for (let batch = 0; batch < 6; batch++) {
    console.log((await ids.take(200)).join(' '));
    await sleep(20);
  }
  await ids.close();
  // Lets a waiting process take the node. For the slowest clock it is free 400 ms later than for the fastest, so with a
  // shorter pause two fast holders could keep both nodes for ever.
  await sleep(600);
}
process.disconnect();
