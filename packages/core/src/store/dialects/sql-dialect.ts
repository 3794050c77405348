import type { Dialect } from '../../sql/dialect.js';
import type { LeaseConnection, SqlResult, SqlValue } from '../connection.js';

export type { Failure } from '../../sql/errors.js';

export interface Statement {
  /** With `?` placeholders. */
  readonly sql: string;
  readonly values: readonly SqlValue[];
  /** Goes into a comment, by which `isRunning` finds the statement. */
  readonly tag: string;
  /** How long the store waits for the reply. */
  readonly timeoutMs: number;
}

/** A dialect, with what the lease store needs besides. */
export interface SqlDialect extends Dialect {
  /** Appended to each `CREATE TABLE`. */
  readonly tableOptions: string;
  /** Whether the server is a Citus worker, where a new table would be that worker's alone. */
  isClusterWorker?(query: (sql: string) => Promise<SqlResult>): Promise<boolean>;
  /** The settings that limit connections, for an error message. */
  readonly connectionLimits: string;

  /** Runs once on each new connection, after the application's own hooks. */
  setUp?(connection: LeaseConnection, timeoutMs: number): Promise<unknown>;
  /** Runs a statement so that the server gives up on a lock before the store gives up on the reply. */
  run(connection: LeaseConnection, statement: Statement): Promise<SqlResult>;
  /** Whether another session of this user is running a statement with the tag. */
  isRunning(connection: LeaseConnection, tag: string): Promise<boolean>;
  /** Ends the sessions that `isRunning` finds. */
  terminate(connection: LeaseConnection, tag: string): Promise<unknown>;
  /** Absent where a database is a file, whose life nothing tells. */
  readonly life?: {
    /** The fullest first. Hosted services, and servers that only speak the dialect, lack some functions. */
    readonly forms: readonly ((schema: string | undefined, table: string) => LifeSql)[];
    /** Whether the server lacks something that a statement names, or will not let this user have it. */
    isUnsupported(error: unknown): boolean;
  };
}

/** An expression for each part of a `TableLife`. None needs a grant, or depends on a session's settings. */
export interface LifeSql {
  /** NULL on a replica. */
  readonly table: string;
  readonly start: string;
  readonly recovery: string;
  /** Above 0 in a cluster whose members all take writes. */
  readonly isCluster?: string;
}

/** The comment follows the first word: some drivers look at that word, and servers show only a statement's start. */
export function tagged(sql: string, tag: string): string {
  return sql.replace(' ', ` /* ${tag} */ `);
}
