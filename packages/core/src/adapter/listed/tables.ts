import { warn } from '../../source/system.js';
import type { AdapterDialect, RunSql } from '../dialect.js';
import { invalidTable, readTableOptions } from './table-options.js';

export interface ListedTable {
  /** These three are as the application wrote them. */
  readonly name: string;
  readonly key: string | undefined;
  readonly shardFrom: string | undefined;
  /** From each ID column's normalised name, the key's among them, to its name in messages. */
  readonly idColumns: ReadonlyMap<string, string>;
}

/** What the kit cannot know of a query builder. */
export interface BuilderTraits {
  readonly dialect: AdapterDialect;
  /** An identifier of a query as the database receives it, without quotes. */
  readonly storedName: (name: string) => string;
  /** Whether a value is SQL, such as a subquery, and so cannot be checked. */
  readonly isSql: (value: unknown) => boolean;
}

type Path = [string, ...string[]];

const CACHED_NAMES = 10_000;

/**
 * The option `tables`, for a query builder that has no schema to mark. A table is found by any spelling that reaches it.
 *
 * @example
 * const traits = { dialect: dialects.mysql, storedName: (name: string) => name, isSql: () => false };
 * new ListedTables(['Orders'], traits).find('orders')?.key; // 'id'
 */
export class ListedTables {
  readonly dialect: AdapterDialect;
  readonly storedName: BuilderTraits['storedName'];
  readonly isSql: BuilderTraits['isSql'];
  readonly #paths = new Map<string, Path>();
  readonly #byName = new Map<string, ListedTable>();

  constructor(listed: unknown, { dialect, storedName, isSql }: BuilderTraits) {
    this.dialect = dialect;
    this.storedName = storedName;
    this.isSql = isSql;
    for (const { name, key, idColumns, shardFrom } of readTableOptions(listed)) {
      if (shardFrom && (!key || this.normalise(key) === this.normalise(shardFrom))) {
        throw invalidTable(name, 'needs a key, other than the shardFrom column, to put the shard in');
      }
      const path = this.split(name).toReversed().join('.');
      if (this.#byName.has(path)) throw invalidTable(name, 'is listed twice');
      const columns = (key ? [key, ...idColumns] : idColumns).map((column) => this.normalise(column));
      const labels = new Map(columns.map((column) => [column, `${name}.${column}`]));
      this.#byName.set(path, { name, key, shardFrom, idColumns: labels });
    }
  }

  /** The last part of a name in a query, in the form that is compared with the database's own folded names. */
  normalise(name: string): string {
    return this.split(name)[0];
  }

  /** The normalised parts of a dotted name, last first. */
  split(name: string): Path {
    let path = this.#paths.get(name);
    if (!path) {
      // Aliases can be made up at run time, without end.
      if (this.#paths.size === CACHED_NAMES) this.#paths.clear();
      const parts = name.split('.').map((part) => part.trim());
      path = parts.map((part) =>
        part === '*' ? part : this.dialect.foldName(this.storedName(part)),
      ) as Path;
      this.#paths.set(name, path.reverse() as Path);
    }
    return path;
  }

  /** By normalised names. */
  find(name: string, schema?: string): ListedTable | undefined {
    return (schema ? this.#byName.get(`${schema}.${name}`) : undefined) ?? this.#byName.get(name);
  }

  /** The ID columns of the tables that a statement mentions. */
  idColumnsIn(sql: string): Set<string> {
    const words = new Set(sql.toLowerCase().split(/[^\p{L}\d_$-]+/u));
    const mentioned = [...this.#byName].filter(([name]) => words.has(name.toLowerCase().replace(/.*\./, '')));
    return new Set(mentioned.flatMap(([, table]) => [...table.idColumns.keys()]));
  }

  /**
   * Warns of listed names that the database does not have, since a misspelt table would silently get no IDs. It is
   * no error, because the table may be made later. A catalog that cannot be read is passed over.
   */
  async warnOfMissing(run: RunSql): Promise<void> {
    const { dialect } = this;
    const tables = [...this.#byName.values()];
    const stored = tables.map(({ name }) => this.storedName(name.replace(/.*\./, '').trim()));
    const names = [...new Set([...stored, ...stored.map((name) => dialect.foldName(name))])];
    const sql = dialect.columnsQuery(names.map((_, index) => dialect.placeholder(index)).join(', '));
    const rows = await run(sql, names).then(undefined, () => undefined);
    if (!rows) return;

    const present = new Set<string>();
    for (const row of rows) {
      const [table, schema, column] = [row.table, row.schema, row.column].map((name) =>
        dialect.foldName(String(name)),
      );
      for (const path of [table, `${schema}.${table}`]) present.add(path!).add(`${path} ${column}`);
    }
    const missing = [...this.#byName].flatMap(([path, { name, idColumns }]) => {
      if (!present.has(path)) return [`the table ${name}`];
      return [...idColumns].flatMap(([column, label]) =>
        present.has(`${path} ${column}`) ? [] : `the column ${label}`,
      );
    });
    if (missing.length === 0) return;
    warn(
      `The option \`tables\` lists ${missing.join(' and ')}, which the database does not show to this user. ` +
        'Check the spelling: only what is listed gets IDs and is checked.',
      'unknownTable',
    );
  }
}
