import { dollarQuoted, sqlDialects } from '@snowlease/core/internal';
import type { Column, Table } from '../../catalog/model.js';
import { ID_DIGITS } from '../../catalog/capacity.js';
import { NO_JIT } from '../../catalog/postgres.js';

export const { quote: name, literal } = sqlDialects.postgres;

export const tableName = (table: Table) => name(table.schema, table.name);

export const block = (body: string) => `DO ${dollarQuoted(body)}`;

/** A list of rows, each with a relation and the name of one of its columns or constraints. */
export function columnList(columns: Iterable<{ table: Table; name: string }>): string {
  const rows = [...columns].map(
    (column) => `(${literal(tableName(column.table))}::regclass, ${literal(column.name)})`,
  );
  return `(VALUES\n    ${rows.join(',\n    ')})`;
}

/** A condition on a row of pg_attribute, whose type is `type`. A modifier is 4 above the length, or the precision and scale. */
export const isNarrow = (type = 'atttypid') => `(${type} = ANY('{int2,int4,int2[],int4[]}'::regtype[])
    OR atttypmod > 4 AND ${ID_DIGITS} > CASE atttypid WHEN 'varchar'::regtype THEN atttypmod - 4
      WHEN 'numeric'::regtype THEN ((atttypmod - 4) >> 16) - ((atttypmod - 4) & 65535) END)`;

/** A query for the relations in which any of these columns has no room for an ID yet. */
export function stillNarrow(columns: readonly Column[]): string {
  return `SELECT DISTINCT relation FROM ${columnList(columns)} AS planned (relation, name)
    JOIN pg_attribute ON attrelid = relation AND attname = name
  WHERE ${isNarrow()}`;
}

/** Stops the script if the query finds anything. The `%` in the message becomes the list of what it found. */
export function stopIfAny(query: string, message: string): string {
  return block(`DECLARE culprits text := (SELECT string_agg(DISTINCT label, ', ') FROM (
  ${query}) AS found (label));
BEGIN
  IF culprits IS NOT NULL THEN RAISE EXCEPTION ${literal(message)}, culprits; END IF;
END`);
}

export function begin(lockTimeoutSeconds: number): string[] {
  return ['BEGIN', `SET LOCAL lock_timeout = '${lockTimeoutSeconds}s'`, NO_JIT];
}
