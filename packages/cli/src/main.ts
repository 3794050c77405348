#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { addDecode } from './decode/command.js';
import { addDoctor } from './doctor/command.js';
import { addGenerate } from './generate/command.js';
import { addInstall } from './install/command.js';
import { addKey } from './key/command.js';
import { addLab } from './lab/command.js';
import { addPartitions } from './partitions/command.js';
import { addPlan } from './plan/command.js';
import { addRange } from './range/command.js';
import { addReshard } from './reshard/command.js';
import { addSchema } from './schema/command.js';
import { addShards } from './shards/command.js';
import { addUninstall } from './install/uninstall-command.js';
import { addWorkers } from './workers/command.js';
import { describeError, EXIT, EXIT_HELP, exitCodeOf } from './exit.js';
import { refuseStrayCredentials, withoutOptionValue } from './input/credentials.js';
import { flush, isBrokenPipe, note } from './output.js';

const { version } = createRequire(import.meta.url)('../package.json') as { version: string };

const program = new Command('snowlease')
  .description('Decode and mint Snowflake IDs, and check the database that leases their nodes.')
  .version(version)
  .option('--json', 'print JSON, in which every ID is a string')
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: (message, write) => write(withoutOptionValue(message)) })
  .showHelpAfterError('Add --help for the usage.')
  .addHelpText('afterAll', EXIT_HELP)
  .exitOverride();
addDecode(program);
addGenerate(program);
addKey(program);
addRange(program);
addSchema(program);
addPlan(program);
addInstall(program);
addUninstall(program);
addWorkers(program);
addDoctor(program);
addPartitions(program);
addShards(program);
addReshard(program);
addLab(program);

try {
  refuseStrayCredentials(program, process.argv.slice(2));
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
  } else if (!isBrokenPipe(error)) {
    process.exitCode = exitCodeOf(error);
    await note(describeError(error));
  }
}
await flush();
// A socket to a database that has gone silent would keep the process alive.
process.exit();
