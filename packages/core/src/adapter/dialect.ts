import { SnowleaseError } from '../error.js';
import type { Row } from '../objects.js';
import { sqlDialects, type Dialect } from '../sql/index.js';

/** Runs one statement past the adapter's own hooks. Placeholders are the dialect's. */
export type RunSql = (sql: string, values: unknown[]) => PromiseLike<readonly Row[]>;

/** What an adapter needs to know of a kind of database, beyond its SQL. Names given to these functions are quoted. */
export interface AdapterDialect extends Dialect {
  /** An insert can return rows. Where it cannot, its reply is only a count and one ID. */
  readonly hasReturning: boolean;
  /** An insert that returns nothing is answered with a number that is not the key. */
  readonly repliesWithRowid: boolean;
  /** An upsert conflicts on any unique key, whichever key it names. */
  readonly conflictsOnAnyKey: boolean;
  /** A BIGINT and a quoted integer are sometimes compared as doubles, which cannot tell two IDs apart. */
  readonly comparesAsDouble: boolean;
  /** Goes round an ID that is compared, where a string would not always be compared as an integer. */
  readonly integerCast?: readonly [string, string];
  /** A column can hold an array of IDs. */
  readonly hasArrays: boolean;
  /** Some inserts store 0 for a missing key, so a key column needs a check. */
  readonly storesZeroForMissing: boolean;
  /** JSON that a statement builds reaches the program as text, whatever the driver. */
  readonly givesJsonAsText: boolean;
  /** A result says which stored column each of its columns comes from. */
  readonly tellsOrigins: boolean;
  /** The type to name in a cast to text. */
  readonly textType: string;
  /** Only a locking read sees the rows that were committed after its transaction began. */
  readonly locksToSeeLatest: boolean;
  /** A SELECT with a LIMIT of its own, as one part of a UNION. */
  unionMember(select: string): string;
  /** Makes the names that the database takes for equal the same. */
  readonly foldName: (name: string) => string;
  /** In an upsert's update: the value that the insert proposed for a column. */
  proposedValue(column: string): string;
  /** In an upsert's update: the value that leaves the key as it is, and lets the reply tell that key. */
  keptKey(column: string): string;
  /** What a result calls `max(column)` when it has no alias, leaving out any quotes and table. */
  aggregateName(aggregate: string, column: string): string;
  /** Reads an integer back as the BIGINT `id`, in the way that an application's own queries are answered. */
  echo(run: RunSql, digits: string): ReturnType<RunSql>;
  /** Whether the lease can write only between the application's transactions. */
  hasOneWriter(run: RunSql): Promise<boolean>;
  /** A query for the `schema`, `table` and `column` of the tables named by a list of placeholders. MySQL adds `type`. */
  columnsQuery(placeholders: string): string;
  /**
   * A query for each pair of columns that a foreign key joins. `from_` and `to_` each come before `schema`, `table`,
   * `column` and `visible`, which is 1 if the table is found without its schema.
   */
  readonly foreignKeysQuery: string;
}

/** What holds for a dialect that does not say otherwise. */
const usual = {
  hasReturning: true,
  repliesWithRowid: false,
  conflictsOnAnyKey: false,
  comparesAsDouble: false,
  hasArrays: false,
  storesZeroForMissing: false,
  givesJsonAsText: false,
  tellsOrigins: true,
  locksToSeeLatest: false,
  textType: 'text',
  unionMember: (select) => `(${select})`,
  foldName: (name) => name.toLowerCase(),
  proposedValue: (column) => `excluded.${column}`,
  keptKey: (column) => column,
  aggregateName: (aggregate, column) => `${aggregate}(${column})`,
  echo: (run, digits) => run(`SELECT ${digits} AS id`, []),
} satisfies Partial<AdapterDialect>;

const postgres: AdapterDialect = {
  ...sqlDialects.postgres,
  ...usual,
  hasArrays: true,
  tellsOrigins: false,
  foldName: (name) => name,
  aggregateName: (aggregate) => aggregate,
  // With a parameter, since pg applies `binary: true` only to statements that have one.
  echo: (run, digits) => run('SELECT $1::bigint AS id', [digits]),
  // PGlite, perhaps behind a socket.
  hasOneWriter: async (run) =>
    /pglite|emscripten|wasm/i.test(JSON.stringify(await run('SELECT version()', []))),
  columnsQuery: (placeholders) =>
    `SELECT n.nspname::text AS "schema", c.relname::text AS "table", a.attname::text AS "column"
     FROM pg_catalog.pg_class c
     JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
     JOIN pg_catalog.pg_attribute a ON a.attrelid = c.oid
     WHERE c.relname IN (${placeholders})`,
  // Joins to the catalog's own tables take many seconds in a large schema whose statistics are old.
  foreignKeysQuery: `
    SELECT f.object_names[1] AS from_schema, f.object_names[2] AS from_table, f.object_names[3] AS from_column,
      t.object_names[1] AS to_schema, t.object_names[2] AS to_table, t.object_names[3] AS to_column,
      pg_table_is_visible(conrelid)::int AS from_visible, pg_table_is_visible(confrelid)::int AS to_visible
    FROM pg_catalog.pg_constraint, unnest(conkey, confkey) AS pair (own, other),
      pg_identify_object_as_address('pg_class'::regclass, conrelid, own) f,
      pg_identify_object_as_address('pg_class'::regclass, confrelid, other) t
    WHERE contype = 'f'`,
};

const mysql: AdapterDialect = {
  ...sqlDialects.mysql,
  ...usual,
  hasReturning: false,
  conflictsOnAnyKey: true,
  comparesAsDouble: true,
  integerCast: ['cast(', ' as signed)'],
  storesZeroForMissing: true,
  locksToSeeLatest: true,
  textType: 'char',
  proposedValue: (column) => `values(${column})`,
  // The function's result is unsigned, and an old key can be negative.
  keptKey: (column) => `cast(last_insert_id(${column}) as signed)`,
  hasOneWriter: () => Promise.resolve(false),
  columnsQuery: (placeholders) =>
    'SELECT table_schema AS `schema`, table_name AS `table`, column_name AS `column`, data_type AS `type` ' +
    `FROM information_schema.columns WHERE table_name IN (${placeholders})`,
  // Of this database alone, since MariaDB opens every table that the query could cover.
  foreignKeysQuery: `
    SELECT table_schema AS from_schema, table_name AS from_table, column_name AS from_column, 1 AS from_visible,
      referenced_table_schema AS to_schema, referenced_table_name AS to_table, referenced_column_name AS to_column,
      referenced_table_schema = table_schema AS to_visible
    FROM information_schema.key_column_usage WHERE table_schema = DATABASE() AND referenced_table_name IS NOT NULL`,
};

const sqlite: AdapterDialect = {
  ...sqlDialects.sqlite,
  ...usual,
  repliesWithRowid: true,
  // The plus sign takes the cast's affinity away, so that an index on a TEXT column is still used.
  integerCast: ['+cast(', ' as integer)'],
  givesJsonAsText: true,
  unionMember: (select) => `SELECT * FROM (${select})`,
  hasOneWriter: () => Promise.resolve(true),
  columnsQuery: (placeholders) =>
    `SELECT t.schema AS "schema", t.name AS "table", c.name AS "column"
     FROM pragma_table_list t, pragma_table_info(t.name, t.schema) c WHERE t.name COLLATE NOCASE IN (${placeholders})`,
  // A foreign key that names no column refers to the primary key.
  foreignKeysQuery: `
    SELECT t.schema AS from_schema, t.name AS from_table, k."from" AS from_column, 1 AS from_visible,
      t.schema AS to_schema, k."table" AS to_table, 1 AS to_visible,
      COALESCE(k."to", (SELECT name FROM pragma_table_info(k."table", t.schema) WHERE pk = k.seq + 1)) AS to_column
    FROM pragma_table_list t, pragma_foreign_key_list(t.name, t.schema) k`,
};

/** The dialects, by name. `mysql` covers MariaDB. */
export const dialects = { postgres, mysql, sqlite } as const;

const BY_SAMPLE: Record<string, AdapterDialect> = { '"a" $1': postgres, '`a` ?': mysql, '"a" ?': sqlite };

/** Tells an ORM's dialect from how it writes the name `a`, a space, and its first parameter. */
export function dialectOfSample(sample: string): AdapterDialect {
  const dialect = BY_SAMPLE[sample];
  if (dialect) return dialect;
  throw new SnowleaseError('UNSUPPORTED', 'Snowlease supports only PostgreSQL, MySQL, MariaDB and SQLite.');
}
