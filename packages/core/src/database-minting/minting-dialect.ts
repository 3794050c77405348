import type { Query } from '../inspect/inspector.js';
import type { SQLSTATES } from '../sql/errors.js';
import type {
  InstallColumn,
  Installation,
  InstallChoices,
  MintedColumn,
  UninstallChoices,
} from './installation.js';
import type { Location } from './origin.js';

/** Local variables: each name with its type. */
export type Variables = Record<string, string>;

/** The differences between PL/pgSQL and MySQL's stored programs, for the routines that both databases share. */
export interface ProcedureSyntax {
  body(variables: Variables, statements: string): string;
  readonly assign: (variable: string, value: string) => string;
  while(condition: string, statements: string): string;
  /** Raises an error if the condition holds. `message` is an expression, which MySQL cuts at 128 characters. */
  refuseIf(condition: string, code: Exclude<keyof typeof SQLSTATES, 'ROW_MOVED'>, message: string): string;
  /** An `INSERT` that does nothing if the key exists. */
  insertIfAbsent(table: string, row: Record<string, string | number>): string;
  /** The operator of integer division. */
  readonly div: string;
  /** The operator of bitwise exclusive or. */
  readonly xor: string;
  /** The integer that a string of hexadecimal digits spells. */
  fromHex(digits: string): string;
  /** An expression for a random whole number below `count`. */
  readonly random: (count: number | string) => string;
  /** An expression for a random string. */
  readonly uuid: string;
  /** An expression for the name of the connection's database, in characters that the lease table can hold. */
  readonly databaseName: string;
}

export interface FilledColumn extends MintedColumn {
  readonly schema: string;
  /** Whether the table's name finds it without its schema. */
  readonly isVisible: boolean;
  /** PostgreSQL: it has an owner, but a default fills it first. */
  readonly ignoresOwner?: boolean;
  /** PostgreSQL: the trigger that fills it has been switched off. */
  readonly isDisabled?: boolean;
  /** MySQL: the account that its trigger runs as, as `user@host`. */
  readonly definer?: string;
  /** MySQL: an insert runs no other trigger before its own. */
  readonly firesFirst?: boolean;
}

/** What a column needs in order to fill itself. */
export interface ColumnChange {
  /** Its default, as the catalog spells it. */
  readonly default: string | undefined;
  /** What must still be run once it has that default, and the statements that undo it. */
  readonly up: string[];
  readonly down: string[];
}

/** How to find what has been installed. */
export interface MintingCatalog {
  /** The counter's last position. Undefined unless it has been set up for this node. */
  position(installation: Installation, node: number, query: Query): Promise<bigint | undefined>;
  /** Selects a row if someone has altered the counter, so that it could repeat. */
  alteredCounterSql(installation: Installation): string;
  /** MySQL: the statements that give a counter of minting format 1 its partitions, if it lacks them. */
  partitionCounter?(installation: Installation, query: Query): Promise<string[]>;
  columns(installation: Installation, query: Query): Promise<FilledColumn[]>;
  /** Undefined if the functions are not installed. */
  columnChange(
    installation: Installation,
    column: InstallColumn,
    query: Query,
  ): Promise<ColumnChange | undefined>;
  /** Selects a row if the namespace's `next_id` exists. On MySQL its `account` is the one that the function runs as. */
  nextIdSql(installation: Installation): string;
  /** Selects a row if `next_id` is that of minting format 1, which mints in a copy too, and for any shard. */
  outdatedSql(installation: Installation): string;
  /** Selects `identity`, and `read_only` as 0 or 1. */
  serverSql(installation: Installation): string;
}

/** All that differs between the databases when they mint. */
export interface MintingDialect {
  readonly syntax: ProcedureSyntax;
  readonly catalog: MintingCatalog;
  /** In front of each object's name, where objects have no schema to themselves. */
  readonly prefix: string;
  locationOf(installation: Installation): Location;
  install(installation: Installation, choices: InstallChoices): string[];
  /** For a plain BIGINT that an ORM is defining, once the functions are installed. */
  fillColumn(installation: Installation, column: InstallColumn): string[];
  uninstall(installation: Installation, choices: UninstallChoices): string[];
}
