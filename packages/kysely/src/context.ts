import type { LeaseStore, StoreOptions } from '@snowlease/core';
import type { AdapterState, Driver, ListedTables, QueryScope } from '@snowlease/core/adapter/internal';

/** What compiling a statement found out. */
export interface Statement {
  readonly scope: QueryScope;
  /** Where the statement is itself an insert into a listed table: its key, and the parameter that `insertId` is about. */
  readonly key: { readonly column: string; readonly at: number } | undefined;
}

/** A dialect that sends each statement by itself. */
export interface Sessionless {
  readonly driver: Driver;
  openStore(options: StoreOptions): LeaseStore | Promise<LeaseStore>;
}

/** Shared by the compiler and the driver of one dialect. */
export interface Context {
  readonly state: AdapterState;
  readonly tables: ListedTables;
  /** By the statement's root node, which a compiled query keeps. */
  readonly statements: WeakMap<object, Statement>;
  /** Whether the dialect's settings showed a pool or a database, whose reads can then be made exact. */
  showsClient?: boolean;
  /** That pool or database, once it exists, if its driver is known. */
  client?: object;
  /** Known from the first connection on. */
  sessionless?: Sessionless | undefined;
  hasStarted?: boolean;
}
