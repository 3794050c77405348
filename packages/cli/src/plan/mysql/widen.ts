import { groupBy, tableLabel, type ForeignKey, type Table } from '../../catalog/model.js';
import { foreignKeysInTheWay, largestOver, lockedTables, type Plan, type Widening } from '../plan.js';
import { code, codeBlock, type Paragraphs } from '../../markdown.js';
import { shellWord } from '../../output.js';
import type { Section } from '../script.js';
import type { Definitions } from '../../catalog/mysql-definitions.js';
import { driftChecks } from './drift.js';
import {
  anyColumn,
  bytesOf,
  inSession,
  IS_NARROW,
  isTable,
  literal,
  name,
  runIf,
  stopIf,
  tableName,
} from './sql.js';

/**
 * Both ends of a foreign key must have one type, so the keys are off while their columns change. MySQL commits each
 * ALTER TABLE, so each one first asks whether it has been done.
 */
export function mysqlWidening(plan: Plan, definitions: Definitions): Widening {
  const keys = foreignKeysInTheWay(plan);
  const tables = lockedTables(plan);
  const { maxRewriteBytes } = plan.settings;
  const isNarrow = (table: Table) => anyColumn(plan.narrow.get(table)!, IS_NARROW);
  const clauses = (table: Table) =>
    plan.narrow
      .get(table)!
      .map((column) => definitions.widen(column))
      .join(', ');
  const wasMissing = (index: number) => `@snowlease_missing_${index + 1}`;

  const sections: Section[] = [
    {
      comment: 'Stop if too much would be rewritten under the lock. The plan may come from a smaller copy.',
      statements: stopIf(
        `${[...plan.narrow.keys()].map((table) => `IF(${isNarrow(table)},\n  ${bytesOf(table)}, 0)`).join('\n  + ')} > ${maxRewriteBytes}`,
        'The tables are too large to rewrite under a lock. Plan on this database and see "Large tables" in PLAN.md.',
      ),
    },
    {
      comment: 'Stop if the columns or the foreign keys are not those that were planned for.',
      statements: driftChecks(plan, keys, definitions),
    },
    {
      comment: 'Nobody may write while the foreign keys are off. So they need no check when they come back.',
      statements: [
        'SET SESSION foreign_key_checks = 0',
        `LOCK TABLES\n  ${[...tables].map((table) => `${tableName(table)} WRITE`).join(',\n  ')}`,
      ],
    },
    {
      comment: 'Drop the foreign keys, and note any that an earlier run left off.',
      statements: keys.flatMap((key, index) => [
        `SET ${wasMissing(index)} = NOT ${exists(key)}`,
        ...runIf(`NOT ${wasMissing(index)}`, dropForeignKey(key)),
      ]),
    },
    {
      comment: 'Widen. AUTO_INCREMENT stays.',
      statements: [...plan.narrow.keys()].flatMap((table) =>
        runIf(isNarrow(table), `ALTER TABLE ${tableName(table)} ${clauses(table)}`),
      ),
    },
    {
      comment: 'Put the foreign keys back, with their names and actions.',
      statements: [
        ...[...groupBy(keys, ({ table }) => table)].map(
          ([table, own]) =>
            `ALTER TABLE ${tableName(table)}\n  ${own.map((key) => definitions.addForeignKey(key)).join(',\n  ')}`,
        ),
        ...keys.flatMap((key) => restoreIndexName(key, definitions.otherIndexName(key))),
        'UNLOCK TABLES',
      ],
    },
    {
      comment: 'A foreign key that was off while others wrote may have let rows lose their parent.',
      statements: keys.flatMap((key, index) => [
        'SET @snowlease_orphans = 0',
        ...runIf(wasMissing(index), `SELECT ${hasOrphans(key)} INTO @snowlease_orphans`),
        ...stopIf(
          '@snowlease_orphans',
          `All is widened but rows of ${tableLabel(key.table)} have no parent under ${key.name}. Repair them.`,
        ),
      ]),
    },
  ];

  const tooLarge = largestOver([...plan.narrow.keys()], maxRewriteBytes);
  const comment =
    'Step 1 of PLAN.md: make the keys, and all that refer to them, BIGINT. If it stops, run it again.';
  return {
    widen: inSession(comment, plan.settings.lockTimeoutSeconds, tables.size > 0 ? sections : []),
    restored: keys.map((key) => `FOREIGN KEY ${key.name} ON ${tableLabel(key.table)}`),
    tooLarge,
    obstacles: [],
    largeTables: tooLarge.length > 0 ? largeTableNotes(plan, tooLarge, clauses) : [],
  };
}

function largeTableNotes(
  plan: Plan,
  tables: readonly Table[],
  clauses: (table: Table) => string,
): Paragraphs {
  const keys = foreignKeysInTheWay(plan).filter((key) =>
    [...key.columns, ...key.referenced].some(({ table }) => tables.includes(table)),
  );
  const commands = tables.map((table) => {
    const hasTriggers = plan.catalog.routines.some((each) => each.kind === 'trigger' && each.table === table);
    return perconaCommand(table, clauses(table), hasTriggers ? ['--preserve-triggers'] : []);
  });
  return [
    `Together the tables are over ${plan.settings.maxRewriteBytes / 2 ** 20} MB, too much to rewrite under a lock, so step 1 ` +
      `stops until these are wide: ${tables.map((table) => code(tableLabel(table))).join(', ')}. To accept the lock ` +
      'instead, plan again with a higher `--max-rewrite-mb`.',
    keys.length > 0 &&
      'First drop their foreign keys. Nothing cascades until step 1 puts them back and looks for rows that lost their parent.',
    keys.length > 0 &&
      codeBlock(
        'sql',
        keys.map((key) => `${dropForeignKey(key)};`),
      ),
    'Set `DB_HOST` and `DB_PORT`, and run each of these with `--user` and `--ask-pass`. Then run step 1 for the rest.',
    codeBlock('sh', commands),
  ];
}

export function perconaCommand(table: Table, clauses: string, options: readonly string[]): string {
  const [schema, own] = [table.schema, table.name].map((text) => text.replaceAll(',', '\\,'));
  const words = ['--alter', clauses, ...options, '--execute', `D=${schema},t=${own}`];
  // Version 3.2 ignores --port, and would alter whichever server has port 3306.
  return `pt-online-schema-change ${words.map(shellWord).join(' ')},"h=\${DB_HOST:?},P=\${DB_PORT:?}"`;
}

function exists(key: ForeignKey): string {
  return `EXISTS (SELECT 1 FROM information_schema.key_column_usage
  WHERE ${isTable(key.table)} AND constraint_name = ${literal(key.name)} AND referenced_table_name IS NOT NULL)`;
}

function dropForeignKey(key: ForeignKey): string {
  return `ALTER TABLE ${tableName(key.table)} DROP FOREIGN KEY ${name(key.name)}`;
}

/** When a key comes back, the server renames an index that it had made for that key. */
function restoreIndexName(key: ForeignKey, index: string | undefined): string[] {
  if (index === undefined) return [];
  const has = (each: string) =>
    `EXISTS (SELECT 1 FROM information_schema.statistics WHERE ${isTable(key.table)} AND index_name = ${literal(each)})`;
  const rename = `ALTER TABLE ${tableName(key.table)} RENAME INDEX ${name(key.name)} TO ${name(index)}`;
  return runIf(`${has(key.name)}\n  AND NOT ${has(index)}`, rename);
}

function hasOrphans({ table, columns, referenced }: ForeignKey): string {
  const own = columns.map((column) => `child.${name(column.name)}`);
  const pairs = referenced.map((column, index) => `parent.${name(column.name)} = ${own[index]}`);
  return (
    `EXISTS (SELECT 1 FROM ${tableName(table)} child WHERE ${own.join(' IS NOT NULL AND ')} IS NOT NULL ` +
    `AND NOT EXISTS (SELECT 1 FROM ${tableName(referenced[0]!.table)} parent WHERE ${pairs.join(' AND ')}))`
  );
}
