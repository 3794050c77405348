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
  /** Placeholders are the dialect's own. Errors carry PostgreSQL's or SQLite's `code`, or MySQL's `errno`. */
  query(sql: string, values: readonly SqlValue[]): Promise<SqlResult>;
  /**
   * PostgreSQL only: sends several statements as one message, and so one transaction, and gives the last one's result.
   * Without it the store cannot set a lock timeout or `synchronous_commit` for its statements.
   */
  script?(sql: string): Promise<SqlResult>;
  /** Logs out. Where there is no `destroy`, it may be called while a statement hangs. */
  close(): unknown;
  /** Closes the socket at once. */
  destroy?(): void;
}

export type Connect = () => Promise<LeaseConnection>;

/** Makes logins that can be given up. */
export interface Connector {
  /** When `signal` aborts, the login's socket must be closed. */
  connect(signal: AbortSignal): Promise<LeaseConnection>;
}
