import type { Command } from 'commander';
import { findTable, tableName, type TableName } from '../catalog/column-name.js';
import { tableLabel } from '../catalog/model.js';
import { coveredUntil, type Range, type RangedTable } from '../catalog/partitions/ranges.js';
import { readOpenPartitions, readRangedTables } from '../catalog/partitions/read.js';
import { readCatalog } from '../catalog/read.js';
import { withDatabase, type Database } from '../database/database.js';
import { requireTarget } from '../database/target.js';
import { describeError, usageError } from '../exit.js';
import { addLayoutSourceOptions, certainLayout, type LayoutSource } from '../input/layout-source.js';
import { parseTime } from '../input/time.js';
import { wholeNumber } from '../input/values.js';
import { isoTime, print, printJson } from '../output.js';
import type { PartitionDialect } from './dialect.js';
import { missingRanges, monthStart } from './months.js';
import { mysql } from './mysql.js';
import { postgres } from './postgres.js';
import { setAction, type WithJson } from '../action.js';

interface Options extends LayoutSource {
  table: TableName;
  ahead: number;
  from?: number;
  waitMs: number;
  rewrite?: boolean;
  dryRun?: boolean;
}

const DIALECTS: Record<Database['dialect'], PartitionDialect> = { postgres, mysql };

/** MySQL copies rows when it partitions a table, or splits a last partition that is not empty. */
const STATEMENT_TIMEOUT_MS = 24 * 3_600_000;

export function addPartitions(program: Command): void {
  const command = program
    .command('partitions')
    .summary("create a table's missing monthly partitions")
    .description(
      'Give a table that is partitioned by ranges of its ID a partition for each UTC month that lacks one, and one ' +
        "for the keys below them, each as closed as the table. Run it daily, as the table's owner. It never drops a partition or a row.",
    )
    .requiredOption('--table <table>', 'with a schema in front if need be', tableName)
    .option('--ahead <months>', 'how many months after this one', wholeNumber('--ahead', 0, 120), 3)
    .option('--from <time>', 'begin at this earlier month, as for an import', (text) =>
      parseTime('--from', text),
    )
    .option(
      '--wait-ms <ms>',
      'the longest wait for a lock; MySQL rounds it up to seconds',
      wholeNumber('--wait-ms', 1, 3_600_000),
      5000,
    )
    .option(
      '--rewrite',
      'on MySQL, partition a table that has rows and no partitions; writers wait while it is copied',
    )
    .option('--dry-run', 'print the statements, and run none');
  setAction(addLayoutSourceOptions(command), (options: WithJson<Options>) =>
    withDatabase(requireTarget(options), (database) => partitions(database, options), {
      timeoutMs: STATEMENT_TIMEOUT_MS,
    }),
  );
}

async function partitions(database: Database, options: WithJson<Options>): Promise<void> {
  const dialect = DIALECTS[database.dialect];
  const layout = await certainLayout(database, options);
  const now = await database.now();
  const span = { now, from: options.from, to: monthStart(now, options.ahead + 1) };
  const read = async () => findTable(await readRangedTables(database), options.table);
  const found = (await read()) ?? (await unpartitioned(database, options));
  const label = tableLabel(found);

  const statements: string[] = [];
  const change = async (failure: string, changes: string[]) => {
    statements.push(...changes);
    for (const sql of options.dryRun ? [] : changes) {
      await database.run(sql).catch((error: unknown) => {
        throw new Error(`${failure}: ${describeError(error)}.`);
      });
    }
  };
  const created = await dialect.alone(database, options.waitMs, async () => {
    // Another run may have added some meanwhile.
    const table = (await read()) ?? found;
    const missing = missingRanges(table.partitions, layout, span);
    const ranges = withFreeNames(missing, table, (suffix) => dialect.nameOf(table.name, suffix));
    if (ranges.length > 0)
      await change(`No partition was added to ${label}`, dialect.add(database, table, ranges));
    return ranges.map(({ name }) => name);
  });
  // Each in a transaction of its own, since it locks a partition that is in use, and may be another role's.
  const open = await readOpenPartitions(database, found);
  for (const [name, repairs] of open) {
    await dialect.alone(database, options.waitMs, () =>
      change(`${name} is still more open than ${label}`, repairs),
    );
  }
  if (options.dryRun)
    return options.json ? printJson({ statements }) : print(statements.map((sql) => `${sql};`));

  const closed = [...open.keys()];
  const until = isoTime(coveredUntil((await read())!.partitions, layout, now));
  if (options.json) return printJson({ table: label, created, closed, until });
  return print([
    ...created.map((name) => `Created ${name}.`),
    ...closed.map((name) => `Closed ${name}, which was more open than ${label}.`),
    `${label} has partitions until ${until}.`,
  ]);
}

/** A partition with other bounds may have a month's usual name. Any other table with that name is an error later. */
function withFreeNames(ranges: Range[], table: RangedTable, nameOf: (suffix: string) => string): Range[] {
  const taken = new Set(
    [table.catchAll, ...table.partitions.map(({ name }) => name)].map((name) => name?.toLowerCase()),
  );
  return ranges.map((range) => {
    let name = nameOf(range.name);
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = nameOf(`${range.name}_${count}`);
    taken.add(name.toLowerCase());
    return { ...range, name };
  });
}

/** Only MySQL can partition a table that exists. */
async function unpartitioned(database: Database, { table: name, rewrite }: Options): Promise<RangedTable> {
  const table = findTable((await readCatalog(database)).tables, name);
  if (!table)
    throw usageError(`The URL's database has no table "${name.table}", or this user cannot see it.`);
  const [key, another] = table.columns.filter(({ isPrimary, width }) => isPrimary && width === 'bigint');
  const label = tableLabel(table);
  if (database.dialect === 'postgres') {
    throw usageError(
      `${label} is not partitioned by ranges of one BIGINT. Create it with PARTITION BY RANGE (id).`,
    );
  }
  if (!key || another)
    throw usageError(`${label} needs exactly one BIGINT in its primary key to be partitioned by.`);
  const rows = await database.select(`SELECT 1 FROM ${database.quote(table.schema, table.name)} LIMIT 1`);
  if (rows.length > 0 && !rewrite) {
    throw usageError(
      `${label} has rows, and no partitions by range. Add --rewrite to copy it, while its writers wait.`,
    );
  }
  return { ...table, column: key.name, partitions: [], catchAll: undefined };
}
