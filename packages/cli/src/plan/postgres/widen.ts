import { groupBy, type Column, type Table } from '../../catalog/model.js';
import { inSnapshot } from '../../catalog/postgres.js';
import type { Database } from '../../database/database.js';
import { usageError } from '../../exit.js';
import { lockedTables, type OnlineChange, type Plan, type Steps } from '../plan.js';
import { shellWord } from '../../output.js';
import type { Section } from '../script.js';
import { dependentsSql } from './dependents.js';
import { deferChecks, largeTables, readDeferredKeys, sizeCheck, stillNarrow } from './large-tables.js';
import { begin, block, columnList, name, tableName } from './sql.js';

const LOCK_ATTEMPTS = 10;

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
  const declared = narrow.filter(({ inheritsFrom }) => inheritsFrom.length === 0);
  const own = groupBy(declared, ({ table }) => table);
  const large = largeTables(plan, own);
  const deferred = await readDeferredKeys(database, plan);
  const list = (tables: Iterable<Table>) => [...tables].map(tableName).join(',\n  ');
  // Even a change to the same type rebuilds some indexes, so a table that a tool has widened is left alone.
  const widen = (table: Table, columns: Column[]) =>
    large.has(table)
      ? block(`BEGIN IF EXISTS (${stillNarrow(columns)})\nTHEN ${alterTable(table, columns)}; END IF; END`)
      : alterTable(table, columns);
  const sequences = new Set(
    narrow.flatMap(({ counter, sequence }) => (counter === 'sequence' && sequence) || []),
  );

  const sections: Section[] = [
    {
      comment: 'Step 1 of PLAN.md: make the keys, and all that refer to them, BIGINT. It is one transaction.',
      statements: begin(plan.settings.lockTimeoutSeconds),
    },
    {
      comment: 'Stop if a table is too large to rewrite under a lock.',
      statements: [sizeCheck(plan, declared)],
    },
    {
      comment: 'Take the locks before any work, so that none is lost to a lock timeout.',
      statements: [lockTables(list(lockedTables(plan)))],
    },
    {
      comment: 'Save and drop the views, rules, policies and triggers that block a change of type.',
      statements: [dropDependents(dependents)],
    },
    {
      comment: 'The foreign keys of large tables are checked after the locks are gone.',
      statements: deferred.length > 0 ? [deferChecks(deferred)] : [],
    },
    {
      comment: 'Widen. Partitions and child tables follow their parents, and foreign keys stay as they are.',
      statements: [
        ...[...own].map(([table, columns]) => widen(table, columns)),
        ...[...sequences].map((sequence) => `ALTER SEQUENCE IF EXISTS ${sequence} AS bigint`),
      ],
    },
    { comment: 'Restore what was dropped.', statements: [RESTORE_DEPENDENTS] },
    {
      comment: 'Make open sessions compile PL/pgSQL again. This changes nothing in a routine.',
      statements: [RECOMPILE_ROUTINES, 'COMMIT'],
    },
    {
      comment: "A change of type discards the column's statistics.",
      statements: [
        ...begin(plan.settings.lockTimeoutSeconds),
        `ANALYZE\n  ${list(plan.narrow.keys())}`,
        'COMMIT',
      ],
    },
    {
      comment: 'Check those foreign keys. Readers and writers go on.',
      statements: deferred.flatMap((key) => [
        ...begin(plan.settings.lockTimeoutSeconds),
        `ALTER TABLE ${tableName(key.table)} VALIDATE CONSTRAINT ${name(key.name)}`,
        'COMMIT',
      ]),
    },
  ];
  const online = [...large].map((table) => onlineChange(table, own.get(table)!));
  return { widen: { sections, recovery: ['ROLLBACK'] }, restored, online };
}

/**
 * Writers take their locks in every order, so this can be the one that is chosen to end a deadlock. Catching that
 * frees the locks that it had, and lets those writers finish.
 */
function lockTables(tables: string): string {
  return block(`BEGIN FOR attempt IN 1..${LOCK_ATTEMPTS} LOOP BEGIN
LOCK TABLE
  ${tables}
  IN ACCESS EXCLUSIVE MODE;
RETURN;
EXCEPTION WHEN deadlock_detected THEN IF attempt = ${LOCK_ATTEMPTS} THEN RAISE; END IF;
END; END LOOP; END`);
}

async function readRestored(database: Database, dependents: string): Promise<string[]> {
  const rows = await inSnapshot(database, () => database.select(`${dependents} ORDER BY 1, 2`));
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

/**
 * A session keeps the types that a routine had when it first ran there. A trigger that reads `NEW.id` would then fail
 * every write on each open connection, with "type of parameter … does not match that when preparing the plan".
 */
const RECOMPILE_ROUTINES = block(`DECLARE routine record;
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
END`);

function onlineChange(table: Table, columns: readonly Column[]): OnlineChange {
  const alter = alterTable(table, columns).replace(tableName(table), () => name(table.name));
  const command = `pg-online-schema-change perform --schema ${shellWord(table.schema)} --alter-statement ${shellWord(alter)}`;
  return { table, preparation: [], commands: [command] };
}
