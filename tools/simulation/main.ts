import { parseArgs } from 'node:util';
import { loadCore } from './core.ts';
import { loadSabotaged, SABOTAGES } from './sabotage.ts';
import { describeFailure, SCRIPTS, simulate, type Script } from './simulate.ts';

const USAGE = `npm run simulate -- [options]
  --seeds N     how many seeds to run (default 100000)
  --first N     the first of them (default 1)
  --seed N      replay one seed, with a trace
  --only NAME   play one script of each seed: ${Object.keys(SCRIPTS).join(', ')}
  --break NAME  run a broken copy of the code: ${Object.keys(SABOTAGES).join(', ')}`;

const text = { type: 'string' } as const;
const { values } = parseArgs({ options: { seeds: text, first: text, seed: text, only: text, break: text } });
const replaying = values.seed !== undefined;
const first = Number(values.seed ?? values.first ?? 1);
const seeds = replaying ? 1 : Number(values.seeds ?? 100_000);
const sabotage = Object.entries(SABOTAGES).find(([name]) => name === values.break)?.[1];
const script = values.only as Script | undefined;
const isUnknown = (values.break && !sabotage) || (script && !Object.hasOwn(SCRIPTS, script));
if (![first, seeds].every((n) => Number.isSafeInteger(n) && n > 0) || isUnknown) {
  console.error(USAGE);
  process.exit(2);
}

const core = await (sabotage ? loadSabotaged(sabotage) : loadCore());
const trace = replaying ? console.log : undefined;
const onProgress = (done: number) => {
  if (done % 10_000 === 0) console.log(`${done.toLocaleString('en')} seeds passed`);
};
const { counts, failure } = await simulate(core, {
  first,
  seeds,
  only: sabotage?.check,
  script,
  onProgress,
  trace,
});

const { user, system } = process.cpuUsage();
const figures = { ...counts, 'run time, s': process.uptime(), 'processor time, s': (user + system) / 1e6 };
for (const [name, count] of Object.entries(figures).sort(([a], [b]) => a.localeCompare(b))) {
  console.log(`${Math.round(count).toLocaleString('en').padStart(15)}  ${name}`);
}
console.log(failure ? describeFailure(failure, values.break) : 'Every seed passed.');
process.exitCode = failure ? 1 : 0;
