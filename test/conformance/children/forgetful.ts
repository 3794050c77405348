import { openApp } from '../app.ts';

for (const { fixture, config } of JSON.parse(process.argv[2]!)) {
  const app = await openApp(fixture, config);
  const { id } = await app.insertCustomer({ email: `forgetful ${fixture}` });
  console.log(String(id));
}
