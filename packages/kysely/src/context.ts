import type { Attachment, IdShape, ListedTables, NewRows } from '@snowlease/core/adapter';
import type { InsertQueryNode } from 'kysely';

/** What compiling a statement found out. */
export interface Statement {
  readonly shape: IdShape;
  /** Where the statement is itself an insert into a listed table. */
  readonly insert?: { readonly node: InsertQueryNode; readonly rows: NewRows } | undefined;
}

/** Shared by the compiler and the driver of one dialect. */
export interface Context {
  readonly attachment: Attachment;
  readonly tables: ListedTables;
  /** By the statement's root node, which a compiled query keeps. */
  readonly statements: WeakMap<object, Statement>;
  /** Whether the dialect's settings showed a pool or a database, whose reads can then be made exact. */
  showsClient?: boolean;
  /** That pool or database, once it exists. */
  client?: unknown;
  hasStarted?: boolean;
}
