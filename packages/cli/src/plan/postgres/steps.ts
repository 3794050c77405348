import { columnLabel, groupBy, tableLabel, type Column } from '../../catalog/model.js';
import { References } from '../../catalog/references.js';
import type { Database } from '../../database/database.js';
import { mintingSql, nextIdCall } from '../minting.js';
import { lowestId, mayReach } from '../move.js';
import { holders, type Plan, type Steps } from '../plan.js';
import type { Script } from '../script.js';
import { grantToBackups } from './preflight.js';
import { begin, block, columnList, isNarrow, literal, name, stopIfAny, tableName } from './sql.js';
import { postgresWidening } from './widen.js';

export async function postgresSteps(
  database: Database,
  plan: Plan,
  gate: string | undefined,
): Promise<Steps> {
  return { ...(await postgresWidening(database, plan)), switch: switching(plan, gate), ...finishing(plan) };
}

/**
 * Each table has a transaction of its own, since one that locked two tables could deadlock with a writer. psql goes on
 * after an error unless it is told to stop, so the first transaction leaves a mark that the others need.
 */
function switching(plan: Plan, gate: string | undefined): Script {
  const start = begin(plan.settings.lockTimeoutSeconds);
  const tooNarrow = `WITH RECURSIVE holders (relation, number) AS (
    SELECT attrelid, attnum FROM ${columnList(holders(plan))} AS planned (relation, name)
      JOIN pg_attribute ON attrelid = relation AND attname = name
    UNION
    SELECT conrelid, conkey[array_position(confkey, number)]
    FROM holders JOIN pg_constraint ON contype = 'f' AND confrelid = relation AND number = ANY(confkey)
  )
  SELECT format('%s.%I', relation::regclass, attname)
  FROM holders JOIN pg_attribute ON attrelid = relation AND attnum = number JOIN pg_type t ON t.oid = atttypid
  WHERE ${isNarrow('COALESCE(NULLIF(typbasetype, 0), atttypid)')}`;

  const sections = [
    {
      comment:
        'Step 3 of PLAN.md: the database mints. Run it only when every reader treats these IDs as 64 bits.',
      statements: [
        ...start,
        ...(gate === undefined ? [] : [block(`BEGIN RAISE '%', ${literal(gate)}; END`)]),
        stopIfAny(
          tooNarrow,
          'Too narrow for a Snowflake ID: %. Run 1-widen.sql, or plan again if the column is new.',
        ),
        ...valueCheck(plan),
      ],
    },
    {
      comment:
        'Pin the namespace, take a node for the database, create its functions, and let backups read its tables.',
      statements: [...mintingSql(plan, []), grantToBackups(plan), "SET snowlease.switch = 'ready'", 'COMMIT'],
    },
    ...[...groupBy(plan.keys, ({ table }) => table)].map(([table, keys]) => ({
      comment: tableLabel(table),
      statements: [
        ...start,
        READY,
        `ALTER TABLE ${tableName(table)} ${keys.flatMap((key) => fill(plan, key)).join(', ')}`,
        'COMMIT',
      ],
    })),
  ];
  return { sections, recovery: ['ROLLBACK'] };
}

/** The plan may come from a copy with other rows. */
function valueCheck({ keys, settings }: Plan): string[] {
  const lowest = lowestId(settings.layout);
  const queries = keys
    .filter((key) => mayReach(key, lowest))
    .map(
      (key) => `SELECT ${literal(columnLabel(key))} WHERE EXISTS (${unswitched([key])})
    AND (SELECT max(${name(key.name)}) FROM ${tableName(key.table)}) >= ${lowest}`,
    );
  const message = 'A new ID could equal a value of %. Plan again on this database.';
  return queries.map((query) => stopIfAny(query, message));
}

/** A query for the names of the keys that the database does not mint for. */
function unswitched(keys: readonly Column[]): string {
  return `SELECT format('%s.%I', relation, name) FROM ${columnList(keys)} AS planned (relation, name)
    JOIN pg_attribute ON attrelid = relation AND attname = name LEFT JOIN pg_attrdef ON adrelid = attrelid AND adnum = attnum
  WHERE NOT EXISTS (SELECT FROM pg_depend JOIN pg_proc p ON refclassid = 'pg_proc'::regclass AND p.oid = refobjid
    JOIN pg_class minter ON minter.relname = 'snowlease_minter' AND minter.relnamespace = pronamespace
    WHERE classid = 'pg_attrdef'::regclass AND objid = pg_attrdef.oid)`;
}

const READY = `DO $$ BEGIN IF current_setting('snowlease.switch', true) IS DISTINCT FROM 'ready' THEN RAISE 'See the first error.'; END IF; END $$`;

function fill(plan: Plan, key: Column): string[] {
  const column = `ALTER COLUMN ${name(key.name)}`;
  const setDefault = `${column} SET DEFAULT ${nextIdCall(plan.settings)}`;
  return key.counter === 'identity' ? [`${column} DROP IDENTITY IF EXISTS`, setDefault] : [setDefault];
}

function finishing({ catalog, keys, settings }: Plan): Pick<Steps, 'finish' | 'keptCounters'> {
  const references = new References(catalog);
  const switched = new Set(keys.flatMap((key) => [...references.heirsOf(key)]));
  const counted = catalog.tables.flatMap(({ columns }) => columns).filter(({ sequence }) => sequence);

  const keptCounters = new Map<Column, string>();
  const unused: string[] = [];
  for (const [sequence, users] of groupBy(counted, (column) => column.sequence!)) {
    const own = users.find((column) => switched.has(column));
    const other = users.find((column) => !switched.has(column));
    // An identity's sequence goes with the identity, at the switch.
    if (!own || own.counter === 'identity') continue;
    if (other) keptCounters.set(own, `${columnLabel(other)} also takes its values from ${sequence}`);
    else unused.push(sequence);
  }

  const statements = [
    ...begin(settings.lockTimeoutSeconds),
    stopIfAny(unswitched(keys), 'Not switched yet: %. Run 2-switch.sql first.'),
    ...unused.map((sequence) => `DROP SEQUENCE IF EXISTS ${sequence}`),
    'COMMIT',
  ];
  const sections = [{ comment: 'Step 5 of PLAN.md: drop the old sequences.', statements }];
  return { finish: { sections, recovery: ['ROLLBACK'] }, keptCounters };
}
