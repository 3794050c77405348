// What the fault run and the fleet run share as commands.
import { availableParallelism, constants, cpus, loadavg } from 'node:os';

export const SERVER_PROGRAMS = {
  postgres: "PostgreSQL's postgres program (Debian: postgresql)",
  mysql: "MySQL's mysqld on the PATH (conda-forge: mysql-server)",
  mariadb: "MariaDB's mariadbd program (Debian: mariadb-server)",
};

export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

/** Servers and holders are killed on the `exit` event, which a signal's default action would skip. */
export function exitOnSignalOrAfter(limitMinutes: number): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  setTimeout(() => fail(`FAILED: not done after ${limitMinutes} minutes.`), limitMinutes * 60_000).unref();
}

/** The servers named on the command line, or all of them. Exits if one cannot be run here. */
export function chooseServers<Name extends string>(
  given: string[],
  all: readonly Name[],
  missingFor: (name: Name) => string[],
): readonly Name[] {
  const names = given.map((name) => name.trim().toLowerCase() as Name);
  const unknown = names.find((name) => !all.includes(name));
  if (unknown !== undefined) fail(`The servers are ${all.join(', ')}; not "${unknown}".`);

  const chosen = names.length > 0 ? names : all;
  const needs = chosen.flatMap((name) => missingFor(name).map((what) => `The ${name} run needs ${what}.`));
  if (needs.length > 0)
    fail(`${needs.join('\n')}\nInstall that, or name the servers to run: ${all.join(' ')}.`);
  return chosen;
}

export const machine = () =>
  `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`;

/** The last minute's load average, the run's own work included. */
export const load = () => Number(loadavg()[0]!.toFixed(1));
