import { sqlDialects } from '@snowlease/core/internal';
import { ID_DIGITS } from '../../catalog/capacity.js';
import type { Column, Table } from '../../catalog/model.js';
import type { Section } from '../script.js';

export const { quote: name, literal } = sqlDialects.mysql;

/** The URL's own database goes unnamed, so that the files also run on a copy with another name. */
export const tableName = (table: Table) => name(table.isVisible ? undefined : table.schema, table.name);

/** People review these, so a backslash must not turn one into hexadecimal. It needs the sql_mode of `inSession`. */
const statementText = (text: string) => `'${text.replace(/['\\]/g, '$&$&')}'`;

export const schemaOf = (table: Table) => (table.isVisible ? 'DATABASE()' : literal(table.schema));

/** A condition on a view of information_schema, whose columns for the two names may be given. */
export function isTable(table: Table, schemaColumn = 'table_schema', nameColumn = 'table_name'): string {
  return `${schemaColumn} = ${schemaOf(table)} AND ${nameColumn} = ${literal(table.name)}`;
}

export function bytesOf(table: Table): string {
  return `(SELECT data_length + index_length FROM information_schema.tables WHERE ${isTable(table)})`;
}

/** Whether any of these columns of one table meets the condition. */
export function anyColumn(columns: readonly Column[], condition: string): string {
  const names = columns.map((column) => literal(column.name)).join(', ');
  return `EXISTS (SELECT 1 FROM information_schema.columns
  WHERE ${isTable(columns[0]!.table)} AND column_name IN (${names}) AND ${condition})`;
}

export const IS_NARROW = `COALESCE(character_maximum_length, numeric_precision - numeric_scale) < ${ID_DIGITS}`;

/** MySQL has no IF outside stored programs, and a stored program may not run LOCK TABLES. */
export function runIf(condition: string, sql: string): string[] {
  return [chooseSql(condition, sql), 'PREPARE snowlease FROM @snowlease_sql', 'EXECUTE snowlease'];
}

/**
 * MariaDB only. A change of schema that waits for a table makes the server roll back any transaction that has read
 * that table and then writes it, as one does that inserts a parent and then its child. So this first tries, for
 * `seconds`, to find a moment when it need not wait. MySQL has no way to ask for a lock without waiting.
 */
export function runWhenIdleIf(condition: string, sql: string, seconds: number): string[] {
  const attempts = `BEGIN NOT ATOMIC
  DECLARE deadline DATETIME(6) DEFAULT UTC_TIMESTAMP(6) + INTERVAL ${seconds} SECOND;
  SET SESSION lock_wait_timeout = 0;
  WHILE @snowlease_sql IS NOT NULL AND UTC_TIMESTAMP(6) < deadline DO
    BEGIN
      DECLARE EXIT HANDLER FOR 1205 DO SLEEP(0.002);
      EXECUTE IMMEDIATE @snowlease_sql;
      SET @snowlease_sql = NULL;
    END;
  END WHILE;
  SET SESSION lock_wait_timeout = ${seconds};
  EXECUTE IMMEDIATE IFNULL(@snowlease_sql, 'DO 0');
END`;
  return [chooseSql(condition, sql), attempts];
}

function chooseSql(condition: string, sql: string): string {
  return `SET @snowlease_sql = IF(${condition},\n  ${statementText(sql)}, 'DO 0')`;
}

/**
 * MySQL cannot prepare SIGNAL, so this stops the script with an sql_mode that is not valid, which the error quotes
 * as far as its first comma.
 */
export function stopIf(condition: string, message: string): string[] {
  return [
    // Not SET, whose subqueries lock the rows that they read, and so can deadlock with a writer.
    `SELECT ${condition} INTO @snowlease_stop`,
    `SET SESSION sql_mode = IF(@snowlease_stop, ${literal(`STOPPED: ${message.replaceAll(',', ' ')}`)}, @@sql_mode)`,
  ];
}

const RESTORE_SESSION = `SET SESSION sql_mode = @snowlease_mode, lock_wait_timeout = @snowlease_wait,
  foreign_key_checks = @snowlease_checks /*!80000 , information_schema_stats_expiry = @snowlease_expiry */`;

/** Runs the sections with known settings, and leaves a pooled connection as it was. */
export function inSession(comment: string, lockTimeoutSeconds: number, sections: readonly Section[]) {
  const statements = [
    'SET NAMES utf8mb4',
    'SET @snowlease_mode = @@sql_mode, @snowlease_wait = @@lock_wait_timeout, @snowlease_checks = @@foreign_key_checks',
    // Otherwise MySQL gives sizes that are up to a day old. MariaDB skips the comment.
    'SET @snowlease_expiry = 0 /*!80000 + @@information_schema_stats_expiry, SESSION information_schema_stats_expiry = 0 */',
    // Copying a table must not renumber a key of 0, or refuse a zero date that the table already holds.
    `SET SESSION sql_mode = 'STRICT_ALL_TABLES,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION', lock_wait_timeout = ${lockTimeoutSeconds}`,
  ];
  const restore = { comment: "Restore the session's settings.", statements: [RESTORE_SESSION] };
  return {
    sections: [{ comment, statements }, ...sections, restore],
    recovery: ['UNLOCK TABLES', RESTORE_SESSION],
  };
}
