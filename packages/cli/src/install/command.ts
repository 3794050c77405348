import { installSql } from '@snowlease/core';
import { labelOf, type InstallColumn, type MintedColumn, type ShardPlace } from '@snowlease/core/internal';
import { Option, type Command } from 'commander';
import { columnNames } from '../catalog/column-name.js';
import { usageError } from '../exit.js';
import { wholeNumber } from '../input/values.js';
import { describeLayout } from '../input/layout.js';
import { addNodeOptions } from '../input/nodes.js';
import { describePlace } from '../minting/installed.js';
import { withInstaller } from '../minting/installer.js';
import { MOVED_ADVICE } from '../minting/survey.js';
import { addMintingOptions, jobOf, printScript, type MintingOptions } from './options.js';
import { note, printJson, printTable } from '../output.js';
import { setAction, type WithJson } from '../action.js';

/** In a table's name, this stands for its number within its database. */
const NUMBER = '{n}';

interface Options extends MintingOptions {
  newNode?: boolean;
  keepNode?: boolean;
  owner?: InstallColumn[];
  shard?: number;
  shards?: number;
  tablesPerDatabase?: number;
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
  command.addOption(
    new Option(
      '--keep-node',
      "for a promoted replica, or a copy whose original is gone for good: keep the original's node",
    ).conflicts(['print', 'newNode']),
  );
  const placeOption = (flags: string, help: string, least: number) =>
    new Option(flags, help).argParser(wholeNumber(flags.split(' ')[0]!, least, 2048)).conflicts('print');
  command
    .addOption(placeOption('--shard <number>', 'mint only IDs that route to this shard, from 0', 0))
    .addOption(placeOption('--shards <count>', 'with --shard: how many there are', 1))
    .addOption(
      placeOption(
        '--tables-per-database <count>',
        `the database holds this many shards from --shard on; ${NUMBER} in a --column counts them from 0`,
        1,
      ),
    )
    .option(
      '--owner <table.column>',
      "give a new ID in that table the shard of this column's value; can be repeated",
      columnNames('--owner'),
    );
  setAction(command, install);
}

async function install(given: WithJson<Options>): Promise<void> {
  const [place, wanted] = [placeOf(given), columnsOf(given)];
  const options = {
    ...given,
    column: wanted.map(({ schema, table, column, owner }) => ({ schema, table, column, owner })),
  };
  if (options.print !== undefined) return printScript(options, installSql);
  const { before, after } = await withInstaller(await jobOf(options), (installer) =>
    installer.install({ newNode: options.newNode, keepNode: options.keepNode, place, columns: wanted }),
  );
  const { namespace, node, layout, origin, place: stored } = after.minter!;
  if (before.minter && before.minter.node !== node) {
    await note(`The database had node ${before.minter.node}, which was not handed back.`);
  }
  if (origin === 'elsewhere') {
    await note(`Node ${node} was taken by this shard's original. ${MOVED_ADVICE}`);
  }
  if (options.json) return printJson({ namespace, node, columns: after.columns.map(labelOf), ...stored });
  return printTable([
    [`The database mints with node ${node} in namespace "${namespace}": ${describeLayout(layout)}.`],
    ...(stored ? [[`Its IDs route to ${describePlace(stored)}.`]] : []),
    ...after.columns.map((column) => [
      `${labelOf(column)} fills itself${column.owner === undefined ? '' : `, on the shard of ${column.owner}`}.`,
    ]),
  ]);
}

function placeOf({ shard, shards, tablesPerDatabase }: Options): ShardPlace | undefined {
  if (shard !== undefined && shards !== undefined)
    return { shard, shards, tablesPerDatabase: tablesPerDatabase ?? 1 };
  if ((shard ?? shards ?? tablesPerDatabase) === undefined) return undefined;
  throw usageError('Give both --shard and --shards.');
}

function columnsOf({ column: columns = [], owner: owners = [], tablesPerDatabase }: Options): MintedColumn[] {
  const inTable = (a: InstallColumn) => (b: InstallColumn) => a.schema === b.schema && a.table === b.table;
  for (const owner of owners) {
    if (!columns.some(inTable(owner)) || owners.filter(inTable(owner)).length > 1) {
      throw usageError(
        `--owner ${labelOf(owner)} must be the only one in its table, which a --column must name in the same way.`,
      );
    }
  }
  return columns.flatMap((column) => {
    const owned = { ...column, owner: owners.find(inTable(column))?.column };
    if (!column.table.includes(NUMBER)) return owned;
    if (!tablesPerDatabase) throw usageError(`${NUMBER} in a --column needs --tables-per-database.`);
    return Array.from({ length: tablesPerDatabase }, (_, part) => ({
      ...owned,
      table: column.table.replaceAll(NUMBER, String(part)),
      part,
    }));
  });
}
