import { idRange } from '@snowlease/core';
import type { Command } from 'commander';
import { findTable, tableName, type TableName } from '../catalog/column-name.js';
import { tableLabel } from '../catalog/model.js';
import { coveredUntil, LOWEST, type Range, type RangedTable } from '../catalog/partitions/ranges.js';
import { readOpenPartitions, readRangedTables } from '../catalog/partitions/read.js';
import { readCatalog } from '../catalog/read.js';
import { withDatabase, type Database } from '../database/database.js';
import { requireTarget } from '../database/target.js';
import { describeError, usageError } from '../exit.js';
import { addLayoutSourceOptions, certainLayout, type LayoutSource } from '../input/layout-source.js';
import { parseTime } from '../input/time.js';
import { wholeNumber } from '../input/values.js';
import { isoTime, print, printJson } from '../output.js';
import { convert } from './convert.js';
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
  convert?: boolean;
  dryRun?: boolean;
}

const DIALECTS: Record<Database['dialect'], PartitionDialect> = { postgres, mysql };

/** MySQL copies rows when it partitions a table, or splits a last partition that is not empty. */
const STATEMENT_TIMEOUT_MS = 24 * 3_600_000;

/** Longer than the check of a table's rows may take. */
const CONVERSION_MS = 2 * STATEMENT_TIMEOUT_MS;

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
    .option(
      '--convert',
      'on PostgreSQL, make a table with no partitions the first partition of a new one, without a copy',
    )
    .option('--dry-run', 'print the statements, and run none');
  setAction(addLayoutSourceOptions(command), (options: WithJson<Options>) =>
    withDatabase(
      requireTarget(options),
      (database) => DIALECTS[database.dialect].run(database, () => partitions(database, options)),
      { timeoutMs: STATEMENT_TIMEOUT_MS },
    ),
  );
}

async function partitions(database: Database, options: WithJson<Options>): Promise<void> {
  const dialect = DIALECTS[database.dialect];
  const layout = await certainLayout(database, options);
  const now = await database.now();
  const span = { now, from: options.from, to: monthStart(now, options.ahead + 1) };
  const read = async () => findTable(await readRangedTables(database), options.table);
  const ranged = await read();
  let found = ranged ?? (await unpartitioned(database, options));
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
  const converted: string[] = [];
  if (!ranged && database.dialect === 'postgres') {
    // Until the conversion ends, the table refuses IDs from this bound on.
    const end = monthStart(now + CONVERSION_MS, 1);
    const first = {
      name: dialect.nameOf(found.name, 'old'),
      from: LOWEST,
      to: idRange(now, end, layout).max + 1n,
    };
    await convert(database, found, first, {
      lockWaitMs: options.waitMs,
      dryRun: options.dryRun ?? false,
      change: (changes) => change(`${label} was not converted`, changes),
    });
    found = { ...found, partitions: [first] };
    converted.push(first.name);
  }
  const added = await dialect.step(database, options.waitMs, async () => {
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
    await dialect.step(database, options.waitMs, () =>
      change(`${name} is still more open than ${label}`, repairs),
    );
  }
  if (options.dryRun)
    return options.json ? printJson({ statements }) : print(statements.map((sql) => `${sql};`));

  const created = [...converted, ...added];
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

async function unpartitioned(database: Database, options: Options): Promise<RangedTable> {
  const { table: name, rewrite } = options;
  const table = findTable((await readCatalog(database)).tables, name);
  if (!table)
    throw usageError(`The URL's database has no table "${name.table}", or this user cannot see it.`);
  const [key, another] = table.columns.filter(({ isPrimary, width }) => isPrimary && width === 'bigint');
  const label = tableLabel(table);
  if (database.dialect === 'postgres' && !options.convert) {
    throw usageError(
      `${label} is not partitioned by ranges of one BIGINT. Create it with PARTITION BY RANGE (id), or add --convert.`,
    );
  }
  if (!key || another)
    throw usageError(`${label} needs exactly one BIGINT in its primary key to be partitioned by.`);
  const anyRow = `SELECT 1 FROM ${database.quote(table.schema, table.name)} LIMIT 1`;
  if (database.dialect === 'mysql' && !rewrite && (await database.select(anyRow)).length > 0) {
    throw usageError(
      `${label} has rows, and no partitions by range. Add --rewrite to copy it, while its writers wait.`,
    );
  }
  return { ...table, column: key.name, partitions: [], catchAll: undefined };
}
