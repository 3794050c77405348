import { tableLabel } from '../../../catalog/model.js';
import { code, codeBlock, list, type Paragraphs } from '../../../markdown.js';
import type { Plan } from '../../plan.js';
import { name, tableName } from '../sql.js';
import { describeObstacles, type OnlineChoice } from './choose.js';
import { helperName, twinName } from './twin.js';

/** The section "Large tables" of PLAN.md. */
export function largeTableNotes(
  { settings }: Plan,
  choice: OnlineChoice,
  restored: readonly string[],
): Paragraphs {
  const { online, obstacles, isStuck } = choice;
  const limit = `${settings.maxRewriteBytes / 2 ** 20} MB`;
  const undo = [...online.values()]
    .flat()
    .flatMap((column) => [
      `ALTER TABLE ${tableName(column.table)} DROP COLUMN IF EXISTS ${name(twinName(column))} CASCADE;`,
      `DROP FUNCTION IF EXISTS ${name(column.table.schema, helperName(column))};`,
    ]);
  const materialized = restored.filter((object) => object.startsWith('MATERIALIZED VIEW'));
  const whileOnline = [
    `Together the tables are over ${limit}, so \`1-widen.sql\` widens these while they take writes: ` +
      `${[...online.keys()].map((table) => code(tableLabel(table))).join(', ')}. It gives each narrow column a ` +
      '`BIGINT` twin, fills that in batches, builds its indexes, and then swaps all in one short transaction. ' +
      'It prints its progress. Stop it whenever you like, and run it again to go on. Before you start:',
    list(
      [
        '**Each widened column becomes the last of its table.** No `INSERT` or `COPY` may lack a list of columns, and nothing may read `SELECT *` by position.',
        'Until the swap, `SELECT *` also gives the twin. A statement with `*` that was prepared by name must be prepared again at the start and at the swap.',
        'Every row is written once more. There must be room for a second copy of each table and its indexes, and for as much WAL, which replicas must keep up with.',
        'Writers retry a rare failure: of serialization, above `READ COMMITTED`, or of uniqueness, when two upserts of one new key meet just before the swap.',
        ...(materialized.length > 0
          ? ['Its materialized views are refreshed after the swap, and cannot be read until then.']
          : []),
      ],
      '- [ ]',
    ),
    'To give up before the swap:',
    codeBlock('sql', undo),
  ];
  const underLock = [
    isStuck
      ? `**Step 1 stops at once, because these must be rewritten under the lock, and are over ${limit}.** Remove ` +
        'each obstacle and plan again, or accept the lock with a higher `--max-rewrite-mb`.'
      : 'These are rewritten under the lock, while the writers of every table in this step wait:',
    list(describeObstacles(choice).map(code)),
  ];
  return [...(online.size > 0 ? whileOnline : []), ...(obstacles.size > 0 ? underLock : [])];
}
