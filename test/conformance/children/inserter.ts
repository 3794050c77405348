// Inserts the customers numbered from `from` up to `to`, singly and in bulk. For each row that the ORM returns it
// prints a line: the e-mail, the ID as the application holds it, and the row's JSON.
import { openApp } from '../app.ts';

const BATCH = 250;
const { fixture, config, name, from, to } = JSON.parse(process.argv[2]!);
const app = await openApp(fixture, config);

for (let next = from; next < to;) {
  const count = Math.min(next % BATCH === 0 ? 1 : BATCH - (next % BATCH), to - next);
  const emails = Array.from({ length: count }, () => `${name}/${next++}`);
  const values = emails.map((email) => ({ email }));
  const returned = count === 1 ? [await app.insertCustomer(values[0]!)] : await app.insertCustomers(values);
  const lines = (returned ?? []).map((row, index) => `${emails[index]} ${row.id} ${JSON.stringify(row)}\n`);
  await new Promise((resolve) => process.stdout.write(lines.join(''), resolve));
}
await app.close();
