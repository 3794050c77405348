// Usage: scaling.ts [postgres] [mysql] [mariadb]
// Times `plan --all` on schemas of 1, 100 and 1,000 tables. The smallest shows what the command costs to start.
import { ok, equal } from 'node:assert/strict';
import { join } from 'node:path';
import { load, machine } from '../faults/command.ts';
import { onEachServer } from './command.ts';
import { isMysql, runScript, snowlease } from './programs.ts';

const SIZES = [1, 100, 1000];
const ROUNDS = 5;
const ALLOWED_GROWTH = 11;

/** Each table refers to the one before it and to the first, and has a view and an undeclared reference. */
function tableSql(url: string, index: number) {
  return `
    CREATE TABLE t${index} (id ${isMysql(url) ? 'INT AUTO_INCREMENT' : 'SERIAL'} PRIMARY KEY,
      previous INT, root INT, t0_id INT, name VARCHAR(20), amount INT,
      FOREIGN KEY (previous) REFERENCES t${Math.max(index - 1, 0)} (id), FOREIGN KEY (root) REFERENCES t0 (id));
    CREATE VIEW v${index} AS SELECT id, name FROM t${index};`;
}

console.log(`The shortest of ${ROUNDS} runs, taken in turn. ${machine()}.`);
await onEachServer(process.argv.slice(2), async ({ newDatabase, folder }) => {
  const schemas: { size: number; url: string; ms: number }[] = [];
  for (const size of SIZES) {
    const { url } = await newDatabase();
    await runScript({ url }, Array.from({ length: size }, (_, index) => tableSql(url, index)).join(''));
    schemas.push({ size, url, ms: Infinity });
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const schema of schemas) {
      const start = performance.now();
      const out = join(folder, String(schema.size));
      const { keys, widened } = await snowlease(schema, 'plan', '--all', '--format', 'typeorm', '--out', out);
      schema.ms = Math.min(schema.ms, Math.round(performance.now() - start));
      equal(keys.length + widened.length, 4 * schema.size);
    }
  }
  const [start, small, large] = schemas.map(({ ms }) => ms) as [number, number, number];
  console.log(schemas.map(({ size, ms }) => `${size}: ${ms} ms`).join(', '), `(load ${load()})`);
  const net = (large - start) / (small - start);
  console.log(
    `1,000 over 100: ${(large / small).toFixed(1)}, or ${net.toFixed(1)} without the cost of starting`,
  );
  ok(large / small <= ALLOWED_GROWTH, 'Planning grows faster than the schema.');
});
