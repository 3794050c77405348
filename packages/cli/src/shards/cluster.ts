import { shardOf, type Layout } from '@snowlease/core';
import { findColumn, findTable, type TableName } from '../catalog/column-name.js';
import { tableLabel, type Column, type Table } from '../catalog/model.js';
import { readCatalog } from '../catalog/read.js';
import type { Database } from '../database/database.js';
import { usageError } from '../exit.js';
import { certainLayout } from '../input/layout-source.js';
import { NUMBER, type ShardOptions } from './options.js';

/** One table on one shard. */
export interface Part {
  readonly shard: number;
  readonly database: Database;
  readonly table: Table;
  /** These three are quoted. `key` is the primary key, or its part that places the row. */
  readonly name: string;
  readonly key: string;
  readonly by: string;
  /** Several rows can have one `key`. */
  readonly isComposite: boolean;
}

export interface ShardedTable {
  /** As the option gave it. */
  readonly label: string;
  /** By shard. */
  readonly parts: readonly Part[];
}

export interface Cluster {
  readonly layout: Layout;
  readonly shards: number;
  readonly tables: readonly ShardedTable[];
  /** Every table of each database, sharded or not. */
  readonly allTables: readonly Table[];
  /** The shard that a key leads to. Undefined if it is negative, and so no ID. */
  homeOf(key: bigint): number | undefined;
}

export async function readCluster(databases: readonly Database[], options: ShardOptions): Promise<Cluster> {
  const { tablesPerDatabase, by = [] } = options;
  const layout = await certainLayout(databases[0]!, { ...options, url: undefined });
  const shards = databases.length * tablesPerDatabase;
  // Only to refuse more shards than the layout has slots.
  shardOf(0, shards, layout);
  const schemas = options.table.flatMap(({ schema }) => schema ?? []);
  const catalogs = await Promise.all(databases.map((database) => readCatalog(database, schemas)));
  const used = new Set<string>();

  function partOf(pattern: TableName, shard: number): Part {
    const at = Math.floor(shard / tablesPerDatabase);
    const name = { ...pattern, table: pattern.table.replaceAll(NUMBER, String(shard % tablesPerDatabase)) };
    const table = findTable(catalogs[at]!.tables, name);
    if (!table)
      throw usageError(`Database ${at + 1} has no table "${name.table}", or this user cannot see it.`);
    const named = (column: string) =>
      findColumn([table], { schema: table.schema, table: table.name, column });
    const option = by.find(named);
    if (option) used.add(option);
    const { key, owner, isComposite } = keysOf(table, option === undefined ? undefined : named(option));
    const database = databases[at]!;
    const quoted = {
      name: database.quote(table.schema, table.name),
      key: database.quote(key.name),
      by: database.quote(owner.name),
    };
    return { shard, database, table, isComposite, ...quoted };
  }

  const tables = options.table.map((pattern) => ({
    label: pattern.table,
    parts: Array.from({ length: shards }, (_, shard) => partOf(pattern, shard)),
  }));
  const unused = by.find((column) => !used.has(column));
  if (unused !== undefined)
    throw usageError(`No table is placed by "${unused}". Check the spelling of --by.`);
  if (new Set(tables.map(({ parts }) => parts[0]!.table)).size < tables.length)
    throw usageError('One table is given twice.');
  return {
    layout,
    shards,
    tables,
    allTables: catalogs.flatMap((catalog) => catalog.tables),
    homeOf: (key) => (key < 0n ? undefined : shardOf(key, shards, layout)),
  };
}

function keysOf(table: Table, given: Column | undefined) {
  const primary = table.columns.filter(({ isPrimary }) => isPrimary);
  const isComposite = primary.length > 1;
  const key = isComposite ? primary.find((column) => column === given) : primary[0];
  const owner = given ?? key;
  if (!key || !owner || [key, owner].some(({ width }) => width === 'other')) {
    throw usageError(
      `${tableLabel(table)} needs an integer as its primary key, or in it and named with --by. A --by column must be an integer too.`,
    );
  }
  return { key, owner, isComposite };
}

export interface Entry {
  readonly key: bigint;
  /** The value that places it. */
  readonly owner: bigint;
  /** More than 1 only under a composite key. */
  readonly rows: number;
}

/** Up to `limit` keys in order. Each query is short, so reading a whole table holds no lock and no snapshot. */
export async function readKeys(part: Part, condition: string, limit: number): Promise<Entry[]> {
  const { database, name, key, by, isComposite } = part;
  // CONCAT gives text on every server, which no driver rounds.
  const columns = [
    `CONCAT(${key}) AS own`,
    by !== key && `CONCAT(COALESCE(${by}, ${key})) AS placing`,
    isComposite && 'COUNT(*) AS total',
  ];
  const rows = await database.select(
    `SELECT ${columns.filter(Boolean).join(', ')} FROM ${name} t WHERE ${condition}
     ${isComposite ? `GROUP BY t.${key}` : ''} ORDER BY t.${key} LIMIT ${limit}`,
  );
  return rows.map(({ own, placing, total }) => {
    const id = BigInt(own as string);
    return {
      key: id,
      owner: placing === undefined ? id : BigInt(placing as string),
      rows: Number(total ?? 1),
    };
  });
}

/** Every key of a part, a page at a time. No page is empty. */
export async function* pagesOf(part: Part, limit: number): AsyncGenerator<Entry[], undefined> {
  for (let condition = 'TRUE'; ;) {
    const page = await readKeys(part, condition, limit);
    if (page.length === 0) return;
    condition = `${part.key} > ${page.at(-1)!.key}`;
    yield page;
  }
}

/** The integers are written out, since MySQL compares a list of quoted ones as doubles. */
export const keyIn = (part: Part, keys: readonly bigint[]) => `${part.key} IN (${keys.join(', ')})`;
