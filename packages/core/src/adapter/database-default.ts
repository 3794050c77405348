import { SnowleaseError } from '../error.js';
import type { Query } from '../inspect/inspector.js';
import { MINTING_DIALECTS } from '../database-minting/install-sql.js';
import { Installation, type InstallColumn } from '../database-minting/installation.js';
import type { ColumnChange, MintingDialect } from '../database-minting/minting-dialect.js';
import type { DialectName } from '../store/dialect.js';
import { invalidOption, refuseUnknownOptions } from '../validate.js';
import { isPlain } from './objects.js';

interface Installed {
  namespace?: string;
  leaseSchema?: string;
}

/** Whether the database fills a column too. An object says where `snowlease install` put the functions. */
export type DatabaseMints = boolean | Installed;

/**
 * For an ORM's schema tools: a column that the database fills when a writer omits it. It never takes a node, which
 * is held for good and may have to come from another server. That is left to `snowlease install` and `installSql`.
 *
 * @example
 * const { statements } = new DatabaseDefault('postgres', { table: 'orders', column: 'id' }, true);
 * for (const statement of statements) await pool.query(statement);
 */
export class DatabaseDefault {
  readonly #dialect: MintingDialect;
  readonly #installation: Installation;
  readonly #column: InstallColumn;

  /** `adapter` has the options that apply where `mints` gives none. */
  constructor(dialect: DialectName, column: InstallColumn, mints: DatabaseMints, adapter: Installed = {}) {
    if (mints !== true && !isPlain(mints)) {
      throw invalidOption('databaseMints', 'a boolean, or { namespace, leaseSchema }', mints);
    }
    const given: Installed = mints === true ? {} : mints;
    refuseUnknownOptions(given, ['namespace', 'leaseSchema']);
    const { namespace = adapter.namespace, leaseSchema = adapter.leaseSchema } = given;
    this.#dialect = MINTING_DIALECTS[dialect];
    this.#installation = new Installation(dialect, MINTING_DIALECTS, {
      namespace,
      leaseSchema,
      columns: [column],
    });
    this.#column = column;
  }

  /** They make the column fill itself, once its table exists. */
  get statements(): string[] {
    return this.#dialect.fillColumn(this.#installation, this.#column);
  }

  /** For an ORM that compares its model with the database. */
  async change(query: Query): Promise<ColumnChange> {
    const change = await this.#dialect.catalog.columnChange(this.#installation, this.#column, query);
    if (change) return change;
    const { table, column } = this.#column;
    throw new SnowleaseError(
      'INVALID_OPTION',
      `${table}.${column} has databaseMints, but the database does not mint in namespace ` +
        `"${this.#installation.settings.namespace}". Run "snowlease install" first, or installSql in an earlier migration.`,
    );
  }
}
