// All that is done to a large table before the swap, while it takes writes. Each statement asks the catalog what is
// left to do, so a run that was stopped needs no record. They are for psql, since no block of PL/pgSQL may build an
// index concurrently.
import { dollarQuoted } from '@snowlease/core/internal';
import { wideType } from '../../../catalog/capacity.js';
import { tableLabel, type Column, type Table } from '../../../catalog/model.js';
import type { Section } from '../../script.js';
import { keepVacuumOut, withShortWaits } from '../locks.js';
import { begin, block, literal, name, stillNarrow, tableName } from '../sql.js';
import { RUNS_ON_ANY_UPDATE } from './obstacles.js';
import { copyPrefix, helperName, indexesOn, relationOf, triggerName, twinName } from './twin.js';

/** A writer that needs a row of the batch waits for its end. */
const PAGES_IN_A_BATCH = 16;

export function prepareTwins(table: Table, columns: readonly Column[], waitSeconds: number): Section[] {
  const section = (comment: string, ...statements: string[]) => ({
    comment: `${tableLabel(table)}: ${comment}`,
    statements,
  });
  const checks = columns.flatMap(checksOf).map(([check]) => `VALIDATE CONSTRAINT ${check}`);
  return [
    section(
      'skip it if it has been swapped. The server may still be busy for a run whose client was killed.',
      `SELECT EXISTS (${stillNarrow(columns)}) AS snowlease_is_narrow \\gset`,
      '\\if :snowlease_is_narrow',
      awaitOtherRun(columns),
    ),
    section(
      'add the twins. A trigger keeps them equal in every row that is written from here on.',
      ...begin(waitSeconds),
      ...columns.map((column) => addTwin(column, waitSeconds)),
      'COMMIT',
    ),
    section('fill the older rows, in batches that each commit.', fill(table, columns)),
    section(
      'prove that every row has equal twins.',
      block(`BEGIN RAISE INFO '%: checking every row', ${relationOf(columns)}; END`),
      `ALTER TABLE ${tableName(table)} ${checks.join(', ')}`,
    ),
    section(
      'build a copy of each index on the twins, and their statistics.',
      ...begin(waitSeconds),
      describeCopies(table, columns, waitSeconds),
      "SELECT current_setting('snowlease.builds') AS snowlease_builds \\gset",
      'COMMIT',
      "SELECT unnest(:'snowlease_builds'::text[]) \\gexec",
      `ANALYZE ${tableName(table)}`,
      '\\endif',
    ),
  ];
}

/** It must not queue for the lock, since an index that is being built waits for every open snapshot. */
function awaitOtherRun(columns: readonly Column[]): string {
  return block(`DECLARE other integer; announced integer;
BEGIN LOOP
  SELECT pid INTO other FROM pg_locks JOIN pg_stat_activity USING (pid)
  WHERE relation = ${relationOf(columns)} AND datname = current_database() AND mode = 'ShareUpdateExclusiveLock' AND backend_type = 'client backend';
  EXIT WHEN other IS NULL;
  IF other IS DISTINCT FROM announced THEN RAISE INFO '%: waiting for the session with pid %', ${relationOf(columns)}, other; END IF;
  announced := other;
  COMMIT;
  PERFORM pg_sleep(0.2);
END LOOP; END`);
}

/** The second lets SET NOT NULL skip its scan. It is apart because the first goes with the old column. */
function checksOf(column: Column): [name: string, condition: string][] {
  const [twin, helper] = [name(twinName(column)), helperName(column)];
  const equal = `${twin} IS NOT DISTINCT FROM ${name(column.name)}::${wideType(column)}`;
  return column.isNullable
    ? [[helper, equal]]
    : [
        [helper, equal],
        [`${helper}_set`, `${twin} IS NOT NULL`],
      ];
}

function addTwin(column: Column, waitSeconds: number): string {
  const [table, old, twin] = [tableName(column.table), name(column.name), name(twinName(column))];
  const [copy, trigger] = [name(column.table.schema, helperName(column)), name(triggerName(column))];
  const checks = checksOf(column).map(
    ([check, condition]) => `ADD CONSTRAINT ${check} CHECK (${condition}) NOT VALID`,
  );
  return block(`BEGIN
IF EXISTS (SELECT FROM pg_trigger WHERE tgrelid = ${relationOf([column])} AND tgname = ${literal(triggerName(column))}) THEN RETURN; END IF;
CREATE OR REPLACE FUNCTION ${copy}() RETURNS trigger LANGUAGE plpgsql AS ${dollarQuoted(`BEGIN NEW.${twin} := NEW.${old}; RETURN NEW; END`)};
${keepVacuumOut([column.table], waitSeconds)}
${withShortWaits(`ALTER TABLE ${table} ADD ${twin} ${wideType(column)},\n  ${checks.join(',\n  ')};`, waitSeconds)}
CREATE TRIGGER ${trigger} BEFORE INSERT OR UPDATE ON ${table} FOR EACH ROW
  WHEN (NEW.${twin} IS DISTINCT FROM NEW.${old}::${wideType(column)}) EXECUTE FUNCTION ${copy}();
ALTER TABLE ${table} ENABLE ALWAYS TRIGGER ${trigger};
END`);
}

/**
 * By pages, which needs no key. A row moves only when it is updated, and the trigger then fills it. A batch that
 * meets a locked row lets go of its own long before a deadlock could be declared, so no writer is ever the victim.
 */
function fill(table: Table, columns: readonly Column[]): string {
  const relation = relationOf(columns);
  const pairs = columns.map((column) => [
    name(twinName(column)),
    `${name(column.name)}::${wideType(column)}`,
  ]);
  const update = `UPDATE ${tableName(table)} SET ${pairs.map((pair) => pair.join(' = ')).join(', ')}
        WHERE ctid >= $1 AND ctid < $2 AND (${pairs.map((pair) => pair.join(' IS DISTINCT FROM ')).join(' OR ')})`;
  return block(`DECLARE
  pages bigint := pg_relation_size(${relation}) / current_setting('block_size')::int;
  done bigint := 0;
  batch integer := ${PAGES_IN_A_BATCH};
  reported timestamptz := '-infinity';
BEGIN
  IF (SELECT bool_and(convalidated) FROM pg_constraint WHERE conrelid = ${relation} AND conname ~ '^snowlease_twin_') THEN RETURN; END IF;
  WHILE done < pages LOOP
    BEGIN
      SET LOCAL lock_timeout = '50ms'; SET LOCAL row_security = off; SET LOCAL enable_seqscan = off;
      IF EXISTS (SELECT FROM pg_trigger WHERE tgrelid = ${relation} AND ${RUNS_ON_ANY_UPDATE}) THEN
        SET LOCAL session_replication_role = replica;
      END IF;
      EXECUTE ${literal(update)}
        USING format('(%s,0)', done)::tid, format('(%s,0)', done + batch)::tid;
      done := least(done + batch, pages);
      batch := least(batch * 2, ${PAGES_IN_A_BATCH});
    EXCEPTION WHEN lock_not_available OR deadlock_detected OR serialization_failure THEN
      batch := 1;
      PERFORM pg_sleep(0.05);
    END;
    COMMIT;
    IF done = pages OR clock_timestamp() > reported + interval '2s' THEN
      RAISE INFO '%: filled % of % pages', ${relation}, done, pages;
      reported := clock_timestamp();
    END IF;
  END LOOP;
END`);
}

/**
 * Sets `snowlease.builds` to the statements that build the missing copies. While the old columns go by their twins'
 * names, the server itself prints each index as its copy must be, with its expressions and its predicate.
 */
function describeCopies(table: Table, columns: readonly Column[], waitSeconds: number): string {
  const rename = (from: string, to: string) =>
    `ALTER TABLE ${tableName(table)} RENAME ${name(from)} TO ${name(to)};`;
  const exchange = columns.flatMap((column) => [
    rename(column.name, helperName(column)),
    rename(twinName(column), column.name),
    rename(helperName(column), twinName(column)),
  ]);
  return block(`DECLARE sources oid[] := ARRAY(SELECT indexrelid FROM (${indexesOn(columns)}) AS indexes
  WHERE NOT EXISTS (SELECT FROM pg_index WHERE indexrelid = to_regclass(copy) AND indisvalid));
BEGIN
PERFORM set_config('snowlease.builds', '{}', true);
IF sources = '{}' THEN RETURN; END IF;
${keepVacuumOut([table], waitSeconds)}
${withShortWaits(exchange.join('\n'), waitSeconds)}
PERFORM set_config('snowlease.builds', ARRAY(SELECT unnest(ARRAY[
    format('DO %L', format('BEGIN RAISE INFO ''%%: building a copy of %%'', %L, %L; END', indrelid::regclass, relname)),
    -- A build that was stopped leaves an index that is not valid.
    'DROP INDEX CONCURRENTLY ' || to_regclass(format('%s.%I', relnamespace::regnamespace, copy)),
    concat('CREATE ', uniqueness, 'INDEX CONCURRENTLY ', copy,
      substr(left(definition, length(definition) - length(predicate)), length(format('CREATE %sINDEX %I', uniqueness, relname)) + 1),
      ' TABLESPACE ' || quote_ident(spcname), predicate)])
  FROM pg_index JOIN pg_class c ON c.oid = indexrelid LEFT JOIN pg_tablespace s ON s.oid = reltablespace,
    LATERAL (SELECT ${literal(copyPrefix(columns))} || indexrelid AS copy, pg_get_indexdef(indexrelid) AS definition,
      CASE WHEN indisunique THEN 'UNIQUE ' END AS uniqueness, COALESCE(' WHERE ' || pg_get_expr(indpred, indrelid), '') AS predicate) AS parts
  WHERE indexrelid = ANY(sources))::text, true);
${exchange.join('\n')}
END`);
}
