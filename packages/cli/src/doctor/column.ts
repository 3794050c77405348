import type { Database } from '../database/database.js';
import { usageError } from '../exit.js';
import type { ColumnName } from './dialects/dialect.js';
import { DOCTOR_DIALECTS } from './dialects/index.js';
import { fail, ok, warn, type Finding } from './finding.js';

export function parseColumn(text: string): ColumnName {
  const parts = text.split('.').map((part) => part.trim().replace(/^(["`])(.+)\1$/, '$2'));
  const [column, table, schema] = parts.toReversed();
  if (column && table && schema !== '' && parts.length <= 3) return { schema, table, column };
  throw usageError('--column must be table.column or schema.table.column.');
}

/** The parser of a `--column` that can be repeated. */
export function withColumn(text: string, earlier: ColumnName[] | undefined): ColumnName[] {
  return [...(earlier ?? []), parseColumn(text)];
}

export async function checkColumn(
  database: Database,
  name: ColumnName,
  namespace = 'default',
): Promise<Finding[]> {
  const label = [name.schema, name.table, name.column].filter(Boolean).join('.');
  const column = await DOCTOR_DIALECTS[database.dialect].readColumn(database, name);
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
  const fillsItself = (await database.minting.columns(namespace)).some(
    (filled) =>
      filled.schema === column.schema && filled.table === name.table && filled.column === name.column,
  );
  if (column.stopCounting && fillsItself) {
    const message = `${label} fills itself, but keeps AUTO_INCREMENT, so LAST_INSERT_ID() and a driver's insertId can name another row.`;
    findings.push(warn('column', message, 'Once no writer reads those, run:', alter(column.stopCounting)));
  } else if (column.stopCounting) {
    const message = `${label} still auto-increments, so an insert with no ID gets a number from the old counter.`;
    findings.push(
      fail('column', message, 'Once every writer supplies IDs, run:', alter(column.stopCounting)),
    );
  }
  const state = fillsItself ? 'that the database fills' : 'with no auto-increment';
  return findings.length > 0 ? findings : [ok('column', `${label} is a BIGINT ${state}.`)];
}
