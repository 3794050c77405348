import type { Attachment, IdShape, ListedTables } from '@snowlease/core/adapter';
import type { RepeatedInserts } from './repeated-inserts.js';

/** What compiling a statement found out. */
export interface Statement {
  readonly shape: IdShape;
  /** Where the statement is itself an insert into a listed table: its key, and the parameter that `insertId` is about. */
  readonly key: { readonly column: string; readonly at: number } | undefined;
}

/** Shared by the compiler and the driver of one dialect. */
export interface Context {
  readonly attachment: Attachment;
  readonly tables: ListedTables;
  /** By the statement's root node, which a compiled query keeps. */
  readonly statements: WeakMap<object, Statement>;
  readonly repeated: RepeatedInserts;
  /** Whether the dialect's settings showed a pool or a database, whose reads can then be made exact. */
  showsClient?: boolean;
  /** That pool or database, once it exists. */
  client?: unknown;
  hasStarted?: boolean;
}
