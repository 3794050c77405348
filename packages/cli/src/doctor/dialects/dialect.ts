import type { Catalog, Column } from '../../catalog/model.js';
import type { Database, LeaseTable } from '../../database/database.js';
import type { Finding } from '../finding.js';

/** All that doctor asks in a way of its own on each database. */
export interface DoctorDialect {
  readGrants(database: Database): Promise<Grants>;
  readServer(database: Database): Promise<ServerState>;
  readRepairs(database: Database, column: Column): Promise<Repairs>;
  /** Whether a column may fill itself by a trigger that this user cannot see. */
  mayHideTriggers(database: Database, catalog: Catalog, namespace: string): Promise<boolean>;
  /** The default that stands for no key at all, if there is one. */
  readonly omittedKey?: string;
}

export const RISK = 'A crash can lose a reservation, and then IDs can repeat.';

export const PRIVILEGES = ['SELECT', 'INSERT', 'UPDATE'] as const;

export interface TableAccess {
  readonly name: LeaseTable;
  /** Undefined where MySQL will not tell a user who has no grant on it. */
  readonly exists: boolean | undefined;
  readonly lacks: readonly string[];
  /** Whether row-level security can keep this user from some of its rows. */
  readonly hidesRows?: boolean;
}

export interface Grants {
  /** Quoted, as `GRANT … TO` takes it. */
  readonly user: string;
  readonly tables: readonly TableAccess[];
  readonly mayCreate: boolean;
  readonly lacksUsage: boolean;
}

/** Clauses of `ALTER TABLE` for one column. */
export interface Repairs {
  readonly widen: string;
  /** Takes its counter or its default off. */
  readonly stopFilling: string;
  /** Undefined unless an insert with no ID can store 0. */
  readonly refuseZero?: string | undefined;
}

export interface ServerState {
  /** The setting that keeps this session from writing. */
  readonly readOnly: string | undefined;
  /** The settings under which a confirmed commit can be lost. */
  readonly faults: Finding[];
}
