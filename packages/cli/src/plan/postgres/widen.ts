import type { Column, Table } from '../../catalog/model.js';
import type { Database } from '../../database/database.js';
import { usageError } from '../../exit.js';
import { largeTables, type OnlineChange, type Plan, type Steps } from '../plan.js';
import { shellWord, type Section } from '../script.js';
import { dependentsSql } from './dependents.js';
import { begin, block, columnList, name, stopIfAny, tableName } from './sql.js';

/** One transaction, so that a failure changes nothing, and no reader meets a missing view. */
export async function postgresWidening(
  database: Database,
  plan: Plan,
): Promise<Pick<Steps, 'widen' | 'restored' | 'online'>> {
  const narrow = [...plan.narrow.values()].flat();
  if (narrow.length === 0) {
    const sections = [{ comment: 'Every column is a BIGINT already.', statements: [block('BEGIN END')] }];
    return { widen: { sections, recovery: [] }, restored: [], online: [] };
  }
  const dependents = dependentsSql(columnList(narrow));
  const restored = await readRestored(database, dependents);
  const tables = [...plan.narrow.keys()].map(tableName);
  const sequences = new Set(
    narrow.flatMap(({ counter, sequence }) => (counter === 'sequence' && sequence) || []),
  );

  const sections: Section[] = [
    {
      comment: 'Step 1 of PLAN.md: make the keys, and all that refer to them, BIGINT. It is one transaction.',
      statements: begin(plan.settings.lockTimeoutSeconds),
    },
    { comment: 'These tables are too large to rewrite under a lock.', statements: sizeCheck(plan) },
    {
      comment: 'Take the locks before any work, so that none is lost to a lock timeout.',
      statements: [`LOCK TABLE\n  ${tables.join(',\n  ')}\n  IN ACCESS EXCLUSIVE MODE`],
    },
    {
      comment: 'Save and drop the views, rules, policies and triggers that block a change of type.',
      statements: [dropDependents(dependents)],
    },
    {
      comment: 'Widen. Partitions and child tables follow their parents, and foreign keys stay as they are.',
      statements: [
        ...[...plan.narrow].flatMap(([table, columns]) => {
          const own = columns.filter(({ inheritsFrom }) => inheritsFrom.length === 0);
          return own.length > 0 ? alterTable(table, own) : [];
        }),
        ...[...sequences].map((sequence) => `ALTER SEQUENCE IF EXISTS ${sequence} AS bigint`),
      ],
    },
    { comment: 'Restore what was dropped.', statements: [RESTORE_DEPENDENTS, 'COMMIT'] },
    {
      comment: "A change of type discards the column's statistics.",
      statements: [
        ...begin(plan.settings.lockTimeoutSeconds),
        `ANALYZE\n  ${tables.join(',\n  ')}`,
        'COMMIT',
      ],
    },
  ];
  const online = largeTables(plan).map((table) => onlineChange(table, plan.narrow.get(table)!));
  return { widen: { sections, recovery: ['ROLLBACK'] }, restored, online };
}

async function readRestored(database: Database, dependents: string): Promise<string[]> {
  const rows = await database.select(`${dependents} ORDER BY 1, 2`);
  const lost = rows.filter(({ restoration }) => restoration === null).map(({ object }) => String(object));
  if (lost.length > 0) {
    throw usageError(
      `The widening must drop views that these depend on, and cannot restore them: ${lost.join('; ')}. ` +
        'Drop them first, and create them again after it.',
    );
  }
  return rows.filter(({ removal }) => removal !== null).map(({ object }) => String(object));
}

function alterTable(table: Table, columns: readonly Column[]): string {
  const clauses = columns.map(
    (column) => `ALTER COLUMN ${name(column.name)} TYPE bigint${column.type.endsWith('[]') ? '[]' : ''}`,
  );
  return `ALTER TABLE ${tableName(table)} ${clauses.join(', ')}`;
}

/** The size is taken again when the file runs, so that the file also works on a small copy. */
function sizeCheck(plan: Plan): string[] {
  const columns = largeTables(plan).flatMap((table) => plan.narrow.get(table)!);
  if (columns.length === 0) return [];
  const query = `SELECT relation::text FROM ${columnList(columns)} AS planned (relation, name)
    JOIN pg_attribute ON attrelid = relation AND attname = name
  WHERE atttypid NOT IN ('int8'::regtype, 'int8[]'::regtype)
    AND pg_total_relation_size(relation) > ${plan.settings.maxRewriteBytes}`;
  return [stopIfAny(query, 'Too large to rewrite under a lock: %. See "Large tables" in PLAN.md.')];
}

function dropDependents(dependents: string): string {
  return block(`DECLARE
  path text := current_setting('search_path');
  statement text;
BEGIN
-- With this path, every definition is printed with the schemas of all that it names.
PERFORM set_config('search_path', 'pg_catalog', true);
CREATE TEMPORARY TABLE snowlease_dependents ON COMMIT DROP AS
${dependents};
PERFORM set_config('search_path', path, true);
FOR statement IN SELECT removal FROM pg_temp.snowlease_dependents WHERE removal IS NOT NULL ORDER BY depth DESC LOOP
  EXECUTE statement;
END LOOP;
END`);
}

const RESTORE_DEPENDENTS = block(`DECLARE dependent record;
BEGIN
  FOR dependent IN SELECT object, restoration FROM pg_temp.snowlease_dependents ORDER BY depth, object LOOP
    EXECUTE dependent.restoration;
  END LOOP;
EXCEPTION WHEN OTHERS THEN
  RAISE EXCEPTION 'Nothing was changed, because % cannot be restored over BIGINT columns: %', dependent.object, SQLERRM;
END`);

function onlineChange(table: Table, columns: readonly Column[]): OnlineChange {
  const alter = alterTable(table, columns).replace(tableName(table), () => name(table.name));
  const command = `pg-online-schema-change perform --schema ${shellWord(table.schema)} --alter-statement ${shellWord(alter)}`;
  return { table, preparation: [], commands: [command] };
}
