import { openApp } from '../app.ts';

const { fixture, config } = JSON.parse(process.argv[2]!);
const app = await openApp(fixture, config);
const { id } = await app.insertCustomer({ email: 'forgetful' });
console.log(String(id));
