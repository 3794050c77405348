// What `install` and `uninstall` share as commands.
import type { DialectName } from '@snowlease/core/inspect';
import type { InstallColumn, InstallOptions } from '@snowlease/core/internal';
import type { Command } from 'commander';
import { columnNames } from '../catalog/column-name.js';
import type { WithJson } from '../action.js';
import { withDatabase } from '../database/database.js';
import {
  addDatabaseOptions,
  chooseDialect,
  parseTarget,
  requireTarget,
  type DatabaseOptions,
  type Target,
} from '../database/target.js';
import { usageError } from '../exit.js';
import { noteAssumedLayout } from '../input/layout-source.js';
import { addLayoutOptions, chooseLayout, type LayoutOptions } from '../input/layout.js';
import { chooseNodes, type NodeOptions } from '../input/nodes.js';
import { namespaceName, wholeNumber } from '../input/values.js';
import type { InstallJob } from '../minting/installer.js';
import { print, printJson } from '../output.js';

export interface MintingOptions extends LayoutOptions, DatabaseOptions, NodeOptions {
  column?: InstallColumn[];
  /** True, or the dialect. */
  print?: true | string;
  leaseUrl?: string;
  namespace: string;
  waitMs: number;
}

export function addMintingOptions(command: Command, columnHelp: string): Command {
  command
    .option('--column <table.column>', columnHelp, columnNames('--column'))
    .option(
      '--print [dialect]',
      "print the SQL for a migration instead: postgres, mysql or mariadb (default: the URL's)",
    )
    .option('--lease-url <url>', 'for a shard: the database that has the lease table')
    .option('--namespace <name>', 'the namespace that the database mints in', namespaceName, 'default')
    .option(
      '--wait-ms <ms>',
      'the longest wait for a lock, during which writers queue',
      wholeNumber('--wait-ms', 1, 3_600_000),
      5000,
    );
  return addDatabaseOptions(addLayoutOptions(command));
}

export async function jobOf(given: MintingOptions): Promise<InstallJob> {
  const target = requireTarget(given);
  const leases =
    given.leaseUrl === undefined ? undefined : parseTarget('--lease-url', given.leaseUrl, given.leaseSchema);
  return { target, leases, options: await installOptionsOf(given, leases ?? target), waitMs: given.waitMs };
}

/** What the options say, and for the rest what the namespace has pinned in the database `leases`. */
async function installOptionsOf(
  options: MintingOptions,
  leases: Target | undefined,
): Promise<InstallOptions> {
  const { namespace } = options;
  const { pinned, installed } = leases
    ? await withDatabase(leases, async ({ inspector, minting }) => {
        const found = await inspector.namespace(namespace);
        // A shard has no lease table, but knows its layout.
        const minters = found ? [] : await minting.minters().catch(() => []);
        return { pinned: found, installed: minters.find((minter) => minter.namespace === namespace) };
      })
    : {};
  return {
    namespace,
    columns: options.column ?? [],
    layout: chooseLayout(options, (pinned ?? installed)?.layout),
    ...chooseNodes(options, pinned),
    leaseSchema: options.leaseSchema,
  };
}

const HEADINGS: Record<DialectName, string[]> = {
  postgres: [],
  mysql: [
    '-- The routines below hold semicolons. Send the file whole, as a migration tool does, or: mysql --delimiter=// < file',
  ],
};

/** Like `decode`, it connects only when given `--url`, whatever DATABASE_URL holds. */
export async function printScript(
  options: WithJson<MintingOptions>,
  statementsOf: (dialect: DialectName, options: InstallOptions) => string[],
): Promise<void> {
  if (options.leaseUrl !== undefined) {
    throw usageError('--print cannot be used with --lease-url, because a script reaches only one server.');
  }
  const dialect = chooseDialect(options, options.print === true ? undefined : options.print);
  const leases = options.url === undefined ? undefined : requireTarget(options);
  if (!leases) await noteAssumedLayout(options, '--url "$DATABASE_URL"');
  // The script may be run by a client that knows nothing of the URL's schema.
  const column = options.column?.map((each) => ({ ...each, schema: each.schema ?? leases?.schema }));
  const statements = statementsOf(dialect, await installOptionsOf({ ...options, column }, leases));
  if (options.json) return printJson({ dialect, statements });
  return print([...HEADINGS[dialect], `${statements.join(';\n\n')};`]);
}
