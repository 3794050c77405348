import type { Failure } from './errors.js';

/** A database server. `mysql` covers MariaDB. */
export type DialectName = 'postgres' | 'mysql';

type Literal = string | number | bigint | boolean | null;

/** How one kind of database spells SQL, and reports errors. */
export interface Dialect {
  readonly name: DialectName | 'sqlite';
  /** Where Snowlease's own objects go. Undefined for the connection's database. */
  readonly defaultSchema: string | undefined;
  /** An expression for Unix time in whole milliseconds, whatever the session's time zone. */
  readonly now: string;
  /** An expression for the name of the connection's database. */
  readonly database: string;
  /** A name, or a qualified one. Parts that are undefined are left out. */
  readonly quote: (...parts: (string | undefined)[]) => string;
  /** A constant that means the same under any setting of the session. */
  readonly literal: (value: Literal) => string;
  /** The placeholder for the value at this index, counted from 0. */
  readonly placeholder: (index: number) => string;
  /** Undefined if the error is not the server's answer to a login or a statement: the connection broke. */
  readonly classify: (error: unknown) => Failure | undefined;
}
