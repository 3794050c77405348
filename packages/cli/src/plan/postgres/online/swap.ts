import type { Column, Table } from '../../../catalog/model.js';
import { literal, name, tableName } from '../sql.js';
import { helperName, indexesOn, relationOf, triggerName, twinName } from './twin.js';

const grants = (
  acl: string,
  on: string,
) => `(SELECT string_agg(concat('GRANT ', privilege_type, ${on}, ' TO ',
      CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END, CASE WHEN is_grantable THEN ' WITH GRANT OPTION' END), '; ')
      FROM aclexplode(${acl}))`;

/**
 * PL/pgSQL that puts the twins in the place of the old columns. It reads no row. It needs the table's lock, and its
 * foreign keys, checks and views out of the way. What the old columns have is read now, since the fill may take hours.
 */
export function swapTwins(table: Table, columns: readonly Column[]): string {
  const relation = relationOf(columns);
  const planned = columns.map(
    (column) => `(${[column.name, twinName(column), helperName(column)].map(literal).join(', ')})`,
  );
  const helpers = columns.map(
    (column) =>
      `DROP TRIGGER ${name(triggerName(column))} ON ${tableName(table)};\nDROP FUNCTION ${name(table.schema, helperName(column))}();`,
  );
  return `IF EXISTS (SELECT FROM (${indexesOn(columns)}) AS indexes
  WHERE NOT EXISTS (SELECT FROM pg_index WHERE indexrelid = to_regclass(copy) AND indisvalid)
) OR ${columns.length} <> (SELECT count(*) FROM pg_constraint WHERE conrelid = ${relation} AND convalidated
  AND conname IN (${columns.map((column) => literal(helperName(column))).join(', ')})) THEN
  RAISE '% has changed since its twins were prepared. Run this file again.', ${relation};
END IF;
${helpers.join('\n')}
FOREACH statement IN ARRAY ARRAY(WITH old AS (
  SELECT a.*, attrelid::regclass AS t, twin, helper FROM (VALUES ${planned.join(', ')}) AS planned (name, twin, helper)
    JOIN pg_attribute a ON attrelid = ${relation} AND attname = name
), sequences AS (
  SELECT old.*, s.*, deptype, seqrelid::regclass AS seq, relacl FROM old
    JOIN pg_depend ON classid = 'pg_class'::regclass AND refclassid = classid AND refobjid = t AND refobjsubid = attnum
    JOIN pg_sequence s ON seqrelid = objid JOIN pg_class c ON c.oid = objid
), statistics AS (
  SELECT DISTINCT s.oid, format('STATISTICS %s.%I', stxnamespace::regnamespace, stxname) AS object, stxowner FROM old
    JOIN pg_depend ON classid = 'pg_statistic_ext'::regclass AND refobjid = t AND refobjsubid = attnum JOIN pg_statistic_ext s ON s.oid = objid
), steps (step, sql) AS (
${[SEQUENCES, STATISTICS, COLUMNS, indexes(columns)].join('\n  UNION ALL\n')}
) SELECT sql FROM steps ORDER BY step) LOOP EXECUTE statement; END LOOP;
-- Copies of indexes that have been dropped meanwhile.
FOR statement IN SELECT 'DROP INDEX ' || indexrelid::regclass FROM pg_index JOIN pg_class c ON c.oid = indexrelid
  WHERE indrelid = ${relation} AND relname ~ '^snowlease_twin_' LOOP EXECUTE statement; END LOOP;`;
}

// Step 1 comes before the old columns are dropped. An identity's sequence goes with its column, and is made again.
const SEQUENCES = `  SELECT 1, CASE deptype WHEN 'a' THEN format('ALTER SEQUENCE %s OWNED BY %s.%I', seq, t, twin)
    ELSE format('CREATE TEMPORARY TABLE snowlease_%s ON COMMIT DROP AS SELECT last_value, is_called FROM %s', seqrelid, seq) END
  FROM sequences
  UNION ALL
  SELECT 4, concat_ws('; ',
    format('ALTER TABLE %s ALTER %I ADD GENERATED %s AS IDENTITY (SEQUENCE NAME %s START %s INCREMENT %s MINVALUE %s MAXVALUE %s CACHE %s %s CYCLE)',
      t, attname, CASE attidentity WHEN 'a' THEN 'ALWAYS' ELSE 'BY DEFAULT' END, array_to_string(ARRAY(
        SELECT quote_ident(unnest((pg_identify_object_as_address('pg_class'::regclass, seqrelid, 0)).object_names))), '.'),
      seqstart, seqincrement, seqmin, seqmax, seqcache, CASE WHEN NOT seqcycle THEN 'NO' END),
    format('SELECT setval(%L, last_value, is_called) FROM pg_temp.snowlease_%s', seq, seqrelid),
    format('COMMENT ON SEQUENCE %s IS %L', seq, obj_description(seqrelid, 'pg_class')),
    ${grants('relacl', "' ON SEQUENCE ', seq")})
  FROM sequences WHERE deptype = 'i'`;

const STATISTICS = `  SELECT 1, 'DROP ' || object FROM statistics
  UNION ALL
  SELECT 4, format('%1$s; ALTER %2$s OWNER TO %3$s; COMMENT ON %2$s IS %4$L',
    pg_get_statisticsobjdef(oid), object, stxowner::regrole, obj_description(oid, 'pg_statistic_ext')) FROM statistics`;

// From PostgreSQL 18, NOT NULL is a constraint with a name.
const COLUMNS = `  SELECT 2, format('ALTER TABLE %1$s DROP %2$I; ALTER TABLE %1$s RENAME %3$I TO %2$I', t, attname, twin) FROM old
  UNION ALL
  SELECT 3, concat_ws('; ',
    COALESCE((SELECT format('ALTER TABLE %s ADD CONSTRAINT %I %s', t, conname, pg_get_constraintdef(oid)) FROM pg_constraint
              WHERE conrelid = t AND contype = 'n' AND conkey = ARRAY[attnum]),
      CASE WHEN attnotnull THEN alteration || 'SET NOT NULL' END),
    (SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', t, conname) FROM pg_constraint WHERE conrelid = t AND conname = helper || '_set'),
    (SELECT alteration || 'SET DEFAULT ' || pg_get_expr(adbin, t) FROM pg_attrdef WHERE adrelid = t AND adnum = attnum),
    alteration || 'SET STATISTICS ' || attstattarget, alteration || 'SET (' || array_to_string(attoptions, ', ') || ')',
    format('COMMENT ON COLUMN %s.%I IS %L', t, attname, col_description(t, attnum)),
    ${grants('attacl', "format(' (%I) ON %s', attname, t)")})
  FROM old, format('ALTER TABLE %s ALTER %I ', t, attname) AS alteration`;

const indexes = (columns: readonly Column[]) => `  SELECT 4, concat_ws('; ',
    format('ALTER INDEX %s RENAME TO %I', copy, relname),
    (SELECT format('ALTER TABLE %1$s ADD CONSTRAINT %2$I %3$s USING INDEX %2$I; COMMENT ON CONSTRAINT %2$I ON %1$s IS %4$L',
       indrelid::regclass, conname, CASE contype WHEN 'p' THEN 'PRIMARY KEY' ELSE 'UNIQUE' END, obj_description(oid, 'pg_constraint'))
     FROM pg_constraint WHERE conindid = indexrelid AND contype IN ('p', 'u')),
    format('COMMENT ON INDEX %s IS %L', indexrelid::regclass, obj_description(indexrelid, 'pg_class')),
    CASE WHEN indisclustered THEN format('ALTER TABLE %s CLUSTER ON %I', indrelid::regclass, relname) END,
    CASE WHEN indisreplident THEN format('ALTER TABLE %s REPLICA IDENTITY USING INDEX %I', indrelid::regclass, relname) END)
  FROM (${indexesOn(columns)}) AS indexes`;
