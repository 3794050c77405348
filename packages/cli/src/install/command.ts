import { installSql } from '@snowlease/core';
import { labelOf } from '@snowlease/core/internal';
import { Option, type Command } from 'commander';
import { describeLayout } from '../input/layout.js';
import { addNodeOptions } from '../input/nodes.js';
import { withInstaller } from '../minting/installer.js';
import { addMintingOptions, jobOf, printScript, type MintingOptions } from './options.js';
import { note, printJson, printTable } from '../output.js';
import { setAction, type WithJson } from '../action.js';

interface Options extends MintingOptions {
  newNode?: boolean;
}

export function addInstall(program: Command): void {
  const command = program
    .command('install')
    .summary('let the database mint IDs too')
    .description(
      'Take a node for the database, create the ID functions, and make each column fill itself when a writer ' +
        'omits it. It can be run twice. The layout and the nodes set aside are those that the namespace has ' +
        'pinned. A new namespace is pinned, for good, with the options given here.',
    );
  addMintingOptions(
    command,
    'a BIGINT column that fills itself, with a schema in front if need be; can be repeated',
  );
  addNodeOptions(command).addOption(
    new Option(
      '--new-node',
      'for a copy of a database: take another node, and leave the original its own',
    ).conflicts('print'),
  );
  setAction(command, install);
}

async function install(options: WithJson<Options>): Promise<void> {
  if (options.print !== undefined) return printScript(options, installSql);
  const { before, after } = await withInstaller(await jobOf(options), (installer) =>
    installer.install(options.newNode ?? false),
  );
  const { namespace, node, layout, token } = after.minter!;
  if (before.minter && before.minter.token !== token) {
    await note(`The database had node ${before.minter.node}. Its row in the lease table was left as it is.`);
  }
  const columns = after.columns.map(labelOf);
  if (options.json) return printJson({ namespace, node, columns });
  return printTable([
    [`The database mints with node ${node} in namespace "${namespace}": ${describeLayout(layout)}.`],
    ...columns.map((column) => [`${column} fills itself.`]),
  ]);
}
