// Beside its node, a database records which database it is. A copy has that record too, and it does not fit.
//
// A copy on the original's server must have another name, so a database whose name does not fit refuses to mint. On
// another server, a copy cannot be told from a promoted replica, which must go on. There only `doctor` speaks up.
import type { Installation, InstallChoices } from './installation.js';
import { sql } from './template.js';

/** How the record in `snowlease_minter` fits the database that it is in. */
export type Origin =
  | 'here'
  /** Under the same name, but on another server or restored: a promoted replica, or a copy. */
  | 'elsewhere'
  /** Under another name. It refuses to mint. */
  | 'copy'
  /** Minting format 1 has no record. */
  | 'unrecorded';

/** Expressions for where a statement runs. */
export interface Location {
  /** The schema of the tables, as `information_schema` names it. */
  readonly schema: string;
  readonly databaseName: string;
  /** Stays when the database is renamed, and on a physical replica. */
  readonly databaseId: string;
  /** Stays when the server restarts. A hosted service may refuse to evaluate it. */
  readonly server: string;
  /** A statement that puts `server` in `v_server`, or NULL if it is refused. */
  readonly readServer: string;
  /** A condition on a row of `snowlease_minter`: it was copied from a database of another name. NULL with no record. */
  readonly isCopy: string;
  /** A type that holds any database's name, and compares it exactly. */
  readonly textType: string;
}

export const COPY_REFUSAL = `'This database is a copy, and may not mint with the node of its original. Run "snowlease install".'`;

/** Minting format 1 lacks these. They may be NULL, so that its `install` still works. */
export function addOriginColumns({ minterTable, location }: Installation): string {
  const columns = ['database_name', 'database_id', 'server_id'];
  return sql`
    IF NOT EXISTS (SELECT 1 FROM information_schema.columns
      WHERE table_schema = ${location.schema} AND table_name = 'snowlease_minter' AND column_name = 'server_id') THEN
      ALTER TABLE ${minterTable} ${columns.map((column) => `ADD ${column} ${location.textType}`).join(', ')};
    END IF;`;
}

/** A condition: the node that the database has is another database's. */
export function hasOriginalsNode(installation: Installation): string {
  const { minterTable, inNamespace, location } = installation;
  return `EXISTS (SELECT 1 FROM ${minterTable} WHERE ${inNamespace} AND ${location.isCopy})`;
}

/** The same for minting format 1, where only the node's row in the lease table names the database. */
export function wasClaimedByAnother(installation: Installation, holder: string): string {
  const { minterTable, inNamespace, schema } = installation;
  return sql`
    EXISTS (SELECT 1 FROM ${minterTable} WHERE ${inNamespace} AND database_name IS NULL)
      AND EXISTS (SELECT 1 FROM ${schema.qualify('snowlease_worker')} WHERE ${inNamespace} AND token = v_token AND holder <> ${holder})`;
}

/**
 * Writes the record if there is none, or if the database was only renamed. One that is from another server stays, so
 * that a migration which runs on a copy does not hide it from `doctor`.
 */
export function recordOrigin(installation: Installation, { keepNode }: InstallChoices): string {
  const { minterTable, inNamespace, location } = installation;
  const wasRenamed = `database_name <> ${location.databaseName} AND database_id = ${location.databaseId} AND server_id = v_server`;
  return sql`
    ${location.readServer}
    IF EXISTS (SELECT 1 FROM ${minterTable} WHERE ${inNamespace} AND (${keepNode ? 'TRUE' : `database_name IS NULL OR ${wasRenamed}`})) THEN
      UPDATE ${minterTable}
      SET database_name = ${location.databaseName}, database_id = ${location.databaseId}, server_id = v_server
      WHERE ${inNamespace};
    END IF;`;
}
