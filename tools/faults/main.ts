// Usage: main.ts [--only PART]... [postgres] [mysql] [mariadb] [galera] [--seed N]
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { chooseServers, exitOnSignalOrAfter, fail, machine } from './command.ts';
import { runMintingFaults } from './database-minting/run.ts';
import { runFailovers } from './failover/run.ts';
import { runProcessFaults } from './processes.ts';
import { missingFor, TARGETS, type TargetName } from './targets.ts';

interface Part {
  readonly servers: readonly TargetName[];
  /** Runs on those of its servers that were chosen, prints a report, and returns its problems. */
  run(servers: TargetName[], seed: number): Promise<string[]>;
}

const PARTS: Record<string, Part> = {
  processes: oneServerAtATime(TARGETS, runProcessFaults),
  database: oneServerAtATime(['postgres', 'mysql', 'mariadb'], runMintingFaults),
  failover: {
    servers: ['postgres', 'mysql', 'mariadb'],
    run: runFailovers,
  },
};

function oneServerAtATime<Name extends TargetName>(
  servers: readonly Name[],
  runOn: (server: Name, seed: number) => Promise<string[]>,
): Part {
  return {
    servers,
    async run(chosen: Name[], seed) {
      const problems: string[] = [];
      for (const server of chosen) {
        console.log(`\n${server}`);
        problems.push(...(await runOn(server, seed)).map((problem) => `${server}: ${problem}`));
      }
      return problems;
    },
  };
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string' },
    only: { type: 'string', multiple: true },
  },
});
const seedText = values.seed?.trim() ?? String(randomInt(1e9));
if (!/^\d{1,9}$/.test(seedText)) fail(`--seed takes a whole number of up to 9 digits; not "${seedText}".`);
const seed = Number(seedText);
const partNames = values.only?.map((name) => name.trim().toLowerCase()) ?? Object.keys(PARTS);
const unknown = partNames.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) fail(`--only takes ${Object.keys(PARTS).join(', ')}; not "${unknown}".`);
const usable = TARGETS.filter((server) => partNames.some((name) => PARTS[name]!.servers.includes(server)));
const servers = chooseServers(positionals, usable, missingFor);
exitOnSignalOrAfter(8 * servers.length * partNames.length);

console.log(`Seed ${seed}. ${machine()}.`);
for (const name of partNames) {
  const part = PARTS[name]!;
  const chosen = servers.filter((server) => part.servers.includes(server));
  if (chosen.length === 0) continue;
  console.log(`\n== ${name} ==`);
  const startedAt = performance.now();
  const problems = await part.run(chosen, seed);
  const passed = `Passed, in ${Math.round((performance.now() - startedAt) / 1000)} s.`;
  const again = `--only ${name} ${chosen.join(' ')} --seed ${seed}`;
  console.log([...problems, problems.length === 0 ? passed : `FAILED. To run it again: ${again}`].join('\n'));
  if (problems.length > 0) process.exitCode = 1;
}
