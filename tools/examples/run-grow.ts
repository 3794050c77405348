// Grows the NestJS example from two databases to three under load, in turn with the latest release's command line and
// with this checkout's, and compares their pauses: run-grow.ts [--writes 20000] [--rounds 3]
import { parseArgs } from 'node:util';
import { LATEST_RELEASE, type Release } from '../support/release.ts';
import { orders } from './applications.ts';
import { runGrowth } from './grow.ts';
import { interruption, withDatabases } from './throwaway.ts';

/** The most that the median pause may be, as a multiple of the release's. */
const PAUSE_LIMIT = 1.5;

const { values } = parseArgs({
  options: { writes: { type: 'string', default: '20000' }, rounds: { type: 'string', default: '3' } },
});
const [writes, rounds] = [Number(values.writes), Number(values.rounds)];
if (!Number.isInteger(writes) || writes < 300 || writes > 500_000) {
  throw new Error('--writes takes a whole number from 300 to 500000.');
}
if (![1, 3, 5, 7, 9].includes(rounds)) throw new Error('--rounds takes an odd number from 1 to 9.');

const interrupted = interruption();
let isSound = true;

async function pauseOf(release?: Release): Promise<number> {
  console.log(`\nWith ${release ?? 'this checkout'}:`);
  const signal = AbortSignal.any([interrupted, AbortSignal.timeout(30 * 60_000)]);
  const { steps, ...result } = await withDatabases({ ...orders, databases: 3 }, (urls) =>
    runGrowth(urls, writes, { signal, release }),
  );
  for (const { command, output, startedAt, endedAt } of steps) {
    console.log(`\n$ ${command}   (${((endedAt - startedAt) / 1000).toFixed(1)} s)\n${output.trimEnd()}`);
  }
  console.log(result);
  isSound &&= Object.values(result.faults).every((count) => count === 0);
  return result.pauseMs;
}

const [released, present]: [number[], number[]] = [[], []];
for (let round = 0; round < rounds; round++) {
  released.push(await pauseOf(LATEST_RELEASE));
  present.push(await pauseOf());
}
const median = (pauses: number[]) => pauses.toSorted((a, b) => a - b)[(rounds - 1) / 2]!;
const ratio = median(present) / median(released);
console.log(`\nPauses in ms: ${present.join(', ')}, and with ${LATEST_RELEASE} ${released.join(', ')}.`);
console.log(`The median is ${ratio.toFixed(2)} times the release's, and may be ${PAUSE_LIMIT} times.`);
const passed = isSound && ratio <= PAUSE_LIMIT;
console.log(passed ? 'Passed.' : 'FAILED.');
if (!passed) process.exitCode = 1;
