export type SqlValue = string | number | null;

export interface SqlResult {
  /** Keyed by column name. */
  readonly rows: readonly Record<string, unknown>[];
  readonly affectedRows: number;
}

/**
 * A connection that belongs to the store alone, on which each statement commits at once.
 * While idle it must not keep the process alive.
 */
export interface LeaseConnection {
  /** Placeholders are the dialect's own. Errors carry PostgreSQL's `code` or MySQL's `errno`. */
  query(sql: string, values: readonly SqlValue[]): Promise<SqlResult>;
  /** May be called while a statement hangs. */
  close(): unknown;
}

export type Connect = () => Promise<LeaseConnection>;
