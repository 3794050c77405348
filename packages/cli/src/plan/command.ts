import { join } from 'node:path';
import type { Command } from 'commander';
import { columnNames, type ColumnName } from '../catalog/column-name.js';
import { columnLabel, tableLabel } from '../catalog/model.js';
import { CATALOG_TIMEOUT_MS, readCatalog } from '../catalog/read.js';
import { withDatabase, type Database } from '../database/database.js';
import { addDatabaseOptions, requireTarget, type DatabaseOptions } from '../database/target.js';
import { usageError } from '../exit.js';
import { addLayoutOptions } from '../input/layout.js';
import { addNodeOptions } from '../input/nodes.js';
import { namespaceName, wholeNumber } from '../input/values.js';
import { note, print, printJson } from '../output.js';
import { describeChoices, settleChoices, type ChoiceOptions } from './choices.js';
import { planFiles, writePlan } from './files.js';
import { chooseMove } from './move.js';
import { mysql } from './mysql/dialect.js';
import { drizzle } from './orms/drizzle.js';
import { knex } from './orms/knex.js';
import { kysely } from './orms/kysely.js';
import { prisma } from './orms/prisma.js';
import { typeorm } from './orms/typeorm.js';
import type { Plan, Settings, Steps } from './plan.js';
import { postgres } from './postgres/dialect.js';
import { review, type Doubt } from './review.js';
import { setAction, type WithJson } from '../action.js';

const FORMATS = { sql: undefined, typeorm, prisma, drizzle, kysely, knex };
const DIALECTS = { postgres, mysql };

interface Options extends ChoiceOptions, DatabaseOptions {
  column?: ColumnName[];
  all?: boolean;
  also?: ColumnName[];
  out: string;
  format: keyof typeof FORMATS;
  waitMs: number;
  maxRewriteMb: number;
}

export function addPlan(program: Command): void {
  const command = program
    .command('plan')
    .summary('write the steps that move keys from auto-increment')
    .description(
      'Read the catalog, and write three SQL files and PLAN.md, which move live tables from auto-increment to ' +
        "Snowflake IDs. Run it as the schema's owner, who can see every object. It changes nothing in the database.",
    )
    .option('--column <table.column>', 'a key to move; can be repeated', columnNames('--column'))
    .option('--all', 'move every primary key that has a counter')
    .option(
      '--also <table.column>',
      'a column that holds these keys with no foreign key; can be repeated',
      columnNames('--also'),
    )
    .requiredOption('--out <folder>', 'where to write; an earlier plan there is replaced')
    .option(
      '--format <format>',
      'also write migrations for typeorm, prisma, drizzle, kysely or knex',
      formatName,
      'sql',
    )
    .option(
      '--wait-ms <ms>',
      'the longest wait for a lock, during which writers queue; rounded up to seconds',
      wholeNumber('--wait-ms', 1, 3_600_000),
      5000,
    )
    .option(
      '--max-rewrite-mb <mb>',
      'leave a larger table to an online tool',
      wholeNumber('--max-rewrite-mb', 0, 2 ** 30),
      1024,
    )
    .option('--namespace <name>', 'the namespace to mint in', namespaceName, 'default');
  setAction(addDatabaseOptions(addLayoutOptions(addNodeOptions(command))), plan);
}

function formatName(text: string): Options['format'] {
  const name = text.trim().toLowerCase();
  if (Object.hasOwn(FORMATS, name)) return name as Options['format'];
  throw usageError(`--format must be one of ${Object.keys(FORMATS).join(', ')}.`);
}

async function plan(options: WithJson<Options>): Promise<void> {
  if (!options.all === !options.column) throw usageError('Give either --column table.column or --all.');
  if (options.out.trim() === '') throw usageError('--out must name a folder.');
  const target = requireTarget(options);
  const { namespace } = options;
  // On a connection of its own, since a person may take a while to answer.
  const pinned = await withDatabase(target, ({ inspector }) => inspector.namespace(namespace));
  const settings = {
    ...(await settleChoices(options, pinned)),
    namespace,
    leaseSchema: options.leaseSchema,
    datacenterId: options.datacenter,
    lockTimeoutSeconds: Math.ceil(options.waitMs / 1000),
    maxRewriteBytes: options.maxRewriteMb * 2 ** 20,
  };
  const [made, steps] = await withDatabase(target, (database) => makePlan(database, options, settings), {
    timeoutMs: CATALOG_TIMEOUT_MS,
  });
  const doubts = review(made.catalog, made);
  const files = planFiles(made, steps, doubts, FORMATS[options.format]);
  await writePlan(options.out, made, files);
  await report(
    options,
    made,
    steps,
    doubts,
    [...files.keys()].map((path) => join(options.out, path)),
  );
}

async function makePlan(database: Database, options: Options, settings: Settings): Promise<[Plan, Steps]> {
  const { column: keys, also = [] } = options;
  const catalog = await readCatalog(
    database,
    [...(keys ?? []), ...also].flatMap(({ schema }) => schema ?? []),
  );
  const basis = { catalog, dialect: DIALECTS[catalog.dialect], settings };
  const made = { ...basis, ...(await chooseMove(database, basis, { keys, also })) };
  return [made, await made.dialect.steps(database, made)];
}

async function report(
  options: WithJson<Options>,
  made: Plan,
  steps: Steps,
  doubts: Doubt[],
  files: string[],
) {
  const { keys, narrow, refusals, settings } = made;
  const widened = [...narrow.values()].flat().map(columnLabel);
  const tooLarge = steps.online.map(({ table }) => tableLabel(table));
  for (const refusal of refusals) await note(refusal);
  for (const table of tooLarge)
    await note(`${table} is too large to rewrite under a lock. PLAN.md has the online form.`);
  if (settings.origin === 'default') {
    await note(
      `2-switch.sql pins ${describeChoices(settings)}, for good. PLAN.md says when to choose otherwise.`,
    );
  }
  if (options.json)
    return printJson({ keys: keys.map(columnLabel), widened, refusals, tooLarge, toCheck: doubts, files });
  return print([
    `Keys to move: ${keys.length}. Columns to widen: ${widened.length}. For a person to check: ${doubts.length}.`,
    `Nothing has changed yet. Start with ${files[0]}.`,
  ]);
}
