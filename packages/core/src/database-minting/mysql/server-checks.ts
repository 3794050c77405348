import { sql } from '../template.js';
import { syntax } from './syntax.js';

const refuseIf = (condition: string, reason: string) =>
  syntax.refuseIf(condition, 'UNSUPPORTED', `'The database cannot mint ${reason}'`);

const STATEMENT_LOG = 'with binlog_format=STATEMENT: a replica would store other IDs. Use ROW or MIXED.';
const INCREMENT =
  'unless auto_increment_increment is 1: another value means that several servers take writes.';

/** Settings that a session can change for itself, so that each call checks them. */
export function checkSession(): string {
  return sql`
    ${refuseIf(`@@binlog_format = 'STATEMENT' AND @@log_bin`, STATEMENT_LOG)}
    ${refuseIf('@@auto_increment_increment <> 1', INCREMENT)}`;
}

/** Refuses a server on which the counter could repeat. Only a procedure can run this. */
export function checkServer(): string {
  return sql`
    ${readIfKnown('@@global.wsrep_on')}
    ${refuseIf('@snowlease_setting', 'on Galera: each member has its own counter, and all would share one node.')}
    ${readIfKnown(`@@group_replication_group_name <> '''' AND NOT @@group_replication_single_primary_mode`)}
    ${refuseIf('@snowlease_setting', 'in a multi-primary group: each member has its own counter, and all would share one node.')}
    ${refuseIf('@@innodb_autoinc_lock_mode = 0', 'with innodb_autoinc_lock_mode=0: writers would wait for each other. Use 1 or 2.')}
    ${refuseIf(`@@global.binlog_format = 'STATEMENT' AND @@log_bin`, STATEMENT_LOG)}
    ${refuseIf('@@global.auto_increment_increment <> 1', INCREMENT)}
    ${checkSession()}`;
}

/** A routine that names a variable which the server lacks cannot be created, so the name is parsed only when it runs. */
function readIfKnown(expression: string): string {
  return sql`
    BEGIN
      DECLARE EXIT HANDLER FOR 1193 SET @snowlease_setting = FALSE;
      PREPARE snowlease_setting FROM 'SET @snowlease_setting = ${expression}';
      EXECUTE snowlease_setting;
      DEALLOCATE PREPARE snowlease_setting;
    END;`;
}
