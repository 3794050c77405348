import { groupBy, tableLabel, type Column } from '../../catalog/model.js';
import { codeBlock } from '../markdown.js';
import type { Plan } from '../plan.js';
import { commentLine, type Script, type StepName } from '../script.js';

/** An ORM's form of a plan. The texts are paragraphs of PLAN.md. */
export interface Orm {
  /** A migration's file, by its path in the ORM's folder of migrations. */
  migration(plan: Plan, step: StepName, script: Script, time: Date): { path: string; text: string };
  /** The command that runs pending migrations. */
  readonly command: string;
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
