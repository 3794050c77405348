import { SnowleaseError } from '../error.js';
import type { Query } from '../inspect/inspector.js';
import { MINTING_DIALECTS } from '../database-minting/install-sql.js';
import { Installation, type InstallColumn } from '../database-minting/installation.js';
import type { ColumnChange, MintingDialect } from '../database-minting/minting-dialect.js';
import type { Dialect } from '../sql/index.js';
import { invalidOption, refuseUnknownOptions } from '../validate.js';
import { isPlain } from '../objects.js';

interface Installed {
  namespace?: string;
  leaseSchema?: string;
}

/** Whether the database fills a column too. An object says where `snowlease install` put the functions. */
export type DatabaseMints = boolean | Installed;

/**
 * For an ORM's schema tools: a column that the database fills when a writer omits it. It never takes a node, which
 * is held for good and may have to come from another server. That is left to `snowlease install` and `installSql`.
 */
export class DatabaseDefault {
  readonly #minting: { dialect: MintingDialect; installation: Installation } | undefined;
  readonly #column: InstallColumn;

  /** `adapter` has the options that apply where `mints` gives none. */
  constructor(dialect: Dialect['name'], column: InstallColumn, mints: DatabaseMints, adapter?: Installed) {
    if (mints !== true && !isPlain(mints)) {
      throw invalidOption('databaseMints', 'a boolean, or { namespace, leaseSchema }', mints);
    }
    const given: Installed = mints === true ? {} : mints;
    refuseUnknownOptions(given, ['namespace', 'leaseSchema']);
    const { namespace = adapter?.namespace, leaseSchema = adapter?.leaseSchema } = given;
    // SQLite has no stored functions. Tests may run there with the models of a server that mints.
    if (dialect !== 'sqlite') {
      const options = { namespace, leaseSchema, columns: [column] };
      const installation = new Installation(dialect, MINTING_DIALECTS, options);
      this.#minting = { dialect: MINTING_DIALECTS[dialect], installation };
    }
    this.#column = column;
  }

  /** They make the column fill itself, once its table exists. */
  get statements(): string[] {
    return this.#minting?.dialect.fillColumn(this.#minting.installation, this.#column) ?? [];
  }

  /** PostgreSQL's DEFAULT, spelt as its catalog gives it back, for schema tools that compare the two as text. */
  get expression(): string {
    return `${this.#minting?.installation.name('next_id').replace(/"([a-z_][a-z\d_]*)"/g, '$1')}()`;
  }

  /** For an ORM that compares its model with the database. */
  async change(query: Query): Promise<ColumnChange> {
    if (!this.#minting) return { up: [], down: [], default: undefined };
    const { dialect, installation } = this.#minting;
    const change = await dialect.catalog.columnChange(installation, this.#column, query);
    if (change) return change;
    const { table, column } = this.#column;
    throw new SnowleaseError(
      'INVALID_OPTION',
      `${table}.${column} has databaseMints, but the database does not mint in namespace ` +
        `"${installation.settings.namespace}". Run "snowlease install" first, or installSql in an earlier migration.`,
    );
  }
}
