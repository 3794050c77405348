import { SnowleaseError } from '../error.js';

/** For a driver that cannot be trusted with IDs. */
export function unsafeDriver(symptom: string, remedy: string): SnowleaseError {
  return new SnowleaseError('UNSAFE_DRIVER', `The driver ${symptom}, so it would change IDs. ${remedy}.`);
}

/** For a kind of client that an adapter does not support. `choices` says what to use. */
export function unsupportedDriver(name: string | undefined, choices: string): SnowleaseError {
  // TypeORM calls that package `sqlite`.
  const rounds = name === 'sqlite3' || name === 'sqlite';
  const problem = rounds
    ? `The driver behind "${name}" reads every integer as a JavaScript number, so it would change IDs`
    : `Snowlease does not support "${name}"`;
  return new SnowleaseError('UNSUPPORTED', `${problem}. Use ${choices}.`);
}

/**
 * The error for a client whose way of connecting has no settings that a lease could use.
 *
 * @example
 * cannotLease('this driver').code; // 'UNSUPPORTED'
 */
export function cannotLease(through: string, cause?: unknown): SnowleaseError {
  const message =
    `The adapter cannot lease through ${through}. ` +
    'Open a source with openSnowflake(), on queryStore() if there is no connection, and pass it as `ids`.';
  return new SnowleaseError('UNSUPPORTED', message, { cause });
}
