import type { Database, LeaseTable } from '../../database/database.js';
import type { Finding } from '../finding.js';

/** All that doctor asks in a way of its own on each database. */
export interface DoctorDialect {
  readGrants(database: Database): Promise<Grants>;
  readServer(database: Database): Promise<ServerState>;
  readColumn(database: Database, name: ColumnName): Promise<Column | undefined>;
}

export const RISK = 'A crash can lose a reservation, and then IDs can repeat.';

export const PRIVILEGES = ['SELECT', 'INSERT', 'UPDATE'] as const;

export interface TableAccess {
  readonly name: LeaseTable;
  /** Undefined where MySQL will not tell a user who has no grant on it. */
  readonly exists: boolean | undefined;
  readonly lacks: readonly string[];
}

export interface Grants {
  /** Quoted, as `GRANT … TO` takes it. */
  readonly user: string;
  readonly tables: readonly TableAccess[];
  readonly mayCreate: boolean;
  readonly lacksUsage: boolean;
}

export interface ColumnName {
  readonly schema: string | undefined;
  readonly table: string;
  readonly column: string;
}

export interface Column {
  /** The schema, or MySQL's database, in which the table was found. */
  readonly schema: string;
  readonly type: string;
  readonly isBigint: boolean;
  /** The `ALTER TABLE` clause that makes it a BIGINT. */
  readonly widen: string;
  /** The clause that stops its auto-increment, if it has one. */
  readonly stopCounting: string | undefined;
}

export interface ServerState {
  readonly readOnly: boolean;
  /** The settings under which a confirmed commit can be lost. */
  readonly faults: Finding[];
}
