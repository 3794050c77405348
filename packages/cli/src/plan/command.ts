import { join } from 'node:path';
import type { Command } from 'commander';
import { columnNames, type ColumnName } from '../catalog/column-name.js';
import { columnLabel, tableLabel, type Column } from '../catalog/model.js';
import { CATALOG_TIMEOUT_MS, readCatalog } from '../catalog/read.js';
import { withDatabase, type Database } from '../database/database.js';
import { addDatabaseOptions, requireTarget, type DatabaseOptions } from '../database/target.js';
import { addDecisionsOption, Decisions, type DecisionOptions } from '../doubts/decisions.js';
import { usageError } from '../exit.js';
import { addLayoutOptions } from '../input/layout.js';
import { addNodeOptions } from '../input/nodes.js';
import { namespaceName, wholeNumber } from '../input/values.js';
import { note, print, printJson } from '../output.js';
import { describeChoices, settleChoices, type ChoiceOptions } from './choices.js';
import type { Contents } from './dialect.js';
import { planFiles, writePlan } from './files.js';
import { chooseMove, requireColumn } from './move.js';
import { mysql } from './mysql/dialect.js';
import { drizzle } from './orms/drizzle.js';
import { knex } from './orms/knex.js';
import { kysely } from './orms/kysely.js';
import { prisma } from './orms/prisma.js';
import { typeorm } from './orms/typeorm.js';
import type { Settings } from './plan.js';
import { postgres } from './postgres/dialect.js';
import { columnNamed, findDoubts, gateOf, settle } from './review.js';
import { setAction, type WithJson } from '../action.js';

const FORMATS = { sql: undefined, typeorm, prisma, drizzle, kysely, knex };
const DIALECTS = { postgres, mysql };

interface Options extends ChoiceOptions, DatabaseOptions, DecisionOptions {
  column?: ColumnName[];
  all?: boolean;
  also?: ColumnName[];
  ignore?: string[];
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
      'Read the catalog and a sample of the rows, and write three SQL files and PLAN.md, which move live tables from auto-increment to ' +
        "Snowflake IDs. Run it as the schema's owner, who can see every object. It changes nothing in the database.",
    )
    .option('--column <table.column>', 'a key to move; can be repeated', columnNames('--column'))
    .option('--all', 'move every primary key that has a counter')
    .option(
      '--also <table.column>',
      'a column that holds these keys with no foreign key; can be repeated',
      columnNames('--also'),
    )
    .option(
      '--ignore <subject>',
      'a doubt in PLAN.md that needs no change; can be repeated',
      (text: string, earlier?: string[]) => [...(earlier ?? []), text],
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
      'the most to rewrite under a lock, in all; the rest is widened online',
      wholeNumber('--max-rewrite-mb', 0, 2 ** 30),
      1024,
    )
    .option('--namespace <name>', 'the namespace to mint in', namespaceName, 'default');
  setAction(addDatabaseOptions(addLayoutOptions(addNodeOptions(addDecisionsOption(command)))), plan);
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
  const decisions = await Decisions.read(options.decisions);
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
  const contents = await withDatabase(
    target,
    (database) => makePlan(database, options, settings, decisions),
    {
      timeoutMs: CATALOG_TIMEOUT_MS,
    },
  );
  const files = planFiles(contents);
  await writePlan(options.out, contents.plan, files);
  await decisions.save();
  await report(
    options,
    contents,
    [...files.keys()].map((path) => join(options.out, path)),
  );
}

async function makePlan(
  database: Database,
  options: Options,
  settings: Settings,
  decisions: Decisions,
): Promise<Contents> {
  const { column: keys, ignore = [] } = options;
  const named = [...(keys ?? []), ...(options.also ?? []), ...decisions.columnNames()];
  const catalog = await readCatalog(
    database,
    named.flatMap(({ schema }) => schema ?? []),
  );
  const basis = { catalog, dialect: DIALECTS[catalog.dialect], settings };
  const also = (options.also ?? []).map((name) => requireColumn(catalog, name));
  const withdrawn = ignore.map((text) => columnNamed(text, basis));
  const holdersOf = (moved: readonly Column[]) => [
    ...also,
    ...decisions.holdersOf(catalog, moved).filter((column) => !withdrawn.includes(column)),
  ];
  const made = { ...basis, ...(await chooseMove(database, basis, { keys, also: holdersOf })) };

  const preflight = await made.dialect.preflight(database, made);
  if (preflight.faults.length > 0)
    throw usageError(`A step would fail, so nothing was written. ${preflight.faults.join(' ')}`);
  const doubts = [...preflight.doubts, ...(await findDoubts(database, made))];
  const review = settle(made, doubts, decisions, { also, ignore });
  const steps = await made.dialect.steps(database, made, gateOf(review));
  return { plan: made, steps, preflight, review, orm: FORMATS[options.format] };
}

async function report(options: WithJson<Options>, { plan: made, steps, review }: Contents, files: string[]) {
  const { keys, narrow, negative, refusals, settings } = made;
  const widened = [...narrow.values()].flat().map(columnLabel);
  const tooLarge = steps.tooLarge.map(tableLabel);
  const notes = [
    ...refusals,
    tooLarge.length > 0 &&
      `Too large to rewrite under a lock: ${tooLarge.join(', ')}. See "Large tables" in PLAN.md.`,
    ...steps.obstacles,
    negative.length > 0 &&
      `Old keys below 0 are in ${negative.map(columnLabel).join(', ')}. See step 4 in PLAN.md.`,
    settings.origin === 'default' &&
      `2-switch.sql pins ${describeChoices(settings)}, for good. PLAN.md says when to choose otherwise.`,
  ];
  for (const each of notes) if (each) await note(each);
  if (options.json) {
    const toCheck = review.open.map(({ key, ...doubt }) => ({ ...doubt, key: key && columnLabel(key) }));
    const { obstacles } = steps;
    return printJson({ keys: keys.map(columnLabel), widened, refusals, tooLarge, obstacles, toCheck, files });
  }
  const open = review.open.length;
  return print([
    `Keys to move: ${keys.length}. Columns to widen: ${widened.length}. For a person to check: ${open}.`,
    ...(open > 0 ? ['2-switch.sql refuses to run until each is settled, by --also or --ignore.'] : []),
    `Nothing has changed yet. Start with ${files[0]}.`,
  ]);
}
