// The one statement that changes every type, under locks.
import { wideType } from '../../catalog/capacity.js';
import { groupBy, type Column, type Table } from '../../catalog/model.js';
import { lockedTables, type Plan } from '../plan.js';
import { readDependents, RESTORE_DEPENDENTS } from './dependents.js';
import { keepVacuumOut, withShortWaits } from './locks.js';
import { swapTwins } from './online/swap.js';
import { dropConstraints, RESTORE_CONSTRAINTS } from './postponed.js';
import { block, columnList, literal, name, stillNarrow, tableName } from './sql.js';

/** The columns of `online` are swapped for their twins, and the others are changed in place. */
export function retype(
  plan: Plan,
  online: ReadonlyMap<Table, readonly Column[]>,
  collations: ReadonlyMap<Column, string>,
): string {
  const seconds = plan.settings.lockTimeoutSeconds;
  const narrow = [...plan.narrow.values()].flat();
  const twinned = new Set([...online.values()].flat());
  const altered = narrow.filter((column) => column.inheritsFrom.length === 0 && !twinned.has(column));
  const tables = lockedTables(plan);
  const sequences = new Set(narrow.flatMap(({ counter, sequence }) => (counter && sequence) || []));
  const onlineTables = `ARRAY[${[...online.keys()].map((table) => literal(tableName(table))).join(', ')}]::regclass[]`;
  // Even a change to the same type rebuilds some indexes.
  const ifNarrow = (columns: readonly Column[], sql: string) =>
    `IF EXISTS (${stillNarrow(columns)}) THEN\n${sql}\nEND IF;`;

  const locking = `-- Readers lock a view before its tables, and so does this.
FOR statement IN SELECT removal FROM pg_temp.snowlease_dependents WHERE removal IS NOT NULL ORDER BY depth DESC LOOP EXECUTE statement; END LOOP;
LOCK TABLE ${[...tables].map(tableName).join(',\n  ')} IN ACCESS EXCLUSIVE MODE;
${[...sequences].map((sequence) => `ALTER SEQUENCE IF EXISTS ${sequence} AS bigint;\n`).join('')}${dropConstraints(columnList(narrow), onlineTables)}`;
  const changes = [
    ...[...groupBy(altered, ({ table }) => table)].map(([table, columns]) =>
      ifNarrow(columns, `${alterTable(table, columns, collations)};`),
    ),
    ...[...online].map(([table, columns]) => ifNarrow(columns, swapTwins(table, columns))),
  ];
  return block(`DECLARE statement text;
BEGIN
IF NOT EXISTS (${stillNarrow(narrow)}) THEN RETURN; END IF;
${keepVacuumOut(tables, seconds)}
-- Save the views, rules, policies and triggers that block a change of type.
${readDependents(columnList(narrow), online.size > 0)}
-- Take every lock before any work, and drop what is in the way.
${withShortWaits(locking, seconds)}
-- Widen. Partitions and child tables follow their parents.
${changes.join('\n')}
-- Restore what was dropped.
${RESTORE_CONSTRAINTS}
${RESTORE_DEPENDENTS}
-- Make open sessions compile PL/pgSQL again. This changes nothing in a routine.
${RECOMPILE_ROUTINES}
END`);
}

export function alterTable(
  table: Table,
  columns: readonly Column[],
  collations: ReadonlyMap<Column, string> = new Map(),
): string {
  const clauses = columns.map((column) => {
    const collation = collations.has(column) ? ` COLLATE ${collations.get(column)}` : '';
    return `ALTER COLUMN ${name(column.name)} TYPE ${wideType(column)}${collation}`;
  });
  return `ALTER TABLE ${tableName(table)} ${clauses.join(', ')}`;
}

/**
 * A session keeps the types that a routine had when it first ran there. A trigger that reads `NEW.id` would then fail
 * every write on each open connection, with "type of parameter … does not match that when preparing the plan".
 */
const RECOMPILE_ROUTINES = `DECLARE routine record;
BEGIN
  FOR routine IN SELECT p.oid::regprocedure AS name, prosecdef, prorettype, pg_has_role(proowner, 'USAGE') AS is_own
    FROM pg_proc p JOIN pg_language l ON l.oid = prolang WHERE lanname = 'plpgsql'
      AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_proc'::regclass AND objid = p.oid AND deptype = 'e')
  LOOP
    IF routine.is_own THEN
      EXECUTE format('ALTER ROUTINE %s SECURITY %s', routine.name, CASE WHEN routine.prosecdef THEN 'DEFINER' ELSE 'INVOKER' END);
    ELSIF routine.prorettype = 'trigger'::regtype THEN
      RAISE WARNING '% has another owner. If it reads a widened column, it can fail on each connection that is open now.', routine.name;
    END IF;
  END LOOP;
END;`;
