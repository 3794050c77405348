// Usage: main.ts [postgres] [mysql] [mariadb] [galera] [--seed N]
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { chooseServers, exitOnSignalOrAfter, fail, load, machine } from './command.ts';
import { NODES, PROCESSES, runFaults } from './run.ts';
import { missingFor, startTarget, TARGETS } from './targets.ts';

const PLAN = { rounds: 10, ids: 100_000_000, batch: 4096, reservationMs: 1500, limitMs: 300_000 };

const { values, positionals } = parseArgs({ allowPositionals: true, options: { seed: { type: 'string' } } });
const seedText = values.seed?.trim() ?? String(randomInt(1e9));
if (!/^\d{1,9}$/.test(seedText)) fail(`--seed takes a whole number of up to 9 digits; not "${seedText}".`);
const seed = Number(seedText);
const names = chooseServers(positionals, TARGETS, missingFor);
exitOnSignalOrAfter(8 * names.length);

console.log(`Seed ${seed}. ${PROCESSES} processes at a time on ${NODES} nodes. ${machine()}.`);
for (const name of names) {
  console.log(`\n${name}`);
  const target = await startTarget(name);
  const startedAt = performance.now();
  const report = await runFaults(target, { ...PLAN, seed }).finally(() => target.stop());
  const seconds = Math.round((performance.now() - startedAt) / 1000);

  console.table(report.faults);
  const lines = [
    ...target.notes,
    `${report.processes} processes, ${report.acquisitions} acquisitions, ${report.losses} nodes lost, ` +
      `${report.failovers} failovers, in ${seconds} s at load ${load()}`,
    `${report.ids.toLocaleString('en')} IDs: ${report.repeats} repeated, ${report.sharedTicks} ticks shared, ` +
      `${report.outOfOrder} out of order`,
    ...report.problems,
    report.problems.length === 0 ? 'Passed.' : `FAILED. For the same schedule: ${name} --seed ${seed}`,
  ];
  console.log(lines.join('\n'));
  if (report.problems.length > 0) process.exitCode = 1;
}
