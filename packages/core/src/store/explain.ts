import { SnowleaseError, type SnowleaseErrorCode } from '../error.js';
import type { SqlDialect } from './dialects/sql-dialect.js';
import { LoginFailed } from './logins.js';
import { ConnectionLost, StillBlocked } from './session.js';

/** The drivers find these themselves, and share no code for them. */
const TLS_FAILURE = /certificate|not support (SSL|secure)|ssl not enabled/i;
const AUTHENTICATION_FAILURE = /password must be|public key|auth\w* plugin/i;
const OUTLOOK = 'IDs continue to the end of any reservation, and resume once that is put right.';

/** Gives a failure of a login, or of a statement on `table`, its code and its remedy. */
export function explain(dialect: SqlDialect, table: string, error: unknown): SnowleaseError {
  const cause = causeOf(error);
  if (cause instanceof SnowleaseError) return cause;
  const [code, message] = describe(dialect, table, error);
  return new SnowleaseError(code, message, { cause });
}

/** Whether a login reached a server, and was turned down. A pooler may give its reasons no code of their own. */
export function isRefusal(dialect: SqlDialect, error: unknown): boolean {
  const failure = failureOf(dialect, error);
  return failure === 'login' || failure === 'tls' || failure === 'connection-limit' || failure === 'other';
}

export function reasonOf(error: unknown): string {
  // Node reports a refused connection to a name with two addresses as an AggregateError with no message.
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

function describe(dialect: SqlDialect, table: string, error: unknown): [SnowleaseErrorCode, string] {
  if (error instanceof StillBlocked) {
    return [
      'STORE_UNAVAILABLE',
      `An earlier lease statement is still waiting on the server, so none was sent to ${table}. ` +
        `Look for a stalled synchronous standby, or a lock. ${OUTLOOK}`,
    ];
  }
  const reason = reasonOf(causeOf(error));
  switch (failureOf(dialect, error)) {
    case 'denied':
      return [
        'STORE_DENIED',
        `This user may not use the lease table (${reason}). It needs SELECT, INSERT and UPDATE on ${table} and ` +
          'the other snowlease_ tables, and on PostgreSQL USAGE on its schema.',
      ];
    case 'login':
      return [
        'STORE_DENIED',
        `The lease database refused the connection (${reason}). Check the user, the password and the database's name.`,
      ];
    case 'tls':
      return [
        'STORE_DENIED',
        `The lease's connection and the server do not agree on TLS (${reason}). Check the driver's ssl settings, ` +
          "and the server's certificate.",
      ];
    case 'connection-limit':
      return [
        'STORE_UNAVAILABLE',
        `The server has no room for the lease's connection (${reason}). Each process needs one more connection ` +
          `than its pool has, and a second for a moment. Make the pool smaller, or raise ${dialect.connectionLimits}.`,
      ];
    case 'read-only':
      return [
        'STORE_UNAVAILABLE',
        `${table} cannot be written, because the server or the session is read-only (${reason}). ` +
          `Connect to the primary, not to a replica. ${OUTLOOK}`,
      ];
    case 'lock-timeout':
      return [
        'STORE_UNAVAILABLE',
        `Another session holds a lock on ${table} or on its row (${reason}). Look for a backup, a migration or an ` +
          `open transaction${dialect.name === 'sqlite' ? ', or a connection with locking_mode = EXCLUSIVE' : ''}. ${OUTLOOK}`,
      ];
    case undefined:
      return [
        'STORE_UNAVAILABLE',
        `${error instanceof LoginFailed ? 'The login for' : 'A statement on'} ${table} failed (${reason}). ` +
          `Check that the primary database is reachable, and that its commits are not stalled. ${OUTLOOK}`,
      ];
    case 'conflict':
    case 'duplicate':
    case 'missing-schema':
    case 'missing-table':
    case 'other':
      return ['STORE_UNAVAILABLE', `The server reported an error for ${table} (${reason}). ${OUTLOOK}`];
  }
}

function failureOf(dialect: SqlDialect, error: unknown) {
  const cause = causeOf(error);
  const failure = dialect.classify(cause);
  if (!(error instanceof LoginFailed)) return failure;
  // At a login, these are about the database that it names.
  if (failure === 'denied' || failure === 'missing-schema') return 'login';
  if (failure) return failure;
  if (AUTHENTICATION_FAILURE.test(reasonOf(cause))) return 'login';
  return TLS_FAILURE.test(reasonOf(cause)) ? 'tls' : undefined;
}

/** The driver's own error. */
function causeOf(error: unknown): unknown {
  return error instanceof LoginFailed || error instanceof ConnectionLost ? error.cause : error;
}
