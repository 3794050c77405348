import type { Table } from '../../catalog/model.js';
import { tableName } from './sql.js';

const FIRST_WAIT_MS = 50;

/**
 * PL/pgSQL that takes a lock which no writer needs. Autovacuum gives way to it after a second, and would otherwise do
 * so only while the writers queue behind a stronger lock.
 */
export function keepVacuumOut(tables: Iterable<Table>, waitSeconds: number): string {
  return `SET LOCAL lock_timeout = '${waitSeconds + 2}s';
LOCK TABLE ${[...tables].map(tableName).join(', ')} IN SHARE UPDATE EXCLUSIVE MODE;`;
}

/**
 * PL/pgSQL that runs statements which lock tables against everyone. Writers queue behind each wait, and take their own
 * locks in every order. So it first waits briefly, gives up all that it got, and tries again for a little longer.
 */
export function withShortWaits(statements: string, waitSeconds: number): string {
  return `DECLARE wait_ms integer := ${FIRST_WAIT_MS};
BEGIN LOOP BEGIN
PERFORM set_config('lock_timeout', wait_ms::text, true);
${statements}
SET LOCAL lock_timeout = '${waitSeconds}s';
EXIT;
EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
  IF wait_ms = ${waitSeconds * 1000} THEN RAISE; END IF;
  PERFORM pg_sleep(0.1);
  wait_ms := least(wait_ms * 1.3, ${waitSeconds * 1000});
END; END LOOP; END;`;
}
