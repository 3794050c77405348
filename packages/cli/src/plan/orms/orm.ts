import { groupBy, tableLabel, type Column, type Table } from '../../catalog/model.js';
import { codeBlock } from '../../markdown.js';
import type { Plan } from '../plan.js';
import { commentLine, type Script, type StepName } from '../script.js';

/** An ORM's form of a plan. The texts are paragraphs of PLAN.md. */
export interface Orm {
  /** A migration's file, by its path in the ORM's folder of migrations. */
  migration(plan: Plan, step: StepName, script: Script, time: Date): { path: string; text: string };
  /** The command that runs pending migrations. */
  readonly command: string;
  /** Where a migration is not added by copying its file: the start of a sentence that says how. */
  howToAdd?(folder: string): string;
  /** The ORM alone cannot read every ID exactly, so the adapter comes in at step 2. */
  readonly readsThroughAdapter?: boolean;
  /** The command that compares the model with the database, if there is one. */
  readonly diffCommand?: string;
  /** What the ORM's own tools would do to these columns. */
  readonly warning: string;
  /** What must be settled before step 1. */
  beforeWidening?(plan: Plan): string | false;
  firstDeploy(plan: Plan): string[];
  secondDeploy(plan: Plan): string[];
}

/** One line for each column, under its table's name. Inherited columns are the parent's model's. */
export function modelLines(
  language: string,
  columns: Iterable<Column>,
  lineOf: (column: Column) => string,
): string {
  const own = [...columns].filter(({ inheritsFrom }) => inheritsFrom.length === 0);
  const lines = [...groupBy(own, ({ table }) => table)].flatMap(([table, ofTable]) => [
    commentLine('//', tableLabel(table)),
    ...ofTable.map(lineOf),
  ]);
  return codeBlock(language, lines);
}

/** The option `tables` of a query builder's adapter. */
export function tablesOption(all: Iterable<Column>, keys: ReadonlySet<Column>): string {
  const columns = [...all].filter(({ type }) => !type.endsWith('[]'));
  const entries = [...groupBy(columns, ({ table }) => table)].map(([table, own]) => entry(table, own, keys));
  return codeBlock('ts', ['export const tables = [', ...entries, '] as const;']);
}

function entry(table: Table, columns: readonly Column[], keys: ReadonlySet<Column>): string {
  const key = columns.find((column) => keys.has(column));
  const others = columns.filter((column) => column !== key).map(({ name }) => stringLiteral(name));
  const properties = [
    `name: ${stringLiteral(table.isVisible ? table.name : `${table.schema}.${table.name}`)}`,
    `key: ${key ? stringLiteral(key.name) : 'false'}`,
    ...(others.length > 0 ? [`idColumns: [${others.join(', ')}]`] : []),
  ];
  return `  { ${properties.join(', ')} },`;
}

/** As in `20260131235959`. */
export const fileTime = (time: Date) => time.toISOString().replace(/\D/g, '').slice(0, 14);

export const propertyName = (name: string) => (/^[a-z_$][\w$]*$/i.test(name) ? name : stringLiteral(name));

export function stringLiteral(text: string): string {
  return `'${JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
}

/** The two lists that a migration in JavaScript runs. */
export function statementLists({ sections, recovery }: Script): string {
  const item = (sql: string) => `  \`${sql.replace(/[\\`]|\$\{/g, '\\$&').replaceAll('\r', '\\r')}\`,`;
  const items = sections.flatMap(({ comment, statements }) =>
    statements.length === 0 ? [] : [commentLine('  //', comment), ...statements.map(item)],
  );
  return [
    'const statements = [',
    ...items,
    '];',
    '',
    'const afterFailure = [',
    ...recovery.map(item),
    '];',
  ].join('\n');
}

/** The body of a migration's `down`. */
export function revert(step: StepName): string {
  return step === 'widen'
    ? '// The columns stay BIGINT, which the earlier version of the application can use.'
    : "throw new Error('Rows may hold Snowflake IDs, so this step cannot be reverted.');";
}
