import { SnowleaseError } from '@snowlease/core';

/**
 * A table that holds IDs. Names are written as in your queries.
 *
 * @example
 * const orders: TableOptions = { name: 'orders', idColumns: ['customer_id'], shardFrom: 'customer_id' };
 */
export interface TableOptions {
  /** `'orders'` is that table in any schema. `'shop.orders'` is the one in queries that name the schema. */
  name: string;
  /** The column that inserts fill, `'id'` by default. `false` for a table that only refers to IDs. */
  key?: string | false;
  /** Other columns that hold IDs, such as foreign keys. They are checked and read as strings, never filled. */
  idColumns?: readonly string[];
  /** The column whose value gives a new ID its shard. Needs a layout with a `shard` field. */
  shardFrom?: string;
}

export interface Table {
  readonly name: string;
  readonly key: string | undefined;
  readonly shardFrom: string | undefined;
  /** Normalised, with the key among them. */
  readonly idColumns: ReadonlySet<string>;
}

export type Dialect = 'postgres' | 'mysql';
type Path = [string, ...string[]];

const CACHED_NAMES = 10_000;

/** The listed tables, found by any spelling that reaches the same table. */
export class Tables {
  readonly dialect: Dialect;
  /** An identifier of a query, as the database receives it. */
  readonly stored: (name: string) => string;
  readonly #paths = new Map<string, Path>();
  readonly #byName = new Map<string, Table>();

  constructor(listed: unknown, dialect: Dialect, stored: (name: string) => string) {
    this.dialect = dialect;
    this.stored = stored;
    if (!Array.isArray(listed) || listed.length === 0) {
      throw invalid("tables must list at least one table, as in { tables: ['orders'] }.");
    }
    for (const entry of listed) this.#add(entry);
  }

  /** Makes the database's own names comparable. */
  fold(storedName: string): string {
    return this.dialect === 'mysql' ? storedName.toLowerCase() : storedName;
  }

  /** Makes the names in queries comparable, with each other and with folded ones. */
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
      path = parts.map((part) => (part === '*' ? part : this.fold(this.stored(part)))).reverse() as Path;
      this.#paths.set(name, path);
    }
    return path;
  }

  /** By normalised names. */
  find(name: string, schema?: string): Table | undefined {
    return (schema ? this.#byName.get(`${schema}.${name}`) : undefined) ?? this.#byName.get(name);
  }

  /** The ID columns of the tables that a statement mentions. */
  idColumnsIn(sql: string): Set<string> {
    const words = new Set(sql.toLowerCase().split(/[^\p{L}\d_$-]+/u));
    const mentioned = [...this.#byName].filter(([name]) => words.has(name.toLowerCase().replace(/.*\./, '')));
    return new Set(mentioned.flatMap(([, table]) => [...table.idColumns]));
  }

  #add(entry: unknown): void {
    const options = (typeof entry === 'string' ? { name: entry } : entry) as TableOptions | undefined;
    if (!options || !isName(options.name)) {
      throw invalid("Each entry of tables must be a name, or an object such as { name: 'orders' }.");
    }
    const { name, key = 'id', idColumns = [], shardFrom, ...rest } = options;
    const [unknown] = Object.keys(rest);
    const refuse = (problem: string) => invalid(`In tables, ${JSON.stringify(name)} ${problem}.`);
    if (unknown) throw refuse(`has no option "${unknown}". The options are: name, key, idColumns, shardFrom`);
    if (key !== false && !isName(key)) throw refuse('needs a column name or false as its key');
    if (!Array.isArray(idColumns) || !idColumns.every(isName))
      throw refuse('needs an array of names as idColumns');
    if (shardFrom !== undefined) {
      if (!isName(shardFrom)) throw refuse('needs a column name as shardFrom');
      if (!key || this.normalise(key) === this.normalise(shardFrom)) {
        throw refuse('needs a key, other than the shardFrom column, to put the shard in');
      }
    }

    const path = this.split(name).toReversed();
    if (this.#byName.has(path.join('.'))) throw refuse('is listed twice');
    this.#byName.set(path.join('.'), {
      name: name.trim(),
      key: key ? key.trim() : undefined,
      shardFrom,
      idColumns: new Set((key ? [key, ...idColumns] : idColumns).map((column) => this.normalise(column))),
    });
  }
}

const isName = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';
const invalid = (message: string) => new SnowleaseError('INVALID_OPTION', message);
