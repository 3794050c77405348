import type { Installation, InstallChoices, UninstallChoices } from './installation.js';

/** The SQLSTATE with which the SQL refuses, for each of the error codes that it can mean. */
export const REFUSALS = {
  NAMESPACE_MISMATCH: 'SL001',
  INVALID_OPTION: 'SL002',
  UNSUPPORTED: 'SL003',
  NO_FREE_NODE: 'SL004',
  NO_RESERVATION: 'SL005',
  LAYOUT_EXHAUSTED: 'SL006',
} as const;

/** Local variables: each name with its type. */
export type Variables = Record<string, string>;

/** The differences between PL/pgSQL and MySQL's stored programs, for the routines that both databases share. */
export interface ProcedureSyntax {
  /** A string constant. */
  text(value: string): string;
  body(variables: Variables, statements: string): string;
  assign(variable: string, value: string): string;
  while(condition: string, statements: string): string;
  /** Raises an error if the condition holds. `message` is an expression, which MySQL cuts at 128 characters. */
  refuseIf(condition: string, code: keyof typeof REFUSALS, message: string): string;
  /** An `INSERT` that does nothing if the key exists. */
  insertIfAbsent(table: string, row: Record<string, string | number>): string;
  /** The operator of integer division. */
  readonly div: string;
  /** The operator of bitwise exclusive or. */
  readonly xor: string;
  /** The integer that a string of hexadecimal digits spells. */
  fromHex(digits: string): string;
  /** An expression for a random string. */
  readonly uuid: string;
  /** An expression for the name of the connection's database, in characters that the lease table can hold. */
  readonly databaseName: string;
}

/** All that differs between the databases when they mint. */
export interface MintingDialect {
  readonly syntax: ProcedureSyntax;
  /** In front of each object's name, where objects have no schema to themselves. */
  readonly prefix: string;
  install(installation: Installation, choices: InstallChoices): string[];
  uninstall(installation: Installation, choices: UninstallChoices): string[];
}
