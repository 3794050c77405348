// PLAN.md: what a person does between the three files, and what each file does to a live database.
import { wideType } from '../catalog/capacity.js';
import { columnLabel, groupBy, tableLabel, type Column } from '../catalog/model.js';
import type { Doubt } from '../doubts/doubt.js';
import { routineLabel } from '../doubts/stored-code.js';
import { describeChoices } from './choices.js';
import type { Contents, Notes } from './dialect.js';
import { code, codeBlock, list, table, type Paragraphs } from '../markdown.js';
import { stringLiteral } from './orms/orm.js';
import { lockedTables } from './plan.js';
import { STEP_FILES, type StepName } from './script.js';

type Page = Contents & { readonly notes: Notes };

export function planDocument(contents: Contents): string {
  const parts = [
    overview,
    choices,
    doubts,
    surroundings,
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

function overview({ plan, steps, orm, notes }: Page): Paragraphs {
  const { keys, refusals, settings } = plan;
  return [
    '# Moving to Snowflake IDs',
    `These keys move: ${labels(keys)}. Old rows keep their IDs.`,
    refusals.length > 0 && `These stay as they are:\n\n${list(refusals.map(code))}`,
    table(
      ['Step', 'What', 'Writers', 'Going back'],
      [
        [
          '1',
          '`1-widen.sql`',
          steps.widenOnline ? 'Wait for the swap' : 'Wait for the rewrite',
          'Any version of the application',
        ],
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

const HEADINGS = {
  strong: 'These almost surely need a change:',
  likely: 'These may:',
  weak: 'Little speaks for these:',
};

function doubts({ review: { open, ignored }, notes }: Page): Paragraphs {
  const item = ({ subject, reason }: Doubt) => `${code(subject)} ${reason}`;
  return [
    '## For a person to check',
    open.length === 0
      ? 'No doubt is open. The catalog and the oldest and newest rows of each table were read, and not the application or other databases.'
      : '**Step 3 refuses to run until each of these is settled.** Do that before step 1, and plan again: with ' +
        '`--also table.column` to widen a column too, or with `--ignore` and its subject for what needs no change. ' +
        'What you repair leaves the list by itself. Commit the file of decisions, which `plan` and `doctor` both read.',
    ...[...groupBy(open, ({ evidence }) => evidence)].flatMap(([evidence, each]) => [
      HEADINGS[evidence],
      list(each.map(item), '- [ ]'),
    ]),
    ...notes.afterDoubts,
    ignored.length > 0 && `These were ignored:\n\n${list(ignored.map(item), '- [x]')}`,
  ];
}

function surroundings({ preflight: { notes } }: Page): Paragraphs {
  return notes.some(Boolean) ? ['## Subscribers and backups', ...notes] : [];
}

function run({ plan, orm }: Contents, step: StepName): string {
  const file = STEP_FILES[step];
  const adding = orm?.howToAdd?.(file) ?? `Copy what is in \`${file}/\` to your migrations`;
  if (orm) return `${adding}, and run \`${orm.command}\`.`;
  return codeBlock('sh', [plan.dialect.clientCommand(`${file}.sql`)]);
}

function runOnline(contents: Contents): Paragraphs {
  const command = `PGOPTIONS='-c statement_timeout=0' ${contents.plan.dialect.clientCommand('1-widen.sql')}`;
  return [
    codeBlock('sh', [command]),
    contents.orm &&
      `No ORM can run that file. Afterwards its migration finds nothing to do here, and widens smaller copies. ${run(contents, 'widen')}`,
  ];
}

function widen(contents: Page): Paragraphs {
  const { plan, steps, notes } = contents;
  if (plan.narrow.size === 0)
    return [
      '## Step 1. Widen',
      'Every column is wide already. If the last run of this step was stopped, run this file to end it.',
    ];
  const rows = [...plan.narrow].map(([each, columns]) => [
    code(tableLabel(each)),
    columns
      .map((column) => code(column.name) + (column.width === 'other' ? ` (${wideType(column)})` : ''))
      .join(', '),
    `${Math.ceil(each.bytes / 2 ** 20)} MB`,
  ]);
  const others = [...lockedTables(plan)].filter((each) => !plan.narrow.has(each));
  return [
    '## Step 1. Widen',
    contents.orm?.beforeWidening?.(plan),
    ...(steps.widenOnline ? runOnline(contents) : [run(contents, 'widen')]),
    steps.widenOnline
      ? 'It widens these tables. **Read "Large tables" below first.**'
      : 'It rewrites these tables with their indexes, and needs room for a second copy. **Nobody can read or write any of ' +
        'them until the last is done.** A transaction that is open when it starts may fail with a deadlock.',
    table(['Table', 'Columns that become `BIGINT`', 'Size'], rows),
    others.length > 0 &&
      `It also locks these, at the other ends of foreign keys: ${others.map((each) => code(tableLabel(each))).join(', ')}.`,
    steps.restored.length > 0 && notes.restoring,
    list(steps.restored.map(code)),
    ...notes.afterWidening,
  ];
}

function largeTables({ steps }: Page): Paragraphs {
  return steps.largeTables.length > 0 ? ['### Large tables', ...steps.largeTables] : [];
}

function firstDeploy({ plan, orm, notes }: Page): Paragraphs {
  const conditions = [
    'Every program that reads these columns keeps them as strings or 64-bit integers: other services, API clients, caches, ' +
      'queues, reports and the tables that replication or an export fills. A JavaScript number rounds a Snowflake ID to that of another row.',
    ...notes.conditions,
    'Nothing counts on IDs being consecutive, or on their order being that of the inserts.',
    'No instance of an earlier version is left, and none can be rolled back to.',
  ];
  const lengthened = [...plan.narrow.values()].flat().filter(({ width }) => width === 'other');
  return [
    '## Step 2. Deploy: IDs are 64 bits',
    `The old counter still gives the IDs.${orm?.readsThroughAdapter ? '' : ' Do not set the adapter up yet.'}`,
    ...(orm?.firstDeploy(plan) ?? []),
    orm && lengthened.length > 0 && `Also give the models the new lengths of ${labels(lengthened)}.`,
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
    plan.negative.length > 0 &&
      `Old keys below 0 are in ${labels(plan.negative)}. Adapters store, compare and read them. They are no Snowflake IDs, ` +
        'so `parseId`, `isId`, `idSchema` and routing to a shard refuse them.',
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
