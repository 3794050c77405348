// Gives an adapter the promise of a source whose database is away, and inserts only after that promise has failed.
import { setTimeout as sleep } from 'node:timers/promises';
import { openSnowflake } from '@snowlease/core';
import { storeFor } from '../../../tools/support/stores.ts';

const { fixture, config, leaseUrl } = JSON.parse(process.argv[2]!);
const { open } = await import(`../../conformance/fixtures/${fixture}.ts`);

// A source that fails to open closes its store. Waiting on the promise itself would handle its rejection.
const store = storeFor(leaseUrl);
const close = store.close.bind(store);
const failed = new Promise((resolve) => (store.close = () => close().then(resolve) as Promise<void>));

const app = await open({ ...config, options: { ids: openSnowflake({ store }) } });
await failed;
await sleep(100);
await app.insertCustomer({ email: 'a' }).catch((error) => console.log(error.code, error.message));
await app.close();
