import { uninstallSql } from '@snowlease/core';
import { labelOf } from '@snowlease/core/internal';
import type { Command } from 'commander';
import { withInstaller } from '../minting/installer.js';
import { addMintingOptions, jobOf, printScript, type MintingOptions } from './options.js';
import { note, printJson, printTable } from '../output.js';
import { setAction, type WithJson } from '../action.js';

export function addUninstall(program: Command): void {
  const command = program
    .command('uninstall')
    .summary('stop the database minting')
    .description(
      'Undo install: stop the columns filling themselves, drop the functions, and hand the node back. Stored IDs ' +
        'and the lease tables stay. It can be run twice.',
    );
  addMintingOptions(
    command,
    'list every column that fills itself (default: all that are found; --print finds none)',
  );
  setAction(command, uninstall);
}

async function uninstall(options: WithJson<MintingOptions>): Promise<void> {
  if (options.print !== undefined) return printScript(options, uninstallSql);
  const { namespace } = options;
  const removed = await withInstaller(await jobOf(options), (installer) => installer.uninstall());
  const [node, columns] = [removed.minter?.node ?? null, removed.columns.map(labelOf)];
  if (options.json) return printJson({ namespace, node, columns });
  if (node === null) return note(`The database holds no node in namespace "${namespace}".`);
  return printTable([
    ...columns.map((column) => [`${column} no longer fills itself.`]),
    [`The database no longer mints with node ${node} in namespace "${namespace}".`],
  ]);
}
