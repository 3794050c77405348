import type { Database } from '../database/database.js';
import { usageError } from '../exit.js';
import { fail, ok, type Finding } from './finding.js';

export interface ColumnName {
  readonly schema: string | undefined;
  readonly table: string;
  readonly column: string;
}

interface Column {
  readonly type: string;
  readonly isBigint: boolean;
  /** The `ALTER TABLE` clause that makes it a BIGINT. */
  readonly widen: string;
  /** The clause that stops its auto-increment, if it has one. */
  readonly stopCounting: string | undefined;
}

export function parseColumn(text: string): ColumnName {
  const parts = text.split('.').map((part) => part.trim().replace(/^(["`])(.+)\1$/, '$2'));
  const [column, table, schema] = parts.toReversed();
  if (column && table && schema !== '' && parts.length <= 3) return { schema, table, column };
  throw usageError('--column must be table.column or schema.table.column.');
}

export async function checkColumn(database: Database, name: ColumnName): Promise<Finding[]> {
  const label = [name.schema, name.table, name.column].filter(Boolean).join('.');
  const column = await (database.dialect === 'postgres' ? postgres(database, name) : mysql(database, name));
  if (!column) {
    const advice = 'Check its spelling and letter case, its schema, and that this user may read it.';
    return [fail('column', `${label} was not found.`, advice)];
  }

  const alter = (clause: string) => [`ALTER TABLE ${database.quote(name.schema, name.table)} ${clause}`];
  const findings: Finding[] = [];
  if (!column.isBigint) {
    const advice = 'Widen it, and the foreign keys that point at it. This rewrites the table:';
    findings.push(fail('column', `${label} is ${column.type}, not BIGINT.`, advice, alter(column.widen)));
  }
  if (column.stopCounting) {
    const message = `${label} still auto-increments, so an insert with no ID gets a number from the old counter.`;
    findings.push(
      fail('column', message, 'Once every writer supplies IDs, run:', alter(column.stopCounting)),
    );
  }
  return findings.length > 0 ? findings : [ok('column', `${label} is a BIGINT with no auto-increment.`)];
}

async function postgres(
  database: Database,
  { schema, table, column }: ColumnName,
): Promise<Column | undefined> {
  // The catalogs, unlike information_schema, know the search path. A domain counts as its base type.
  const [row] = await database.select(
    `SELECT format_type(atttypid, atttypmod) AS type, 'int8'::regtype IN (atttypid, typbasetype) AS is_bigint,
       attidentity <> '' AS is_identity, pg_get_expr(adbin, adrelid) LIKE '%nextval(%' AS is_serial
     FROM pg_attribute JOIN pg_class c ON c.oid = attrelid JOIN pg_namespace n ON n.oid = relnamespace
       JOIN pg_type t ON t.oid = atttypid LEFT JOIN pg_attrdef ON adrelid = attrelid AND adnum = attnum
     WHERE relname = ? AND attname = ? AND attnum > 0 AND COALESCE(nspname = ?, pg_table_is_visible(c.oid))`,
    [table, column, schema ?? null],
  );
  if (!row) return undefined;
  const name = database.quote(column);
  const counter = row.is_identity ? 'IDENTITY' : row.is_serial ? 'DEFAULT' : undefined;
  return {
    type: String(row.type),
    isBigint: row.is_bigint === true,
    widen: `ALTER ${name} TYPE BIGINT USING ${name}::bigint`,
    stopCounting: counter && `ALTER ${name} DROP ${counter}`,
  };
}

async function mysql(database: Database, { schema, table, column }: ColumnName): Promise<Column | undefined> {
  const [row] = await database.select(
    `SELECT column_type AS type, is_nullable AS nullable, extra LIKE '%auto_increment%' AS counts,
       column_default LIKE 'nextval(%' AS has_sequence
     FROM information_schema.columns
     WHERE table_schema = COALESCE(?, DATABASE()) AND table_name = ? AND column_name = ?`,
    [schema ?? null, table, column],
  );
  if (!row) return undefined;
  const type = String(row.type);
  const sign = type.includes('unsigned') ? ' UNSIGNED' : '';
  const modify = `MODIFY ${database.quote(column)} BIGINT${sign}${row.nullable === 'NO' ? ' NOT NULL' : ''}`;
  return {
    type,
    isBigint: type.startsWith('bigint'),
    widen: Number(row.counts) ? `${modify} AUTO_INCREMENT` : modify,
    stopCounting: Number(row.counts) || Number(row.has_sequence) ? modify : undefined,
  };
}
