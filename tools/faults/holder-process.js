// Mints until it is told to finish, as an application would: through the public API, trying again after an error.
// Plain JavaScript and one driver, so that a replacement starts quickly.
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { mysqlStore, openSnowflake, postgresStore } from '@snowlease/core';
import { openJournal } from './journal.js';

/** What an outage, a full table or a wrong clock may cause. Any other error ends the process, and fails the run. */
const PASSING = new Set(['NO_FREE_NODE', 'NO_RESERVATION', 'STORE_UNAVAILABLE', 'CLOCK_FAULT']);

const { urls, journalPath, options, statementTimeoutMs, batch } = JSON.parse(process.argv[2]);
const journal = openJournal(journalPath);
let finishing = false;
process.on('message', () => (finishing = true));
process.on('disconnect', () => process.exit());

async function openStore() {
  if (urls[0].startsWith('postgres:')) {
    const { Pool } = await import('pg');
    return postgresStore(new Pool({ connectionString: urls[0] }), { statementTimeoutMs });
  }
  // Each new connection goes to the cluster's next member, as it would through a load balancer.
  let connections = 0;
  const stream = () => connect(Number(new URL(urls[connections++ % urls.length]).port), '127.0.0.1');
  const { createPool } = await import('mysql2');
  return mysqlStore(createPool({ uri: urls[0], stream, allowPublicKeyRetrieval: true }), {
    statementTimeoutMs,
  });
}

function onEvent(event) {
  if (event.type === 'failover') journal.markFailover();
  process.send(event);
}

async function persist(action) {
  for (;;) {
    try {
      return await action();
    } catch (error) {
      if (!PASSING.has(error.code)) throw error;
      await sleep(10);
    }
  }
}

const store = await openStore();
const ids = await persist(() => openSnowflake({ store, ...options, onEvent }));
const report = () => process.send({ type: 'status', now: Date.now(), counters: ids.counters });
setInterval(report, 100);

for (let last = false; !last; await sleep(1)) {
  last = finishing;
  await persist(async () => journal.record(await ids.take(batch)));
  await persist(() => journal.record([ids.next()]));
}
await ids.close();
process.send({ type: 'status', now: Date.now(), counters: ids.counters }, () => process.disconnect());
