import { SnowleaseError } from '../../error.js';

/**
 * A table that holds IDs. Names are written as in your queries.
 *
 * @example
 * const orders: TableOptions = { name: 'orders', idColumns: ['customer_id'], shardFrom: 'customer_id' };
 */
export interface TableOptions<Name extends string = string> {
  /** `'orders'` is that table in any schema. `'shop.orders'` is the one in queries that name the schema. */
  name: Name;
  /** The column that inserts fill, `'id'` by default. `false` for a table that only refers to IDs. */
  key?: string | false;
  /** Other columns that hold IDs, such as foreign keys. They are checked and read as strings, never filled. */
  idColumns?: readonly string[];
  /** The column whose value gives a new ID its shard. Needs a layout with a `shard` field. */
  shardFrom?: string;
}

/** A name alone stands for a table whose one ID column is its key, `id`. */
export type TableEntry = string | TableOptions;

/**
 * The option `tables`. Where the program declares its tables' names to the query builder, as `Declared`, a name that
 * is written as a literal must be one of them, with or without a schema. The compiler infers `List` from the first
 * half of this type, and checks it with the second.
 */
export type TableList<List extends readonly TableEntry[], Declared extends string> = List &
  readonly CheckedEntry<List[number], Declared>[];

type CheckedEntry<Entry, Declared extends string> = Entry extends string
  ? Checked<Entry, Declared>
  : Entry extends TableOptions<infer Name>
    ? TableOptions<Checked<Name, Declared>>
    : never;

type Checked<Name extends string, Declared extends string> = string extends Name
  ? Name
  : [Declared] extends [never]
    ? Name
    : Name extends Spellings<Declared>
      ? Name
      : Declared;

type Spellings<Table extends string> =
  | Table
  | (Table extends `${string}.${infer Bare}` ? Bare : `${string}.${Table}`);

/** Checks the option `tables`, and fills in its defaults. */
export function readTableOptions(listed: unknown) {
  if (!Array.isArray(listed) || listed.length === 0) {
    throw invalid("tables must list at least one table, as in { tables: ['orders'] }.");
  }
  return listed.map((entry: unknown) => {
    const options = (typeof entry === 'string' ? { name: entry } : entry) as TableOptions | undefined;
    if (!options || !isName(options.name)) {
      throw invalid("Each entry of tables must be a name, or an object such as { name: 'orders' }.");
    }
    const { name, key = 'id', idColumns = [], shardFrom, ...rest } = options;
    const [unknown] = Object.keys(rest);
    if (unknown) throw invalidTable(name, `has no option "${unknown}", only key, idColumns and shardFrom`);
    if (key !== false && !isName(key)) throw invalidTable(name, 'needs a column name or false as its key');
    if (!Array.isArray(idColumns) || !idColumns.every(isName)) {
      throw invalidTable(name, 'needs an array of names as idColumns');
    }
    if (shardFrom !== undefined && !isName(shardFrom))
      throw invalidTable(name, 'needs a column name as shardFrom');
    return { name: name.trim(), key: key ? key.trim() : undefined, idColumns, shardFrom };
  });
}

export const invalidTable = (name: string, problem: string) =>
  invalid(`In tables, ${JSON.stringify(name)} ${problem}.`);

const isName = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';
const invalid = (message: string) => new SnowleaseError('INVALID_OPTION', message);
