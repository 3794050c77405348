import type { Table } from '../../catalog/model.js';
import type { Database } from '../../database/database.js';
import type { Settings } from '../../database/transaction.js';
import type { Field } from '../design.js';

/** A column, with the SQL that reads it. */
export interface Value {
  readonly field: Field;
  readonly sql: string;
}

export interface UniqueKey {
  readonly name: string;
  /** In the index's order, without its expressions. */
  readonly columns: readonly string[];
  readonly isPrimary: boolean;
  /** It covers every row, and has only whole columns. */
  readonly isPlain: boolean;
}

/** What the shared catalog does not tell of a table. */
export interface TableFacts {
  readonly uniqueKeys: readonly UniqueKey[];
  readonly generated: readonly string[];
  /** PostgreSQL: its rows are read through its parent. */
  readonly isPartition: boolean;
}

/** How to find and compare rows on one kind of server, exactly and whatever their types. */
export interface RowDialect {
  /** Under these, a value has the same text on every server, and that text gives the value back. */
  readonly settings: NonNullable<Settings['settings']>;
  /** Turns foreign keys off, and tells triggers that the writer is a move. */
  readonly unchecked: {
    readonly settings: NonNullable<Settings['settings']>;
    around<Result>(this: void, database: Database, work: () => Promise<Result>): Promise<Result>;
  };
  /** Text for one of a key's values. The conditions below take it back. */
  keyText(value: Value): string;
  /** That text, for a person. */
  showKey(field: Field, text: string): string;
  keyIn(key: readonly Value[], texts: readonly (readonly string[])[]): string;
  keyAfter(key: readonly Value[], texts: readonly string[]): string;
  /** The SHA-256 of a row, in hexadecimal. */
  digest(values: readonly Value[]): string;
  /** About how many bytes a row takes in transit. */
  size(values: readonly Value[]): string;
  readFacts(database: Database, tables: readonly Table[]): Promise<(table: Table) => TableFacts>;
}
