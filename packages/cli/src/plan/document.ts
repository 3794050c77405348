// PLAN.md: what a person does between the three files, and what each file does to a live database.
import { columnLabel, groupBy, tableLabel, type Column } from '../catalog/model.js';
import { describeChoices } from './choices.js';
import type { Contents, Notes } from './dialect.js';
import { code, codeBlock, list, table, type Paragraphs } from './markdown.js';
import { stringLiteral } from './orms/orm.js';
import { lockedTables } from './plan.js';
import { routineLabel } from './review.js';
import { STEP_FILES, type StepName } from './script.js';

type Page = Contents & { readonly notes: Notes };

export function planDocument(contents: Contents): string {
  const parts = [
    overview,
    choices,
    doubts,
    widen,
    largeTables,
    firstDeploy,
    switching,
    secondDeploy,
    finish,
    renumbering,
  ];
  const page = { ...contents, notes: contents.plan.dialect.notes(contents) };
  return `${parts
    .flatMap((part) => part(page))
    .filter(Boolean)
    .join('\n\n')}\n`;
}

const labels = (columns: Iterable<Column>) =>
  [...columns].map((column) => code(columnLabel(column))).join(', ');

function overview({ plan, orm, notes }: Page): Paragraphs {
  const { keys, refusals, settings } = plan;
  return [
    '# Moving to Snowflake IDs',
    `These keys move: ${labels(keys)}. Old rows keep their IDs.`,
    refusals.length > 0 && `These stay as they are:\n\n${list(refusals.map(code))}`,
    table(
      ['Step', 'What', 'Writers', 'Going back'],
      [
        ['1', '`1-widen.sql`', 'Wait for the rewrite', 'Any version of the application'],
        ['2', 'Deploy: IDs are 64 bits', 'Go on', 'Any version of the application'],
        ['3', '`2-switch.sql`', 'Go on', '**Never again to a version before step 2**'],
        ['4', 'Deploy: the application mints', 'Go on', 'No earlier than step 2'],
        ['5', '`3-finish.sql`', 'Go on', `No earlier than step ${notes.lastWayBack}`],
      ],
    ),
    'Rehearse on a copy first, and plan again if the schema changes before step 1. A statement waits at most ' +
      `${settings.lockTimeoutSeconds} s for each lock, and other sessions queue behind it meanwhile. A file that fails can be run again.`,
    orm &&
      '**Add one migration at a time.** All three in one release would skip step 2, and store children under the wrong ' +
        'parents. If you add other migrations in between, give the later ones of these a later time in their names.',
    orm && `**${orm.warning}**`,
  ];
}

function choices({ plan: { settings } }: Contents): Paragraphs {
  const subject = `${code(settings.namespace)} to ${describeChoices(settings)}`;
  if (settings.origin === 'pinned')
    return ['## The layout', `The database has pinned the namespace ${subject}.`];
  return [
    '## Choose before step 3',
    `Step 3 pins the namespace ${subject}, for good. ${settings.origin === 'default' ? '**Nobody has chosen these: they are the defaults.** ' : ''}` +
      'To change them, plan again:',
    table(
      ['Question', 'If so'],
      [
        [
          'May old rows ever get IDs that show when they were made?',
          '`--epoch` before the oldest row, and `--backfill-nodes 992-1023`',
        ],
        ['May related rows ever have to share a shard?', '`--layout sharded`, whose nodes end at 127'],
      ],
    ),
  ];
}

function doubts(contents: Page): Paragraphs {
  const items = contents.doubts.map(({ subject, reason }) => `${code(subject)} ${reason}`);
  return [
    '## For a person to check',
    items.length === 0
      ? 'No column or stored code looks as if it needs a change. The application and other databases were not read.'
      : 'The catalog cannot prove these. Settle each one before step 1. To widen a column too, plan again with ' +
        '`--also table.column`.',
    list(items, '- [ ]'),
    ...contents.notes.afterDoubts,
  ];
}

function run({ plan, orm }: Contents, step: StepName): string {
  const file = STEP_FILES[step];
  const adding = orm?.howToAdd?.(file) ?? `Copy what is in \`${file}/\` to your migrations`;
  if (orm) return `${adding}, and run \`${orm.command}\`.`;
  return codeBlock('sh', [plan.dialect.clientCommand(`${file}.sql`)]);
}

function widen(contents: Page): Paragraphs {
  const { plan, steps, notes } = contents;
  if (plan.narrow.size === 0)
    return ['## Step 1. Widen', 'Every column is a `BIGINT` already, so this file changes nothing.'];
  const rows = [...plan.narrow].map(([each, columns]) => [
    code(tableLabel(each)),
    columns.map(({ name }) => code(name)).join(', '),
    `${Math.ceil(each.bytes / 2 ** 20)} MB`,
  ]);
  const others = [...lockedTables(plan)].filter((each) => !plan.narrow.has(each));
  return [
    '## Step 1. Widen',
    contents.orm?.beforeWidening?.(plan),
    run(contents, 'widen'),
    'It rewrites these tables with their indexes, and needs room for a second copy. **Nobody can read or write any of ' +
      'them until the last is done.** A transaction that is open when it starts may fail with a deadlock.',
    table(['Table', 'Columns that become `BIGINT`', 'Size'], rows),
    others.length > 0 &&
      `It also locks these, at the other ends of foreign keys: ${others.map((each) => code(tableLabel(each))).join(', ')}.`,
    steps.restored.length > 0 && notes.restoring,
    list(steps.restored.map(code)),
    ...notes.afterWidening,
  ];
}

function largeTables({ plan, steps: { online }, notes }: Page): Paragraphs {
  if (online.length === 0) return [];
  const preparation = [...new Set(online.flatMap((change) => change.preparation))].map((sql) => `${sql};`);
  return [
    '### Large tables',
    `These are over ${plan.settings.maxRewriteBytes / 2 ** 20} MB, too large to rewrite under a lock, and step 1 stops while ` +
      'one is narrow. Widen each with an online tool, adding its options for the connection, and then run step 1 for the ' +
      'rest. To accept the lock instead, plan again with a higher `--max-rewrite-mb`.',
    preparation.length > 0 &&
      'First drop their foreign keys. Nothing cascades until step 1 puts them back and looks for rows that lost their parent.',
    preparation.length > 0 && codeBlock('sql', preparation),
    ...online.flatMap((change) => [
      `${code(tableLabel(change.table))}${change.commands.length > 1 ? ', with one of' : ''}:`,
      codeBlock('sh', change.commands),
    ]),
    notes.onlineTools,
  ];
}

function firstDeploy({ plan, orm, notes }: Page): Paragraphs {
  const conditions = [
    'Every program that reads these columns keeps them as strings or 64-bit integers: other services, API clients, caches, ' +
      'queues, reports and the tables that replication or an export fills. A JavaScript number rounds a Snowflake ID to that of another row.',
    ...notes.conditions,
    'Nothing counts on IDs being consecutive, or on their order being that of the inserts.',
    'No instance of an earlier version is left, and none can be rolled back to.',
  ];
  return [
    '## Step 2. Deploy: IDs are 64 bits',
    `The old counter still gives the IDs.${orm?.readsThroughAdapter ? '' : ' Do not set the adapter up yet.'}`,
    ...(orm?.firstDeploy(plan) ?? []),
    '**All of these must hold before step 3:**',
    list(conditions, '- [ ]'),
  ];
}

function switching(contents: Page): Paragraphs {
  return [
    '## Step 3. Switch',
    run(contents, 'switch'),
    'From here the database gives a Snowflake ID to every row whose writer omits the key. It rewrites nothing, and locks ' +
      `one table at a time for a moment, to ${contents.notes.switchAction}.`,
    ...contents.notes.afterSwitch,
  ];
}

function secondDeploy({ plan, orm }: Contents): Paragraphs {
  const { namespace, leaseSchema, layout, excludedNodes, backfillNodes, datacenterId } = plan.settings;
  const fields = layout.fields.map(({ name, bits }) => `      { name: '${name}', bits: ${bits} },`);
  const nodes = Object.entries({ excludedNodes, backfillNodes }).filter(([, ranges]) => ranges.length > 0);
  return [
    '## Step 4. Deploy: the application mints',
    'Only after step 3. Instances of step 2 may go on writing beside these. Give the adapter these options:',
    codeBlock('ts', [
      "import { defineLayout } from '@snowlease/core';",
      '',
      'export const options = {',
      `  namespace: ${stringLiteral(namespace)},`,
      ...(leaseSchema === undefined ? [] : [`  leaseSchema: ${stringLiteral(leaseSchema)},`]),
      ...(datacenterId === undefined ? [] : [`  datacenterId: ${datacenterId},`]),
      '  layout: defineLayout({',
      `    epoch: Date.parse('${new Date(layout.epoch).toISOString()}'),`,
      `    tickMs: ${layout.tickMs},`,
      '    fields: [',
      ...fields,
      '    ],',
      '  }),',
      ...nodes.map(
        ([name, ranges]) => `  ${name}: [${ranges.map((range) => `[${range.join(', ')}]`).join(', ')}],`,
      ),
      '} as const;',
    ]),
    ...(orm?.secondDeploy(plan) ?? []),
    "Before you deploy, run `snowlease doctor --all` with the application's own URL. It names any grant that a lease needs, and any column that cannot hold an ID.",
  ];
}

function finish(contents: Page): Paragraphs {
  const { steps, orm, notes } = contents;
  const kept = [...steps.keptCounters].map(([key, reason]) => `${code(columnLabel(key))}: ${code(reason)}`);
  return [
    '## Step 5. Finish',
    ...notes.beforeFinish,
    run(contents, 'finish'),
    notes.finishing,
    ...(kept.length > 0
      ? [
          'These counters stay, and no longer give any value to these keys:',
          list(kept),
          ...notes.afterKeptCounters,
        ]
      : [orm?.diffCommand && `${code(orm.diffCommand)} then finds no change.`]),
  ];
}

/** No step renumbers a row, but whoever does so later should know what else it would change. */
function renumbering({ plan: { catalog, columns } }: Contents): Paragraphs {
  const tables = groupBy(columns, (column) => column.table);
  const triggers = catalog.routines.filter((each) => each.runsOnUpdate && tables.has(each.table!));
  const stamps = [...tables.keys()].flatMap((each) =>
    each.columns.filter(({ changesOnUpdate }) => changesOnUpdate),
  );
  if (triggers.length + stamps.length === 0) return [];
  return [
    '## If you ever renumber old rows',
    'No step above updates a row. Renumbering does, so these would run or change, and a time of last change would become today:',
    list([...triggers.map(routineLabel), ...stamps.map(columnLabel)].map(code)),
  ];
}
