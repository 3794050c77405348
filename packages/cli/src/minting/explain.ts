import { SnowleaseError, type SnowleaseErrorCode } from '@snowlease/core';
import type { DialectName } from '@snowlease/core/inspect';
import { errorCodeOf, sqlDialects, SQLSTATES } from '@snowlease/core/internal';
import { describeError } from '../exit.js';

interface DriverError {
  /** pg's SQLSTATE. */
  code?: string;
  detail?: string;
  /** mysql2's. */
  sqlState?: string;
  errno?: number;
}

const GRANTS: Record<DialectName, string> = {
  postgres:
    "It must own the columns' tables and, once installed, the functions. It needs CREATE on the lease schema, or on " +
    'the database if there is none yet, and SELECT, INSERT and UPDATE on the lease tables.',
  mysql:
    'It needs SELECT, INSERT, UPDATE, DELETE, CREATE, DROP, ALTER, CREATE ROUTINE, ALTER ROUTINE, EXECUTE and TRIGGER ' +
    'on the database. With a binary log it also needs SUPER, or log_bin_trust_function_creators = 1.',
};
/** MySQL's refusals of a routine, of a trigger under a binary log, and for want of a global privilege. */
const ROUTINE_DENIED = [1370, 1419, 1227];

/** Gives a failure of an install or an uninstall its code and its remedy. */
export function explainFailure(dialect: DialectName, error: unknown): SnowleaseError {
  if (error instanceof SnowleaseError) return error;
  const { code, sqlState = code, errno = 0, detail = '' } = error as DriverError;
  const reason = describeError(error);
  const refusal = Object.entries(SQLSTATES).find(([, state]) => state === sqlState)?.[0];
  const failure = sqlDialects[dialect].classify(error);
  if (refusal && refusal !== 'ROW_MOVED') return new SnowleaseError(refusal as SnowleaseErrorCode, reason);
  if (errorCodeOf(failure) === 'STORE_DENIED' || ROUTINE_DENIED.includes(errno)) {
    return new SnowleaseError('STORE_DENIED', `This user lacks a grant (${reason}). ${GRANTS[dialect]}`);
  }
  if (sqlState === '2BP01') {
    const users = detail.replaceAll('\n', '; ');
    return new SnowleaseError(
      'INVALID_OPTION',
      `The functions are still in use: ${users}. List those columns, or drop what uses them.`,
    );
  }
  const advice = failure === 'lock-timeout' ? ' Look for an open transaction, or raise --wait-ms.' : '';
  return new SnowleaseError('STORE_UNAVAILABLE', `A statement failed (${reason}).${advice}`);
}
