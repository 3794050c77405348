import { dollarQuoted, sqlDialects } from '@snowlease/core/internal';
import type { Table } from '../../catalog/model.js';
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
