import type { Command } from 'commander';
import { addDatabaseOptions, findTarget, type DatabaseOptions } from '../database/target.js';
import { interruption, usageError } from '../exit.js';
import { wholeNumber } from '../input/values.js';
import { serveLab } from './server.js';
import { note, print } from '../output.js';
import { setAction, type WithJson } from '../action.js';

interface Options extends DatabaseOptions {
  host: string;
  port: number;
}

export function addLab(program: Command): void {
  const command = program
    .command('lab')
    .summary('serve the Lab')
    .description(
      'Serve the Lab until interrupted. With a database, it also shows the live leases. It only reads.',
    )
    .option('--host <address>', 'where to listen; the Lab has no login', '127.0.0.1')
    .option('--port <port>', '0 takes any free port', wholeNumber('--port', 0, 65_535), 7669);
  setAction(addDatabaseOptions(command), lab);
}

async function lab(options: WithJson<Options>): Promise<void> {
  const host = options.host.trim();
  // To Node, an empty host means every interface.
  if (host === '') throw usageError('--host is empty.');
  const target = findTarget(options);
  const stopped = interruption();
  const { url, isLoopback } = await serveLab(host, options.port, target);
  if (!isLoopback)
    await note(`Anyone who can reach ${url} can open the Lab${target ? ' and read the leases' : ''}.`);
  const view = target ? 'with the live leases' : 'with no database';
  await print([
    options.json
      ? JSON.stringify({ url, database: !!target })
      : `The Lab is at ${url}, ${view}. Ctrl+C stops it.`,
  ]);
  await stopped;
}
