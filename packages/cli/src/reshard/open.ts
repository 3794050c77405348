// Makes a move from the plan that is stored, or else from the options.
import { clusterOf } from '../cluster/cluster.js';
import { requireTables } from '../cluster/options.js';
import { designOf } from '../cluster/read-design.js';
import { Schema } from '../cluster/schema.js';
import type { Site } from '../cluster/site.js';
import { FORMAT, type StoredPlan } from '../cluster/stored-plan.js';
import type { Database } from '../database/database.js';
import { parseTarget } from '../database/target.js';
import { usageError } from '../exit.js';
import { certainLayout } from '../input/layout-source.js';
import { chooseLayout, describeLayout } from '../input/layout.js';
import { mysql } from './dialects/mysql.js';
import { postgres } from './dialects/postgres.js';
import { format1Plan } from './format-1/plan.js';
import type { Move } from './move.js';
import type { Options } from './options.js';
import type { Progress } from './progress.js';
import { MoveRecord } from './record.js';

export interface Sessions {
  readonly sites: readonly Site[];
  readonly locks: readonly Database[];
  readonly progress: Progress;
}

export async function openMove(
  { sites, locks, progress }: Sessions,
  step: string,
  options: Options,
): Promise<Move> {
  const dialect = { postgres, mysql }[sites[0]!.database.dialect];
  const record = await MoveRecord.read(sites, locks, dialect);
  if (!record.state && step !== 'plan') record.require(step, step === 'copy' ? [undefined] : []);
  if (record.isFormat1 && !(options.table && options.newUrl))
    throw usageError(
      'An earlier version began this move, and stored no plan. Give the options that it began with.',
    );

  progress.start('Reading the schemas');
  const schemas = await Schema.ofEach(sites, (record.plan?.options ?? requireTables(options)).table);
  let plan = record.plan ? checked(record.plan, options) : await newPlan(sites, schemas, options);
  if (record.isFormat1) plan = format1Plan(plan, schemas[0]!, sites[0]!, record.name);
  const accepted = [...new Set([...plan.accepted, ...(options.accept ?? [])])];

  const cluster = clusterOf(sites, plan.design, plan.layout);
  return {
    ...cluster,
    plan: { ...plan, accepted },
    record,
    dialect,
    progress,
    schemas,
    old: sites.slice(0, plan.oldDatabases),
    added: sites.slice(plan.oldDatabases),
    firstNew: plan.oldDatabases * cluster.tablesPerDatabase,
    leases:
      options.leaseUrl === undefined
        ? undefined
        : parseTarget('--lease-url', options.leaseUrl, options.leaseSchema),
  };
}

async function newPlan(
  sites: readonly Site[],
  schemas: readonly Schema[],
  options: Options,
): Promise<StoredPlan> {
  if (!options.newUrl) throw usageError('Give each database to add with --new-url.');
  const tables = requireTables(options);
  return {
    format: FORMAT,
    options: tables,
    namespace: options.namespace,
    layout: await certainLayout(sites[0]!.database, { ...options, url: undefined }),
    databases: sites.length,
    oldDatabases: options.url.length,
    design: designOf(schemas, tables),
    accepted: [],
    seeded: [],
  };
}

/** A later step needs no options, but those that it is given must be the plan's. */
function checked(plan: StoredPlan, options: Options): StoredPlan {
  const text = (values: readonly unknown[] = []) =>
    JSON.stringify(values.map((each) => JSON.stringify(each).toLowerCase()).sort());
  const differing = Object.entries({
    '--new-url': options.newUrl && options.url.length !== plan.oldDatabases,
    '--table': options.table && text(options.table) !== text(plan.options.table),
    '--by': options.by && text(options.by) !== text(plan.options.by),
    '--tables-per-database': ![1, plan.options.tablesPerDatabase].includes(options.tablesPerDatabase),
    '--namespace': !['default', plan.namespace].includes(options.namespace),
    '--layout': describeLayout(chooseLayout(options, plan.layout)) !== describeLayout(plan.layout),
  }).find(([, differs]) => differs);
  if (differing)
    throw usageError(
      `This move began with other options (${differing[0]}). Its plan is stored, so give only the URLs.`,
    );
  return plan;
}
