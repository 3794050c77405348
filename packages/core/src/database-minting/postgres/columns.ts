import { labelOf, type Installation } from '../installation.js';
import { sql } from '../template.js';
import { syntax } from './syntax.js';

export const COLUMN_VARIABLES = { v_column: 'record' };

/** Gives each column the default. It reaches partitions and inheriting tables too. */
export function attachColumns(installation: Installation): string {
  const refuseIf = (condition: string, reason: string) =>
    syntax.refuseIf(condition, 'INVALID_OPTION', `v_column.label || ${reason}`);
  return forEachColumn(
    installation,
    sql`
      ${refuseIf('v_column.type IS NULL', `' was not found. Check its spelling, its letter case and its schema.'`)}
      ${refuseIf('NOT v_column.is_bigint', `' is ' || v_column.type || ', not bigint. Widen it first.'`)}
      ${refuseIf(`v_column.minter <> '${installation.bareName('next_id')}'`, `' is filled from another namespace, by ' || v_column.minter || '().'`)}
      IF v_column.is_identity THEN
        EXECUTE v_column.alter_column || ' DROP IDENTITY';
      END IF;
      EXECUTE v_column.alter_column || ' SET DEFAULT ${installation.name('next_id')}()';`,
  );
}

/** Takes the default off. A serial column, which has kept its sequence, gets its old default back. */
export function detachColumns(installation: Installation): string {
  return forEachColumn(
    installation,
    sql`
      CONTINUE WHEN v_column.minter IS DISTINCT FROM '${installation.bareName('next_id')}';
      EXECUTE v_column.alter_column || COALESCE(
        ' SET DEFAULT nextval(' || quote_literal(pg_get_serial_sequence(v_column.table_name, v_column.name)) || ')',
        ' DROP DEFAULT');`,
  );
}

function forEachColumn(installation: Installation, statements: string): string {
  if (installation.columns.length === 0) return '';
  const rows = installation.columns.map((name) => {
    const texts = [installation.quote(name.schema, name.table), name.column, labelOf(name)];
    return `(${texts.map(installation.store.literal).join(', ')})`;
  });
  return sql`
    FOR v_column IN
      SELECT wanted.*, format_type(atttypid, atttypmod) AS type, 'int8'::regtype IN (atttypid, typbasetype) AS is_bigint,
        attidentity <> '' AS is_identity, format('ALTER TABLE %s ALTER %I', table_name, name) AS alter_column,
        (SELECT min(proname::text) FROM pg_attrdef d JOIN pg_depend ON classid = 'pg_attrdef'::regclass AND objid = d.oid
          JOIN pg_proc p ON refclassid = 'pg_proc'::regclass AND refobjid = p.oid
          WHERE adrelid = attrelid AND adnum = attnum AND starts_with(proname, 'next_id')
            AND pronamespace = to_regnamespace('${installation.quote(installation.schema.name)}')) AS minter
      FROM (VALUES
        ${rows.join(',\n')}
      ) wanted (table_name, name, label)
      LEFT JOIN pg_attribute ON attrelid = to_regclass(table_name) AND attname = name AND attnum > 0
      LEFT JOIN pg_type t ON t.oid = atttypid
    LOOP
      ${statements}
    END LOOP;`;
}
