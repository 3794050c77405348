// Grows the NestJS example from two databases to three under load: run-grow.ts [--writes 50000]
import { parseArgs } from 'node:util';
import { orders } from './applications.ts';
import { runGrowth } from './grow.ts';
import { interruption, withDatabases } from './throwaway.ts';

const { values } = parseArgs({ options: { writes: { type: 'string', default: '50000' } } });
const writes = Number(values.writes);
if (!Number.isInteger(writes) || writes < 300 || writes > 500_000) {
  throw new Error('--writes takes a whole number from 300 to 500000.');
}

const signal = AbortSignal.any([interruption(), AbortSignal.timeout(30 * 60_000)]);
const { steps, ...result } = await withDatabases({ ...orders, databases: 3 }, (urls) =>
  runGrowth(urls, writes, { signal }),
);
for (const { command, output, startedAt, endedAt } of steps) {
  console.log(`\n$ ${command}   (${((endedAt - startedAt) / 1000).toFixed(1)} s)\n${output.trimEnd()}`);
}
console.log(result);
const passed = Object.values(result.faults).every((count) => count === 0);
console.log(passed ? 'Passed.' : 'FAILED.');
if (!passed) process.exitCode = 1;
