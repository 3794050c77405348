import type { Database } from '../database/database.js';
import { usageError } from '../exit.js';
import type { ColumnName } from './dialects/dialect.js';
import { DOCTOR_DIALECTS } from './dialects/index.js';
import { fail, ok, type Finding } from './finding.js';

export function parseColumn(text: string): ColumnName {
  const parts = text.split('.').map((part) => part.trim().replace(/^(["`])(.+)\1$/, '$2'));
  const [column, table, schema] = parts.toReversed();
  if (column && table && schema !== '' && parts.length <= 3) return { schema, table, column };
  throw usageError('--column must be table.column or schema.table.column.');
}

export async function checkColumn(database: Database, name: ColumnName): Promise<Finding[]> {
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
  if (column.stopCounting) {
    const message = `${label} still auto-increments, so an insert with no ID gets a number from the old counter.`;
    findings.push(
      fail('column', message, 'Once every writer supplies IDs, run:', alter(column.stopCounting)),
    );
  }
  return findings.length > 0 ? findings : [ok('column', `${label} is a BIGINT with no auto-increment.`)];
}
