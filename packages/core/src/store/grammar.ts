/** What a database's error means to the store. Any other error leaves a write's outcome unknown. */
export type Failure = 'duplicate' | 'deadlock' | 'missing-table' | 'missing-schema' | 'denied' | 'login';

/** All that differs between the databases. */
export interface Grammar {
  readonly defaultSchema: string | undefined;
  /** An expression for Unix time in whole milliseconds, whatever the session's time zone. */
  readonly now: string;
  /** An expression for the name of the connection's database. */
  readonly database: string;
  /** Appended to each `CREATE TABLE`. */
  readonly tableOptions: string;
  /** Run on each new connection. */
  readonly onConnect: readonly string[];
  quote(identifier: string): string;
  /** Rewrites `?` placeholders as the driver wants them. */
  placeholders(sql: string): string;
  classify(error: unknown): Failure | undefined;
}

export function fieldOf(error: unknown, name: string): string {
  return String((error as Record<string, unknown> | null | undefined)?.[name]);
}
