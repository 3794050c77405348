import type { Command } from 'commander';
import { tableName, type TableName } from '../catalog/column-name.js';
import { parseTarget, type Target } from '../database/target.js';
import { usageError } from '../exit.js';
import { addLayoutOptions, type LayoutOptions } from '../input/layout.js';
import { each, namespaceName, schemaName, wholeNumber } from '../input/values.js';

export interface TableOptions {
  table: TableName[];
  by?: string[];
  tablesPerDatabase: number;
}

export interface ShardOptions extends LayoutOptions, Omit<TableOptions, 'table'> {
  url: string[];
  table?: TableName[];
  namespace: string;
  leaseSchema?: string;
}

/** In a table's name, this stands for its number within its database. */
export const NUMBER = '{n}';

export function addShardOptions(command: Command): Command {
  return addLayoutOptions(command)
    .requiredOption('--url <url>', "a shard's database; repeat it, in the order of the shards", each(String))
    .option(
      '--table <table>',
      `a sharded table; can be repeated. ${NUMBER} in a name counts from 0`,
      each(tableName),
    )
    .option(
      '--tables-per-database <count>',
      `how many values ${NUMBER} takes; each is a shard`,
      wholeNumber('--tables-per-database', 1, 2048),
      1,
    )
    .option(
      '--by <column>',
      "the column with a row's owner, where no foreign key shows it or several could. Can be repeated",
      each((text) => text.trim()),
    )
    .option('--namespace <name>', 'whose layout to take from the first database', namespaceName, 'default')
    .option('--lease-schema <name>', "where Snowlease's tables and functions are", schemaName);
}

export function targetsOf(options: ShardOptions, newUrls: readonly string[] = []): Target[] {
  const targets = [
    ...options.url.map((url) => parseTarget('--url', url, options.leaseSchema)),
    ...newUrls.map((url) => parseTarget('--new-url', url, options.leaseSchema)),
  ];
  if (new Set(targets.map(({ url }) => url)).size < targets.length)
    throw usageError('One URL is given twice.');
  if (targets.some(({ dialect }) => dialect !== targets[0]!.dialect))
    throw usageError('The URLs mix PostgreSQL and MySQL.');
  return targets;
}

export function requireTables({ table, by, tablesPerDatabase }: ShardOptions): TableOptions {
  if (!table) throw usageError('Name each sharded table with --table.');
  if (table.some((name) => name.table.includes(NUMBER) !== tablesPerDatabase > 1))
    throw usageError(`--tables-per-database and ${NUMBER} in every --table go together.`);
  return { table, by, tablesPerDatabase };
}
