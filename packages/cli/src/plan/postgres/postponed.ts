// Work that reads a whole table waits until the locks are gone. A mark in the object's comment says that it is still
// to do, so that any later run finishes it, even that of a new plan.
import { block, literal } from './sql.js';

const MARK = 'Left for 1-widen.sql to finish. ';

/** An expression for a comment with that mark. */
export const marked = (comment: string) => `${literal(MARK)} || COALESCE(${comment}, '')`;

/**
 * PL/pgSQL that drops the foreign keys of `columns`, and their checks in the tables of the array `online`. They come
 * back as NOT VALID, which skips the old rows. New ones are still checked, and actions still run. A partitioned
 * table's foreign key has no such state.
 */
export function dropConstraints(columns: string, online: string): string {
  return `CREATE TEMPORARY TABLE snowlease_constraints ON COMMIT DROP AS
SELECT DISTINCT c.oid AS id, format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS removal,
  format('ALTER TABLE %1$s ADD CONSTRAINT %2$I %3$s %4$s; COMMENT ON CONSTRAINT %2$I ON %1$s IS %5$L',
    conrelid::regclass, conname, pg_get_constraintdef(c.oid), CASE WHEN can_wait THEN 'NOT VALID' END,
    CASE WHEN can_wait THEN ${marked('comment')} ELSE comment END) AS restoration
FROM ${columns} AS planned (relation, name) JOIN pg_attribute ON attrelid = relation AND attname = name
  JOIN pg_constraint c ON conrelid = relation AND attnum = ANY(conkey)
    OR confrelid = relation AND conindid IN (SELECT indexrelid FROM pg_index WHERE indrelid = relation AND attnum = ANY(indkey)),
  LATERAL (SELECT obj_description(c.oid, 'pg_constraint') AS comment, convalidated AND NOT EXISTS (
    SELECT FROM pg_class WHERE oid IN (conrelid, confrelid) AND relkind = 'p') AS can_wait) AS facts
WHERE contype = 'f' AND conparentid = 0 OR contype = 'c' AND conrelid = ANY(${online}) AND conname !~ '^snowlease_twin_';
FOR statement IN SELECT removal FROM pg_temp.snowlease_constraints LOOP EXECUTE statement; END LOOP;`;
}

export const RESTORE_CONSTRAINTS = `FOR statement IN SELECT restoration FROM pg_temp.snowlease_constraints ORDER BY id LOOP EXECUTE statement; END LOOP;`;

/** `afterEach` is PL/pgSQL. */
export function finishPostponed(afterEach = ''): string {
  return block(`DECLARE postponed record;
BEGIN
  FOR postponed IN SELECT work, object, NULLIF(substr(description, ${MARK.length + 1}), '') AS comment
    FROM pg_description, LATERAL (
      SELECT format('ALTER TABLE %s VALIDATE CONSTRAINT %I', conrelid::regclass, conname), format('CONSTRAINT %I ON %s', conname, conrelid::regclass)
      FROM pg_constraint WHERE tableoid = classoid AND oid = objoid
      UNION ALL
      SELECT 'REFRESH MATERIALIZED VIEW ' || oid::regclass, 'MATERIALIZED VIEW ' || oid::regclass
      FROM pg_class WHERE tableoid = classoid AND oid = objoid) AS found (work, object)
    WHERE starts_with(description, ${literal(MARK)}) ORDER BY classoid, objoid
  LOOP
    RAISE INFO '%', postponed.work;
    EXECUTE postponed.work;
    EXECUTE format('COMMENT ON %s IS %L', postponed.object, postponed.comment);${afterEach}
  END LOOP;
END`);
}
