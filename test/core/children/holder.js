// Holds a node, in a process or a worker thread. Plain JavaScript and one driver, so that 50 start quickly.
import { isMainThread, parentPort, workerData } from 'node:worker_threads';
import { mysqlStore, openSnowflake, postgresStore } from '@snowlease/core';

const { url, options, awaitStart, driver = 'pg' } = isMainThread ? JSON.parse(process.argv[2]) : workerData;
const parent = parentPort ?? process;
const send = (message) => (parentPort ? parentPort.postMessage(message) : process.send(message));
const store = url.startsWith('mysql:')
  ? mysqlStore((await import('mysql2')).createPool(url))
  : postgresStore(new (await import(driver)).default.Pool({ connectionString: url }));

if (awaitStart) {
  await new Promise((resolve) => {
    parent.once('message', resolve);
    send('loaded');
  });
}
const ids = await openSnowflake({ store, ...options });
parent.on('message', () => void ids.take(1).then(([id]) => send(String(id))));
send(ids.node);
