import type { DialectName } from '../store/dialect.js';
import {
  Installation,
  type InstallChoices,
  type InstallOptions,
  type UninstallChoices,
} from './installation.js';
import type { MintingDialect } from './minting-dialect.js';
import { mysql } from './mysql/dialect.js';
import { storePlace, type ShardPlace } from './place.js';
import { postgres } from './postgres/dialect.js';

export const MINTING_DIALECTS: Record<DialectName, MintingDialect> = { postgres, mysql };

/**
 * The statements that let the database mint, for a migration: they take a node, create the functions, and make each
 * of `columns` fill itself. Run them in order. They can be run twice, and on a database that has no lease table.
 *
 * @example
 * const columns = [{ table: 'orders', column: 'id' }];
 * for (const statement of installSql('postgres', { columns })) await pool.query(statement);
 */
export function installSql(dialect: DialectName, options: InstallOptions = {}): string[] {
  return installStatements(dialect, options, {});
}

/**
 * The statements that undo `installSql` with the same options, and hand the node back. They fail, and change
 * nothing, while a column that is not in `columns` still fills itself.
 *
 * @example
 * const columns = [{ table: 'orders', column: 'id' }];
 * for (const statement of uninstallSql('postgres', { columns })) await pool.query(statement);
 */
export function uninstallSql(dialect: DialectName, options: InstallOptions = {}): string[] {
  return uninstallStatements(dialect, options, {});
}

export function installStatements(
  dialect: DialectName,
  options: InstallOptions,
  choices: InstallChoices,
): string[] {
  const installation = new Installation(dialect, MINTING_DIALECTS, options, choices.columns);
  return MINTING_DIALECTS[dialect].install(installation, choices);
}

/** For one transaction, in a database that has been given a place before. */
export function placeStatements(dialect: DialectName, options: InstallOptions, place: ShardPlace): string[] {
  return storePlace(new Installation(dialect, MINTING_DIALECTS, options), place);
}

export function uninstallStatements(
  dialect: DialectName,
  options: InstallOptions,
  choices: UninstallChoices,
): string[] {
  const installation = new Installation(dialect, MINTING_DIALECTS, options);
  return MINTING_DIALECTS[dialect].uninstall(installation, choices);
}
