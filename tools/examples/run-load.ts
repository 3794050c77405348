// The load run: run-load.ts [--writes 50000] [example ...]. With no name it runs every example.
import { parseArgs } from 'node:util';
import { exampleNamed, examples } from './applications.ts';
import { runLoad } from './load.ts';
import { interruption, withDatabases } from './throwaway.ts';

const MINUTES_EACH = 30;

const { values, positionals } = parseArgs({
  options: { writes: { type: 'string', default: '50000' } },
  allowPositionals: true,
});
const writes = Number(values.writes);
if (!Number.isInteger(writes) || writes < 300 || writes > 500_000) {
  throw new Error('--writes takes a whole number from 300 to 500000.');
}
const interrupted = interruption();

for (const example of positionals.length > 0 ? positionals.map(exampleNamed) : examples) {
  console.log(`\n${example.name}`);
  const limit = new AbortController();
  const timer = setTimeout(
    () => limit.abort(new Error(`Over ${MINUTES_EACH} minutes.`)),
    MINUTES_EACH * 60_000,
  );
  const signal = AbortSignal.any([interrupted, limit.signal]);
  const result = await withDatabases(example, (urls) => runLoad(example, urls, writes, signal)).finally(() =>
    clearTimeout(timer),
  );

  const { faults, perProcess } = result;
  console.log(`Acknowledged ${result.acknowledged} writes in ${result.writeSeconds.toFixed(1)} s.`);
  console.log(
    `By process: ${perProcess[0]} (killed), ${perProcess.slice(1, 4).join(', ')}, ${perProcess[4]} (restarted).`,
  );
  console.log(`Cut off by the kill: ${result.unanswered}, of which ${result.storedUnanswered} were stored.`);
  console.log(`IDs on all shards, with those of dependent rows: ${result.storedIds}.`);
  console.table(
    Object.fromEntries(Object.entries(result.perShard).map(([shard, rows]) => [shard, { rows }])),
  );
  console.table({
    'Acknowledged, but not served by its ID': { count: faults.notServed },
    'Acknowledged, but on no shard': { count: faults.missing },
    'On the wrong shard': { count: faults.misplaced },
    'IDs that occur twice': { count: faults.repeated },
    'Stored, but neither acknowledged nor cut off': { count: faults.unexplained },
    'Failed exits on SIGTERM': { count: faults.uncleanExits },
  });
  const passed = Object.values(faults).every((count) => count === 0) && perProcess[4]! > 0;
  console.log(passed ? 'Passed.' : 'FAILED.');
  if (!passed) process.exitCode = 1;
}
