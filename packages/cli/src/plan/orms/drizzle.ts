import type { Column } from '../../catalog/model.js';
import type { Plan } from '../plan.js';
import { scriptText } from '../script.js';
import { modelLines, propertyName, stringLiteral, type Orm } from './orm.js';

const ENTRY_POINTS = { postgres: '@snowlease/drizzle/pg', mysql: '@snowlease/drizzle/mysql' };

const BREAKPOINT = '--> statement-breakpoint';

const UPDATE_SNAPSHOT =
  'Then run `drizzle-kit generate` to update its snapshot, and **replace the SQL that it writes with `SELECT 1;`.**';

export const drizzle: Orm = {
  command: 'drizzle-kit migrate',
  howToAdd: (folder) =>
    `Run \`drizzle-kit generate --custom\`, paste \`${folder}/migration.sql\` into the new migration`,
  warning:
    "Never run `drizzle-kit push` before step 5 is done, or keep SQL that `generate` writes for these columns. It drops the keys' " +
    'counters while old instances need them, and may empty a table to change its type.',
  readsThroughAdapter: true,

  migration(_plan, _step, script) {
    const leave = {
      comment: "The statements take and free their own locks, which Drizzle's transaction would hold.",
      statements: ['COMMIT'],
    };
    const text = scriptText(
      { ...script, sections: [leave, ...script.sections] },
      (sql) => `${sql};\n${BREAKPOINT}`,
    );
    // Drizzle sends each part alone, and MySQL refuses an empty one.
    return { path: 'migration.sql', text: text.slice(0, text.lastIndexOf(BREAKPOINT)) };
  },

  firstDeploy: (plan) => [
    'Wrap the database in `withSnowflake(db)` from `@snowlease/drizzle`, and declare these columns with `snowflakeRef` from ' +
      `\`${ENTRY_POINTS[plan.catalog.dialect]}\`. It reads IDs exactly, and mints none. Keep each column's own property and other calls:`,
    modelLines('ts', plan.columns, referenceLine),
    UPDATE_SNAPSHOT,
    ...(plan.catalog.dialect === 'mysql'
      ? [
          'Until step 4, `$returningId()` cannot work. Insert one row at a time, and take `String(result.insertId)`.',
        ]
      : []),
  ],

  secondDeploy: (plan) => [
    'Pass `options` to `withSnowflake`, and declare the keys with `snowflake`:',
    modelLines('ts', plan.keys, (key) => line(key, 'snowflake', mintingOption(plan))),
    UPDATE_SNAPSHOT,
  ],
};

/** MySQL's trigger is no part of the column. */
function mintingOption({ catalog, settings: { namespace, leaseSchema } }: Plan): string | undefined {
  if (catalog.dialect !== 'postgres') return undefined;
  const where = [
    namespace !== 'default' && `namespace: ${stringLiteral(namespace)}`,
    leaseSchema !== undefined && `leaseSchema: ${stringLiteral(leaseSchema)}`,
  ].filter(Boolean);
  return `databaseMints: ${where.length > 0 ? `{ ${where.join(', ')} }` : 'true'}`;
}

function referenceLine(column: Column): string {
  return line(column, 'snowflakeRef', undefined, column.counter ? '.$defaultFn(() => sql`default`)' : '');
}

function line(column: Column, builder: string, option: string | undefined, ending = ''): string {
  const { table, name, type, isPrimary, isNullable } = column;
  const options = [type.includes('unsigned') && 'unsigned: true', option].filter(Boolean);
  const isWholeKey = isPrimary && table.columns.filter((each) => each.isPrimary).length === 1;
  return [
    `${propertyName(name)}: ${builder}(${stringLiteral(name)}${options.length > 0 ? `, { ${options.join(', ')} }` : ''})`,
    type.endsWith('[]') ? '.array()' : '',
    isWholeKey ? '.primaryKey()' : isNullable ? '' : '.notNull()',
    `${ending},`,
  ].join('');
}
