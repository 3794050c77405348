import type { Table } from '../../catalog/model.js';
import { NO_JIT } from '../../catalog/postgres.js';

export const name = (text: string) => `"${text.replaceAll('"', '""')}"`;

export const tableName = (table: Table) => `${name(table.schema)}.${name(table.name)}`;

/** Means the same under either value of standard_conforming_strings. */
export function literal(text: string): string {
  const quoted = `'${text.replaceAll("'", "''")}'`;
  return text.includes('\\') ? `E${quoted.replaceAll('\\', '\\\\')}` : quoted;
}

/** A DO statement, quoted with a tag that no name in its body holds. */
export function block(body: string): string {
  let tag = '$$';
  while (body.includes(tag)) tag = `$_${tag.slice(1)}`;
  return `DO ${tag}\n${body}\n${tag}`;
}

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
