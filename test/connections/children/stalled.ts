// Connects its pool, and then inserts while the parent leaves every new login unanswered.
import { once } from 'node:events';
import { openApp } from '../../conformance/app.ts';

const { fixture, config } = JSON.parse(process.argv[2]!);
const app = await openApp(fixture, config);
await app.findCustomers();
process.send!('connected');
await once(process, 'message');
process.disconnect();
await app.insertCustomer({ email: 'stalled' }).catch((error) => console.log(error.code));
await app.close();
