import { labelOf, type Installation } from '../installation.js';
import { mintFor } from '../place.js';
import { sql } from '../template.js';
import { createOwnerTrigger, triggerOf } from './owners.js';
import { syntax } from './syntax.js';

export const COLUMN_VARIABLES = { v_column: 'record' };

/**
 * Gives each column the default, which reaches partitions and inheriting tables too, or else its owner's trigger.
 * A column that is given neither an owner nor a part keeps those that it has.
 */
export function attachColumns(installation: Installation): string {
  const refuseIf = (condition: string, reason: string) =>
    syntax.refuseIf(condition, 'INVALID_OPTION', `v_column.label || ${reason}`);
  const table = 'to_regclass(v_column.table_name)';
  const checkOwner = sql`
    ${refuseIf(`NOT EXISTS (SELECT FROM pg_attribute JOIN pg_type t ON t.oid = atttypid WHERE attrelid = ${table} AND attname = v_column.owner AND ARRAY[atttypid, typbasetype] && '{int2,int4,int8}'::regtype[]::oid[])`, `': its owner is no integer column of that table.'`)}
    ${refuseIf(`EXISTS (SELECT FROM pg_partition_tree(${table}) JOIN pg_partitioned_table ON partrelid = relid JOIN pg_attribute ON attrelid = relid AND attnum = ANY(partattrs) WHERE attname = v_column.name)`, `' chooses the partition before a trigger could fill it, so it cannot have an owner.'`)}
    ${refuseIf(`EXISTS (SELECT FROM pg_inherits JOIN pg_class c ON c.oid = inhparent WHERE inhparent = ${table} AND relkind = 'r')`, `' is inherited by tables that its trigger would not reach, so it cannot have an owner.'`)}`;
  const defaults = forEachColumn(
    installation,
    sql`
      ${refuseIf('v_column.type IS NULL', `' was not found. Check its spelling, its letter case and its schema.'`)}
      ${refuseIf('NOT v_column.is_bigint', `' is ' || v_column.type || ', not bigint. Widen it first.'`)}
      ${refuseIf(`NOT (${isOurs(installation)})`, `' is filled from another namespace, by ' || v_column.minter || '().'`)}
      IF v_column.is_identity THEN
        EXECUTE v_column.alter_column || ' DROP IDENTITY';
      END IF;
      IF v_column.owner IS NOT NULL OR v_column.has_trigger THEN
        ${installation.columns.some(({ owner }) => owner !== undefined) ? `IF v_column.owner IS NOT NULL THEN\n${checkOwner}\nEND IF;` : ''}
        EXECUTE v_column.alter_column || ' DROP DEFAULT';
      ELSIF v_column.has_part OR v_column.minter IS DISTINCT FROM '${installation.bareName('next_shard_id')}' THEN
        EXECUTE v_column.alter_column || ' SET DEFAULT ' || v_column.mint;
      END IF;`,
  );
  const owned = installation.columns.filter(({ owner }) => owner !== undefined);
  return [defaults, ...owned.map((column) => createOwnerTrigger(installation, column))].join('\n');
}

/** Takes the default or the trigger off. A serial column, which has kept its sequence, gets its old default back. */
export function detachColumns(installation: Installation): string {
  return forEachColumn(
    installation,
    sql`
      CONTINUE WHEN (${isOurs(installation)}) IS NOT TRUE;
      IF v_column.has_trigger THEN
        EXECUTE format('DROP TRIGGER %I ON %s', v_column.trigger_name, v_column.table_name);
      END IF;
      EXECUTE v_column.alter_column || COALESCE(
        ' SET DEFAULT nextval(' || quote_literal(pg_get_serial_sequence(v_column.table_name, v_column.name)) || ')',
        ' DROP DEFAULT');`,
  );
}

/** A condition: this namespace's functions fill the column. NULL if none of Snowlease's do. */
function isOurs(installation: Installation): string {
  const names = (['next_id', 'next_shard_id', 'fill_[0-9a-f]{8}'] as const).map((name) =>
    installation.bareName(name),
  );
  return `v_column.minter ~ '^(${names.join('|')})$'`;
}

function forEachColumn(installation: Installation, statements: string): string {
  if (installation.columns.length === 0) return '';
  const rows = installation.columns.map((name) => {
    const values = [
      installation.quote(name.schema, name.table),
      name.column,
      labelOf(name),
      mintFor(installation, name),
      name.part !== undefined,
      name.owner ?? null,
      triggerOf(name),
    ];
    return `(${values.map(installation.store.literal).join(', ')})`;
  });
  return sql`
    FOR v_column IN
      SELECT wanted.*, format_type(atttypid, atttypmod) AS type, 'int8'::regtype IN (atttypid, typbasetype) AS is_bigint,
        attidentity <> '' AS is_identity, format('ALTER TABLE %s ALTER %I', table_name, name) AS alter_column,
        tgfoid IS NOT NULL AS has_trigger, COALESCE((SELECT proname::text FROM pg_proc WHERE oid = tgfoid), (SELECT min(proname::text) FROM pg_attrdef d JOIN pg_depend ON classid = 'pg_attrdef'::regclass AND objid = d.oid
          JOIN pg_proc p ON refclassid = 'pg_proc'::regclass AND refobjid = p.oid
          WHERE adrelid = attrelid AND adnum = attnum AND proname ~ '^next_(id|shard_id)'
            AND pronamespace = to_regnamespace('${installation.quote(installation.schema.name)}'))) AS minter
      FROM (VALUES
        ${rows.join(',\n')}
      ) wanted (table_name, name, label, mint, has_part, owner, trigger_name)
      LEFT JOIN pg_attribute ON attrelid = to_regclass(table_name) AND attname = name AND attnum > 0
      LEFT JOIN pg_type t ON t.oid = atttypid
      LEFT JOIN pg_trigger ON tgrelid = attrelid AND tgname = trigger_name
    LOOP
      ${statements}
    END LOOP;`;
}
