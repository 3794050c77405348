import { SnowleaseError, type SnowleaseErrorCode } from '@snowlease/core';

export const EXIT = { found: 1, usage: 2, failed: 3 } as const;

export const EXIT_HELP = `
Exit codes:
  0  success
  1  decode met a bad ID, or doctor, workers, shards or reshard found a fault
  2  the command or its options are wrong
  3  the database, the lease or the system failed`;

const EXIT_BY_CODE: Partial<Record<SnowleaseErrorCode, number>> = {
  INVALID_ID: EXIT.found,
  INVALID_OPTION: EXIT.usage,
  INVALID_LAYOUT: EXIT.usage,
  NAMESPACE_MISMATCH: EXIT.usage,
};

export function exitCodeOf(error: unknown): number {
  return (error instanceof SnowleaseError ? EXIT_BY_CODE[error.code] : undefined) ?? EXIT.failed;
}

export function usageError(message: string): SnowleaseError {
  return new SnowleaseError('INVALID_OPTION', message);
}

/** The message alone: a driver's error object may hold the connection's settings. */
export function describeError(error: unknown): string {
  // Node reports a refused connection to a name with two addresses as an AggregateError with no message.
  if (error instanceof AggregateError) return describeError(error.errors[0]);
  if (error instanceof SnowleaseError) return `${error.message} [${error.code}]`;
  return error instanceof Error ? error.message : String(error);
}

export function interruption(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
}
