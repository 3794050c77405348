/** The class of an error from the server. */
export type Failure =
  | 'duplicate'
  /** A deadlock or a serialization failure: the statement was rolled back. */
  | 'conflict'
  | 'lock-timeout'
  | 'missing-table'
  | 'missing-schema'
  | 'denied'
  | 'login'
  | 'tls'
  | 'connection-limit'
  | 'read-only'
  | 'other';

/**
 * Every SQLSTATE that Snowlease's own SQL raises. Clients match on them, so each has one meaning: only `ROW_MOVED` is
 * worth a retry. The others are named for the error code that they stand for.
 */
export const SQLSTATES = {
  ROW_MOVED: 'SL001',
  INVALID_OPTION: 'SL002',
  UNSUPPORTED: 'SL003',
  NO_FREE_NODE: 'SL004',
  NO_RESERVATION: 'SL005',
  LAYOUT_EXHAUSTED: 'SL006',
  NAMESPACE_MISMATCH: 'SL007',
} as const;

/** The error code for a statement that failed in this way. */
export function errorCodeOf(
  failure: Failure | undefined,
): 'TABLE_MISSING' | 'STORE_DENIED' | 'STORE_UNAVAILABLE' {
  if (failure === 'missing-table' || failure === 'missing-schema') return 'TABLE_MISSING';
  return failure === 'denied' || failure === 'login' || failure === 'tls'
    ? 'STORE_DENIED'
    : 'STORE_UNAVAILABLE';
}

export function fieldOf(error: unknown, name: string): string {
  return String((error as Record<string, unknown> | null | undefined)?.[name]);
}
